package learn

import (
	"slices"

	"gomoku/gui/internal/document"
	"gomoku/replay/puzzle"
	"gomoku/replay/review"
)

// OpenLesson shows, over d's game, the lesson for a kind of mistake.
func OpenLesson(d *document.Document, weakness review.Weakness) {
	o, _ := document.Find[*door](d)
	o.mode.enter(d, func() {
		o.mode.openCourse()
		c, id := o.mode.course, puzzle.PracticeFor(weakness).Lesson
		c.pick(max(0, slices.IndexFunc(c.lessons, func(l puzzle.Lesson) bool { return l.ID == id })))
	})
}

// OpenPuzzles shows, over d's game, the puzzles for a kind of mistake.
func OpenPuzzles(d *document.Document, weakness review.Weakness) {
	o, _ := document.Find[*door](d)
	o.mode.enter(d, func() {
		o.mode.openPuzzles()
		o.mode.puzzles.pick(slices.Index(shelves(), shelf{theme: puzzle.PracticeFor(weakness).Theme}))
	})
}
