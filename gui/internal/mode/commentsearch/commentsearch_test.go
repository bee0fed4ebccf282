package commentsearch_test

import (
	"fmt"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/view"
)

const table = "comment search hits"

func search(r *apptest.Rig, text string, entered bool, status view.Text) {
	r.T.Helper()
	r.Shortcut(command.Control("F"))
	r.App.Handle(view.Filled{Input: apptest.Parts[view.Input](r)[0].ID, Text: text, Entered: entered})
	awaitStatus(r, status)
}

func awaitStatus(r *apptest.Rig, status view.Text) {
	r.T.Helper()
	r.Await(string(status), func() bool { return apptest.Parts[view.Text](r)[0] == status })
}

func TestTheHitsAreListedWalkedAndKeptUpToDate(t *testing.T) {
	record := apptest.Tree(t, "h8 h9 h10", "h8 i9 j10")
	record.SetComment(2, "Это ВЫИГРЫШ: a sure\nWin")
	record.SetComment(3, "nothing")
	record.SetComment(5, "ＳＵＲＥ　ＷＩＮ 必勝")
	record.Study = true
	r := apptest.New(t)
	r.Open(r.Store("book.gomoku", record))
	search(r, "выигрыш", true, "Comment 1 of 1")
	r.WantShown("h8 h9")
	r.Seek(0)
	search(r, " Sure win", false, "Comments found: 2")
	rows := r.Table(table).Rows
	apptest.Equal(t, "the rows", fmt.Sprint(rows[0].Cells, rows[1].Cells), "[2. H9 …ГРЫШ: a sure Win] [3. J10 ＳＵＲＥ ＷＩＮ 必勝]")
	r.Click("Previous one")
	r.WantShown("h8 i9 j10")
	r.Click("Next one")
	r.WantShown("h8 h9")
	r.PickRow(table, 1)
	r.WantShown("h8 i9 j10")
	r.Changes(func() { r.Press(command.Delete) })
	awaitStatus(r, "Comments found: 1")
	search(r, ".*", true, "Comments found: 0")
}

func TestManyHitsAreListedAroundTheChosenOne(t *testing.T) {
	record := apptest.Tree(t)
	for i := range 14 * 15 {
		record.SetComment(record.Add(game.Root, core.PlaceAt(core.Point{X: i % 15, Y: i / 15})), "win")
	}
	record.End = record.MainEnd()
	r := apptest.New(t)
	r.Open(r.Store("book.gomoku", record))
	search(r, "win", false, "Comment 1 of 210")
	r.Click("Previous one")
	r.WantShown("o14")
	rows := r.Table(table).Rows
	apptest.Equal(t, "the last row is chosen", len(rows) == 10 && rows[9].Chosen, true)
	r.PickRow(table, 0)
	awaitStatus(r, "Comment 201 of 210")
}
