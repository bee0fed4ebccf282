//go:build unported

package gui

import (
	"testing"

	"gomoku/ai/engine"
	"gomoku/core"
)

func TestFullStrengthFollowsTheThreadsSetting(t *testing.T) {
	r := newRig(t)
	computer := fullStrength{threads: func() int { return r.engines.chosen.Load().Threads }}
	request := engine.Request{Position: core.NewPosition(core.Gomoku(15), core.Black), Limits: engine.Limits{Depth: 1}}
	r.settings.Threads = 3 // the menu offers what the settings hold, on any machine
	r.buildMenus()
	for label, want := range map[string]int{"1": 1, "3": 3} {
		r.menu(label)
		_, err := computer.Search(t.Context(), request)
		equal(t, "error", err, nil)
		equal(t, "threads", computer.madeFor, want)
	}
}
