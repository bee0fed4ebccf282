package app_test

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/apptest"
	"gomoku/replay/puzzle"
)

// obstruct puts a link to itself in the place of a file or folder, which stops even an administrator.
func obstruct(r *apptest.Rig, path string) (mend func()) {
	r.T.Helper()
	_ = os.Rename(path, path+".away") // there may be none yet
	apptest.Equal(r.T, "linking", os.Symlink(path, path), nil)
	return func() {
		apptest.Equal(r.T, "unlinking", os.Remove(path), nil)
		_ = os.Rename(path+".away", path)
	}
}

func awaitClosed(r *apptest.Rig) {
	r.T.Helper()
	r.Await("the window to close", func() bool { return r.Closed })
}

// settle returns when the disk and every session, of closed tabs too, have done what they were asked.
func settle(r *apptest.Rig) {
	r.T.Helper()
	for _, d := range slices.Concat(r.App.Tabs.Closing(), r.App.Tabs.All()) {
		_ = d.Session.Flush(func([]*game.Record) {}).Wait() // one that has ended refuses
	}
	done := false
	r.App.Disk.Run(func(context.Context) func() { return func() { done = true } })
	r.Await("the disk", func() bool { return done })
}

// solveWithoutDisk solves the first puzzle while the data folder fails.
func solveWithoutDisk(r *apptest.Rig) (mend func(), id puzzle.ID) {
	r.T.Helper()
	r.Menu("Puzzles")
	r.Await("a puzzle", func() bool { return r.Shown.Lesson != nil })
	settle(r)
	mend = obstruct(r, r.App.DataDir)
	first, _ := r.App.Progress.Next(puzzle.Filter{Variants: []core.Variant{core.Freestyle}})
	attempt := puzzle.Start(first)
	for !attempt.Finished() {
		r.Await("the reply", func() bool { return r.Shown.Board.Board == attempt.Position().Board })
		_, line := attempt.Solution()
		r.Tap(line[0].String())
		var err error
		attempt, _, err = attempt.Try(r.T.Context(), line[0])
		apptest.Equal(r.T, "judging", err, nil)
	}
	r.Await("the failure", func() bool { return r.App.Progress.Unsaved != nil })
	return mend, attempt.Puzzle().ID
}

// outlineOf writes every node as its depth, its action and its comment.
func outlineOf(record *game.Record) string {
	var words []string
	for id := range record.Walk(game.Root) {
		words = append(words, fmt.Sprintf("%d%v%s", len(record.Path(id)), record.Action(id), record.Note(id).Comment))
	}
	return strings.Join(words, " ")
}
