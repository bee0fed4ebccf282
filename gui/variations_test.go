//go:build unported

package gui

import (
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/panel"
	"gomoku/replay"
)

// tree makes a record of lines that each start from the empty board. The first is the game.
func (r *rig) tree(lines ...string) *game.Record {
	record := game.New(game.Setup{Rules: core.Gomoku(15), First: core.Black})
	for i, line := range lines {
		node := game.Root
		for name := range strings.FieldsSeq(line) {
			node = record.Add(node, core.PlaceAt(r.point(name)))
		}
		if i == 0 {
			record.End = node
		}
	}
	return record
}

func (r *rig) store(name string, record *game.Record) string {
	r.t.Helper()
	if err := replay.Save(r.path(name), record); err != nil {
		r.t.Fatal(err)
	}
	return r.path(name)
}

// openStudy opens a game that forks at its second move, and again inside that variation.
func openStudy(t *testing.T) *rig {
	r := newRig(t, twoPlayers)
	record := r.tree("h8 h9 h10 h11", "h8 i9 j10 k11", "h8 i9 g7", "h8 g9")
	record.SetNote(1, game.Note{Comment: "Three *ways* on", Labels: []game.Label{{Point: r.point("i9"), Text: "win"}}})
	r.changes(func() { r.open(r.store("study.gomoku", record)) })
	return r
}

func (r *rig) wantShown(want string) {
	r.t.Helper()
	var names []string
	for _, step := range r.timeline.shown() {
		names = append(names, step.Action.String())
	}
	equal(r.t, "the line on the board", strings.Join(names, " "), want)
	equal(r.t, "stones", r.timeline.state.Board.Stones(), len(names))
}

func (r *rig) letters() string {
	var marks []string
	for _, b := range r.boardView(nil).Branches {
		marks = append(marks, b.Letter+"="+b.Point.String())
	}
	return strings.Join(marks, " ")
}

func TestWalkingVariationsByMouse(t *testing.T) {
	r := openStudy(t)
	r.seek(1)
	equal(t, "letters", r.letters(), "A=h9 B=i9 C=g9")
	equal(t, "label", r.boardView(nil).Labels[0].Text, "win")
	equal(t, "comment", r.screen.comment.Text(), "Three *ways* on")
	r.tap("i9")
	r.awaitBanner("Variation: move 2 of 4")
	equal(t, "comment", r.screen.comment.Text(), "")
	r.tap("g7")
	r.wantShown("h8 i9 g7")
	r.tap("a1")
	r.awaitBanner("You are looking back")

	for _, object := range test.LaidOutObjects(r.screen.moves) {
		if row, ok := object.(*panel.ForkRow); ok && row.Visible() {
			test.TapAt(row, fyne.NewPos(130, 10)) // the second chip
			break
		}
	}
	r.wantShown("h8 g9")
}

func TestWalkingVariationsByKeyboard(t *testing.T) {
	r := openStudy(t)
	for _, step := range []struct{ menu, typed, want string }{
		{menu: "Back to the last fork", want: "h8"},
		{typed: "b", want: "h8 i9"},
		{menu: "Last move", want: "h8 i9 j10 k11"},
		{menu: "Next variation", want: "h8 i9 g7"},
		{menu: "First move", want: ""},
		{menu: "On to the next fork", want: "h8"},
		{menu: "Next move", want: "h8 i9"},
		{menu: "Previous variation", want: "h8 h9"},
		{menu: "Previous variation", want: "h8 g9"},
		{menu: "Back to the main line", want: "h8"},
		{typed: "h9", want: "h8 h9"},
		{menu: "Last move", want: "h8 h9 h10 h11"},
	} {
		if step.typed != "" {
			r.typeLine(step.typed)
		} else {
			r.menu(step.menu)
		}
		r.wantShown(step.want)
	}
	equal(t, "title", r.frame.Title(), "study.gomoku - Gomoku")
	r.close()
	if stored, _ := os.ReadDir(r.autosave.Dir()); len(stored) > 0 {
		t.Errorf("browsing stored %v", stored)
	}
	r.launch("")
}

func TestPlayingOnInAVariation(t *testing.T) {
	r := openStudy(t)
	r.seek(1)
	r.tap("i9")
	r.changes(func() { r.menu("Play on from here") })
	equal(t, "letters", r.letters(), "A=j10 B=g7")
	r.changes(func() { r.typeLine("B") })
	r.playOut("a1")
	r.wantShown("h8 i9 g7 a1")
	equal(t, "nodes", r.timeline.snapshot.Record.Len(), 11)
}

func TestAMoveTakenBackIsLetteredOnlyWhenLookingBack(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8 h9")
	r.changes(func() { r.menu("Undo") })
	equal(t, "letters in play", r.letters(), "")
	r.playOut("i9")
	r.press(fyne.KeyPageUp)
	equal(t, "letters", r.letters(), "A=i9 B=h9")
	r.tap("h9")
	r.changes(func() { r.session.Act(core.PlaceAt(r.point("a1"))) })
	r.wantShown("h8 h9")
}

func TestAFileThatOpensInMidLineCanBeWalkedOn(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.changes(func() { r.open(r.store("start.gomoku", r.tree("", "h8 h9", "a1"))) })
	equal(t, "letters", r.letters(), "A=h8 B=a1")
	r.press(fyne.KeyEnd)
	r.wantShown("h8 h9")
}
