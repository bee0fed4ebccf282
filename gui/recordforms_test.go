package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/core"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
	"gomoku/replay"
)

func TestAPositionIsSetUpKeptAndHandedToTheComputer(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.changes(func() { r.open(r.store("study.gomoku", apptest.Tree(r.t, "h8 h9 h10 h11", "h8 i9"))) })
	before := outlineOf(r.timeline().Snapshot.Record)
	r.menu("Set up a position…")
	r.clickInDialog("Clear the board", 1)
	r.clickInDialog("White", 1)
	for name := range strings.FieldsSeq("d8 e8 f8 g8 h8") {
		inDialog[*board.Board](r)[0].OnTapped(r.point(name))
	}
	r.press(fyne.KeyReturn)
	r.awaitDialog("has won already")
	r.menu("Undo")
	r.menu("Undo")
	r.menu("Redo")
	r.press(fyne.KeyUp, fyne.KeyB) // the cursor starts on h8
	r.clickInDialog("White", 2)
	r.press(fyne.KeyReturn)
	want := core.NewPosition(core.Gomoku(15), core.White)
	want.Board.Set(r.point("h8"), core.Black)
	for name := range strings.FieldsSeq("d8 e8 f8 g8") {
		want.Board.Set(r.point(name), core.White)
	}
	r.await("the position", func() bool { return r.timeline().State.Position == want })
	equal(t, "the file that Save would replace", r.timeline().Snapshot.File.Path, "")
	r.menu("Previous tab")
	r.wantTree(before)
	r.menu("Next tab")

	r.relaunch("")
	equal(t, "the resumed position", r.timeline().State.Position, want)
	r.menu("Play on from here")
	r.acceptAndChange()
	r.awaitMoves(1)
	equal(t, "result", r.timeline().State.Result, core.Result{Ending: core.ByLine, Winner: core.White})
	equal(t, "study", r.timeline().Studying(), false)
}

func TestARuleCanBeChosenForPlayingOn(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.openUnjudged("a1 a2 b1 b2 c1 c2 d1")
	r.playOut("d2")
	r.answer("Choose the rule…")
	inDialog[*panel.Select](r)[0].SetSelected("Standard")
	r.acceptAndChange()
	r.playOut("e1")
	equal(t, "winner", r.timeline().State.Result.Winner, core.Black)
	equal(t, "rule", r.timeline().State.Rules.Variant, core.Standard)
}

func TestAboutThisGameNamesThePlayersTheRuleAndTheResult(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.changeBy("Tic-tac-toe")
	r.playOut("a1 b1 a2 b2 a3")
	r.menu("About this game…")
	for _, fact := range []string{"X: Player 1", "O: Player 2", "Rule: Tic-tac-toe", "Result: X won"} {
		if !strings.Contains(r.dialogText(), fact) {
			t.Errorf("%q is not in %q", fact, r.dialogText())
		}
	}
}

func TestTheLibraryShowsTicTacToeAsItWasPlayed(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.changeBy("Tic-tac-toe")
	r.playOut("a1 b1 a2 b2 a3")
	r.relaunch("")
	r.menu("Library…")
	r.awaitList()
	row := r.games.Rows()[0]
	equal(t, "the result", row.Result, "X won")
	equal(t, "the stones", row.Look.Style, view.StyleCrosses)
}

func TestACommentOnAGameIsKeptInAStudyOfIt(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8")
	r.typeComment("!")
	r.click("OK")
	r.await("the comment", func() bool { return r.screen.Record.Comment.Text() == "!" })
	r.wantTree("0 1h8!")
	r.changeBy("Study board")
	r.wantTree("0 1h8")
}

func TestTheLibraryNamesTheHelpThatWasTaken(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8 g8")
	r.changes(func() { r.press(fyne.KeyF2) })
	r.playOut("i8")
	r.changeBy("Undo")
	r.relaunch("")
	r.menu("Library…")
	r.awaitList()
	if row := r.games.Rows()[0]; !strings.Contains(row.Facts, "hints: 1 · take-backs: 1") || !strings.HasSuffix(row.Result, "*") {
		t.Fatalf("the row says %q and %q", row.Facts, row.Result)
	}
}

func TestTheExportWarningCallsTheSidesWhatTheBoardShows(t *testing.T) {
	r := newRig(t, twoPlayers, func(s *settings.Settings) { s.Stones = settings.StonesCrosses })
	r.changeBy("O moves first")
	r.playOut("h8 i9")
	r.menu("Export…")
	r.awaitDialog("Export the game")
	inDialog[*panel.Select](r)[0].SetSelected(r.app.Words.Format(replay.FormatPos) + " (" + replay.FormatPos.Extension() + ")")
	r.awaitDialog("alternate from X")
}
