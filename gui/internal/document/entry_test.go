package document_test

import (
	"testing"

	"gomoku/core"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/settings"
)

func TestEveryWayToEnterAMove(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.Changes(func() { r.TypeLine("h8") })
	r.Changes(func() { r.TypeLine("2 3") })
	r.Arrow(command.Up, command.Up, command.Left, command.Left, command.Left)
	r.Changes(r.Enter)
	for name, want := range map[string]core.Color{"h8": core.Black, "c2": core.White, "a3": core.Black} {
		apptest.Equal(t, name, r.Timeline().State.Board.At(r.Point(name)), want)
	}
}

func TestRefusalsGiveTheReason(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.Menu("Undo")
	r.AwaitBanner("Nothing is left to undo")
	r.PlayOut("h8")
	for typed, want := range map[string]string{
		"h8": "H8 is already taken", "p1": "P1 is off the board", "hello": "“hello” is not a point",
	} {
		r.TypeLine(typed)
		r.AwaitBanner(want)
	}
	apptest.Equal(t, "moves", r.Timeline().State.Moves, 1)
}

func TestASecondClickConfirms(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, func(s *settings.Settings) { s.ConfirmMoves = true })
	r.Tap("h8")
	r.Tap("i9")
	r.AwaitBanner("Play I9?")
	r.Changes(func() { r.Tap("i9") })
	apptest.Equal(t, "first move", r.Timeline().Steps[0].Action, core.PlaceAt(r.Point("i9")))
}

func TestRedoIsOfferedOnlyAfterAnUndo(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8")
	apptest.Equal(t, "before", r.Item("Redo").Disabled, true)
	r.ChangeBy("Undo")
	apptest.Equal(t, "after", r.Item("Redo").Disabled, false)
}
