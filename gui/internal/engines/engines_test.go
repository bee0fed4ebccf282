package engines

import (
	"testing"

	"gomoku/ai"
	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/settings"
)

func TestAnEngineIsNotCalledAsTheAppIs(t *testing.T) {
	for _, c := range []struct{ own, path, want string }{
		{"Gomoku", "bin/pbrain-gomoku", "pbrain-gomoku"}, {"Gomoku", "bin/pbrain-gomoku.exe", "pbrain-gomoku"}, {"Mock", "bin/pbrain-mock", "Mock"},
	} {
		if got := nameFor(c.own, c.path); got != c.want {
			t.Errorf("%s is called %q, want %q", c.path, got, c.want)
		}
	}
}

func TestFullStrengthFollowsTheThreadsSetting(t *testing.T) {
	var chosen settings.Settings
	var computer fullStrength
	maker := Maker{Settings: func() *settings.Settings { return &chosen }, BuiltIn: func(_ ai.Level, threads func() int) session.Player {
		computer.threads = threads
		return nil
	}}
	maker.ForSeat(game.Player{Level: int(ai.MaxLevel)})
	request := engine.Request{Position: core.NewPosition(core.Gomoku(15), core.Black), Limits: engine.Limits{Depth: 1}}
	for _, chosen.Threads = range []int{1, 3} {
		if _, err := computer.Search(t.Context(), request); err != nil || computer.madeFor != chosen.Threads {
			t.Errorf("%d threads, want %d: %v", computer.madeFor, chosen.Threads, err)
		}
	}
}
