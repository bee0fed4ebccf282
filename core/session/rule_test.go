package session_test

import (
	"testing"

	"gomoku/core"
	"gomoku/core/game"
)

func TestARuleIsUndoneInItsTurnAmongTheMoves(t *testing.T) {
	bubble(t, func(h *harness) {
		setup := twoPeople().Under(core.Unjudged)
		record := game.New(setup)
		if err := record.Play(core.PlaceAt(core.Point{X: 7, Y: 7})); err != nil {
			h.t.Fatal(err)
		}
		want := func(line string, variant core.Variant) {
			h.t.Helper()
			h.wantLine(line)
			if got := h.now().State.Rules.Variant; got != variant {
				h.t.Fatalf("after %q the rule is %v, want %v", line, got, variant)
			}
		}
		h.Open(record)
		h.SetRule(h.now(), h.now().Record.End, core.Renju)
		want("h8", core.Renju)
		h.wantStored() // it is still only opened

		h.play("i9")
		h.Undo()
		want("h8", core.Renju)
		h.Undo()
		want("h8", core.Unjudged)
		h.Redo()
		want("h8", core.Renju)
		h.Redo()
		want("h8 i9", core.Renju)
	})
}
