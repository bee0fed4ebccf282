package learn_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/mode/learn"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
	"gomoku/replay/puzzle"
)

type rig struct{ *apptest.Rig }

func newRig(t *testing.T, edits ...func(*settings.Settings)) rig {
	return rig{apptest.New(t, edits...)}
}

func (r rig) attempt() puzzle.Attempt { return learn.Attempt(r.Doc()) }

func (r rig) enter(label string) {
	r.T.Helper()
	r.Menu(label)
	r.Await(label, func() bool { return r.Item(label).Checked })
}

func (r rig) openPuzzles() { r.enter("Puzzles") }
func (r rig) openCourse()  { r.enter("Lessons") }

func (r rig) awaitVerdict() {
	r.T.Helper()
	r.Await("the verdict", func() bool { return !learn.Judging(r.Doc()) })
}

func (r rig) tryPoint(p core.Point) {
	r.T.Helper()
	r.App.Handle(view.Chose{Point: p})
	r.awaitVerdict()
}

func (r rig) learnRow(title string) (int, view.Task) {
	r.T.Helper()
	rows := r.Shown.Lesson.Rows
	i := slices.IndexFunc(rows, func(row view.Task) bool { return row.Title == title })
	if i < 0 {
		r.T.Fatalf("no row %q in %v", title, rows)
	}
	return i, rows[i]
}

func (r rig) pickLearnRow(title string) {
	r.T.Helper()
	i, _ := r.learnRow(title)
	r.App.Handle(view.Picked{Row: i})
}

func (r rig) solve() {
	r.T.Helper()
	for !r.attempt().Finished() {
		_, line := r.attempt().Solution()
		if r.tryPoint(line[0]); learn.Missed(r.Doc()) {
			r.T.Fatalf("%v was refused in %v", line[0], r.attempt().Puzzle())
		}
	}
}

func (r rig) addMissedWins(positions ...core.Position) {
	r.App.Progress.AddMissedWins(positions, func(err error) { r.T.Error(err) })
}

func (r rig) ownPuzzle(position core.Position) {
	r.T.Helper()
	r.addMissedWins(position)
	r.Await("the puzzle", func() bool { return len(r.App.Progress.Own()) == 1 })
	r.openPuzzles()
	apptest.Equal(r.T, "the puzzle that comes first", r.attempt().Position(), position)
}

// blackToMove sets stones on 15×15.
func (r rig) blackToMove(black, white string) core.Position {
	position := core.NewPosition(core.Gomoku(15), core.Black)
	for color, names := range map[core.Color]string{core.Black: black, core.White: white} {
		for name := range strings.FieldsSeq(names) {
			position.Board.Set(r.Point(name), color)
		}
	}
	return position
}

func (r rig) storedProgress() puzzle.Progress {
	r.T.Helper()
	written := false
	r.App.Disk.Run(func(context.Context) func() { return func() { written = true } })
	r.Await("the progress file", func() bool { return written })
	stored, err := puzzle.NewStore(r.App.DataDir).Load(r.T.Context())
	apptest.Equal(r.T, "reading the progress", err, nil)
	return stored
}
