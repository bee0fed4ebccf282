//go:build unported

package gui

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/panel"
	"gomoku/replay"
	"gomoku/replay/library"
)

// outlineOf writes every node as its depth, its action and its comment.
func outlineOf(record *game.Record) string {
	var words []string
	for id := range record.Walk(game.Root) {
		words = append(words, fmt.Sprintf("%d%v%s", len(record.Path(id)), record.Action(id), record.Note(id).Comment))
	}
	return strings.Join(words, " ")
}

func (r *rig) wantTree(want string) {
	r.t.Helper()
	equal(r.t, "the tree", outlineOf(r.timeline.snapshot.Record), want)
}

func (r *rig) changeBy(label string) {
	r.t.Helper()
	r.changes(func() { r.menu(label) })
}

func (r *rig) acceptAndChange() {
	r.t.Helper()
	r.changes(func() { r.press(fyne.KeyReturn) })
}

func TestEveryEditOfAStudyIsUndoneRedoneAndReopened(t *testing.T) {
	r := newRig(t) // the computer would answer in a game
	r.changeBy("Study board")
	var trees []string
	for _, step := range []struct {
		edit        func()
		shown, tree string
	}{
		{func() { r.tap("h8") }, "h8", "0 1h8"},
		{func() { r.typeLine("h9") }, "h8 h9", "0 1h8 2h9"},
		{func() { r.seek(1); r.tap("i9") }, "h8 i9", "0 1h8 2h9 2i9"},
		{func() { r.tap("a1") }, "h8 i9 a1", "0 1h8 2h9 2i9 3a1"},
		{func() { r.seek(2); r.answer("Make this the main line") }, "h8 i9", "0 1h8 2i9 3a1 2h9"},
		{func() {
			r.menu("Comment…")
			test.Type(inDialog[*panel.TextArea](r)[0], "!")
			r.topDialog().accept()
		}, "h8 i9", "0 1h8 2i9! 3a1 2h9"},
		{func() { r.menu("Rotate right") }, "h8 i7", "0 1h8 2i7! 3a15 2i8"},
		{func() { r.menu("Mirror left and right") }, "h8 g7", "0 1h8 2g7! 3o15 2g8"},
		{func() { r.press(fyne.KeyDelete) }, "h8", "0 1h8 2g8"},
	} {
		trees = append(trees, outlineOf(r.timeline.snapshot.Record))
		r.changes(step.edit)
		r.wantShown(step.shown)
		r.wantTree(step.tree)
	}
	equal(t, "banner", r.screen.banner.Message().Title, "Deleted G7 and 1 more")
	for i := range trees {
		r.changeBy("Undo")
		r.wantTree(trees[len(trees)-1-i])
	}
	for _, tree := range trees[1:] {
		r.changeBy("Redo")
		r.wantTree(tree)
	}
	r.saveTo(r.path("mine.gomoku"))
	r.awaitBanner("Saved")
	for _, file := range []string{"", r.path("mine.gomoku")} {
		r.relaunch(file)
		r.wantTree(trees[len(trees)-1])
		equal(t, "banner", r.screen.banner.Message().Title, "Study board · White to move")
	}
}

func TestStudyingLeavesTheGameAndItsResultAlone(t *testing.T) {
	r := newRig(t)
	r.tap("h8")
	r.awaitMoves(2)
	r.menu("Resign")
	r.acceptAndChange()
	played := outlineOf(r.timeline.snapshot.Record)
	r.changeBy("Study board")
	r.playOut("a1") // where the game was given up
	equal(t, "stones", r.timeline.state.Board.Stones(), 3)
	r.changeBy("Study board")
	r.wantTree(played)
	equal(t, "banner", r.screen.banner.Message().Title, "Back in the game")

	r.close()
	entries, err := r.library.List(t.Context(), func(float64) {})
	equal(t, "error", err, nil)
	equal(t, "games", len(entries), 2)
	equal(t, "one is a study", entries[0].Study != entries[1].Study, true)
	equal(t, "record", library.StandingsOf(entries).All[3], library.Standing{Lost: 1})
}

func TestAStudyFollowsTheRulesAndTheOpening(t *testing.T) {
	r := newRig(t, under(core.Freestyle, opening.Swap2))
	r.changeBy("Study board")
	r.playOut("h8 h9 h10")
	r.changes(func() { r.answer("Play White") })
	r.seek(3)
	r.changes(func() { r.answer("Play Black") })
	r.tap("h8")
	equal(t, "banner", r.screen.banner.Message().Title, "H8 is already taken")
	r.wantTree("0 1h8 2h9 3h10 4keep 4swap")
}

func (r *rig) clickInDialog(label string, nth int) {
	r.t.Helper()
	for _, button := range inDialog[*panel.Button](r) {
		if button.Text != label {
			continue
		}
		if nth--; nth == 0 {
			test.Tap(button)
			return
		}
	}
	r.t.Fatalf("no button %q", label)
}

func TestAPositionIsSetUpKeptAndHandedToTheComputer(t *testing.T) {
	r := openStudy(t)
	before := outlineOf(r.timeline.snapshot.Record)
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
	want := r.blackToMove("h8", "d8 e8 f8 g8")
	want.ToMove = core.White
	r.await("the position", func() bool { return r.timeline.state.Position == want })
	equal(t, "the file that Save would replace", r.timeline.snapshot.File.Path, "")
	r.changeBy("Undo")
	r.wantTree(before)
	r.changeBy("Redo")

	r.relaunch("")
	equal(t, "the resumed position", r.timeline.state.Position, want)
	r.menu("Play on from here")
	r.acceptAndChange()
	r.awaitMoves(1)
	equal(t, "result", r.timeline.state.Result, core.Result{Ending: core.ByLine, Winner: core.White})
	equal(t, "study", r.timeline.studying(), false)
}

func (r *rig) openUnjudged(lines ...string) {
	record := r.tree(lines...)
	record.Rules.Variant = core.Unjudged
	r.changes(func() { r.open(r.store("unknown.gomoku", record)) })
}

func TestARuleCanBeChosenForPlayingOn(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.openUnjudged("a1 a2 b1 b2 c1 c2 d1")
	r.playOut("d2")
	r.answer("Choose the rule…")
	inDialog[*panel.Select](r)[0].SetSelected("Standard")
	r.acceptAndChange()
	r.playOut("e1")
	equal(t, "winner", r.timeline.state.Result.Winner, core.Black)
	equal(t, "rule", r.timeline.state.Rules.Variant, core.Standard)
}

func TestDeletedMovesAreNotExported(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.changeBy("Study board")
	r.playOut("h8")
	r.seek(0)
	r.playOut("g7")
	r.changes(func() { r.press(fyne.KeyDelete) })
	equal(t, "forked", r.timeline.forked(), false)
	for _, loss := range replay.Losses(r.timeline.snapshot.Record, replay.FormatText) {
		equal(t, "variations are lost", loss == replay.LossVariations, false)
	}
}

func TestNoMenuLabelHoldsATab(t *testing.T) {
	for _, entry := range newRig(t).menus.entries {
		equal(t, entry.item.Label, strings.Contains(entry.item.Label, "\t"), false)
	}
}
