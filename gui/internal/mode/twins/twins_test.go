package twins_test

import (
	"fmt"
	"slices"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/view"
)

// book has one position three times: by another order, and in a mirror image.
func book(t *testing.T) *game.Record {
	record := apptest.Tree(t, "h8 h9 j10", "j10 h9 h8 a1", "f10 h9 h8 g9")
	record.SetNote(10, game.Note{Comment: "Black is better", Labels: []game.Label{{Point: core.Point{X: 6, Y: 8}, Text: "a"}}})
	return record
}

func fromTwins(r *apptest.Rig) (points []string) {
	for _, branch := range r.Shown.Board.Branches {
		if branch.Letter == "=" {
			points = append(points, branch.Point.String())
		}
	}
	return points
}

func TestALibraryShowsWhatItsTwinsKnowAndGoesThere(t *testing.T) {
	r := apptest.New(t)
	r.Open(r.Store("book.gomoku", book(t)))
	r.WantShown("h8 h9 j10")
	apptest.Equal(t, "the twins' moves", fmt.Sprint(fromTwins(r)), "[a1 i9]")
	apptest.Equal(t, "labels", fmt.Sprint(r.Shown.Board.Labels), "[{i9 (a)}]")
	apptest.Equal(t, "the comment", *r.Shown.Record.Comment, "= Mirror image · 1. F10 H9 H8\nBlack is better")
	r.Click("Twins 2")
	var rows []string
	for _, row := range r.Table("twins").Rows {
		rows = append(rows, row.Cells...)
	}
	want := []string{"= Other order · 1. J10 H9 H8", "Goes on with A1", "= Mirror image · 1. F10 H9 H8", "Goes on with I9", "I9: a", "Black is better"}
	apptest.Equal(t, fmt.Sprintf("the rows %q", rows), slices.Equal(rows, want), true)
	r.PickRow("twins", 3)
	r.WantShown("f10 h9 h8")
	for _, line := range []string{"h8 h9 j10", "j10 h9 h8", "f10 h9 h8", "h8 h9 j10"} {
		r.Shortcut(command.Control("J"))
		r.WantShown(line)
	}
	r.Shortcut(command.Control("H"))
	apptest.Equal(t, "shown to a class", len(fromTwins(r))+len(r.Shown.Board.Labels)+len(r.Table("twins").Rows), 0)
	r.Shortcut(command.Control("H"))
	r.Tap("i9")
	r.WantShown("f10 h9 h8 g9")
}

func TestTheTwinsOfALargeStudyFollowItsEdits(t *testing.T) {
	record := book(t)
	for i := 0; record.Count() < 11_000; i++ { // which are indexed in the background
		node := record.Add(game.Root, core.PlaceAt(core.Point{X: i % 15}))
		node = record.Add(node, core.PlaceAt(core.Point{X: i / 15 % 15, Y: 1}))
		record.Add(node, core.PlaceAt(core.Point{X: i / 225 % 15, Y: 2 + i/3375}))
	}
	record.Study = true
	r := apptest.New(t)
	r.Open(r.Store("book.gomoku", record))
	r.Await("the twins", func() bool { return len(fromTwins(r)) == 2 })
	r.PlayOut("i9")
	r.WantShown("h8 h9 j10 i9")
	r.Shortcut(command.Control("J"))
	r.WantShown("f10 h9 h8 g9")
	r.Changes(func() { r.Press(command.Delete) })
	r.ChangeBy("Rotate right")
	apptest.Equal(t, "the twins' moves", fmt.Sprint(fromTwins(r)), "[i9 a1]")
	for range 3 {
		r.ChangeBy("Undo")
	}
	r.WantShown("h8 h9 j10")
	apptest.Equal(t, "the twins' moves", fmt.Sprint(fromTwins(r)), "[a1 i9]")
}

func TestSomeoneWhoOnlyPlaysSeesNoTwins(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8 h9 j10")
	r.ChangeBy("Undo")
	r.ChangeBy("Undo")
	r.PlayOut("i8")
	check := func() {
		t.Helper()
		apptest.Equal(t, "the twins' moves", len(fromTwins(r)), 0)
		apptest.Equal(t, "the item is disabled", r.Item("Show the twins").Disabled, true)
		apptest.Equal(t, "the page", r.Shown.Record.Workbench.ID, view.WorkbenchID(""))
	}
	check()
	played := r.Timeline().Snapshot.Record.Clone()
	r.Open(r.Store("mine.gomoku", played))
	check()
	r.ChangeBy("Study board")
	apptest.Equal(t, "the twins' moves in its study", len(fromTwins(r)), 1)
}
