package gui

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"gomoku/core"
	"gomoku/gui/internal/panel"
	"gomoku/replay/puzzle"
)

// course is the activity that walks through the lessons.
type course struct {
	w            *window
	exercise     exercise
	lessons      []puzzle.Lesson
	lesson, step int
}

// newCourse opens the first lesson that is not done.
func newCourse(w *window) *course {
	c := &course{w: w, lessons: puzzle.Course()}
	c.pick(max(0, slices.IndexFunc(c.lessons, func(l puzzle.Lesson) bool { return !w.progress.Learned(l.ID) })))
	return c
}

func (c *course) board() *exercise     { return &c.exercise }
func (c *course) steps() []puzzle.Step { return c.lessons[c.lesson].Steps }
func (c *course) current() puzzle.Step { return c.steps()[c.step] }
func (c *course) atLastStep() bool     { return c.step == len(c.steps())-1 }
func (c *course) atEnd() bool          { return c.atLastStep() && c.lesson == len(c.lessons)-1 }
func (c *course) canRestart() bool     { return c.exercise.over() }
func (c *course) canGoOn() bool        { return c.exercise.over() }
func (c *course) restart()             { c.exercise = exercise{position: c.current().Position} }

func (c *course) pick(lesson int) {
	c.lesson, c.step = lesson, 0
	c.restart()
}

func (c *course) next() {
	switch {
	case c.atEnd():
		c.w.showPuzzles()
	case c.atLastStep():
		c.pick(c.lesson + 1)
	default:
		c.step++
		c.restart()
	}
}

func (c *course) hint() {
	c.exercise.takeBack()
	c.exercise.hint.Move = new(c.current().Example)
}

func (c *course) judge(move core.Point) func(context.Context) (func(), error) {
	step := c.current()
	return func(ctx context.Context) (func(), error) {
		verdict, err := step.Try(ctx, move)
		return func() { c.hear(verdict) }, err
	}
}

func (c *course) hear(verdict puzzle.Verdict) {
	if verdict.Ruling != puzzle.Solved {
		c.exercise.showVerdict(stageMissed, verdict)
		return
	}
	c.exercise.showVerdict(stageSolved, verdict)
	if id, progress := c.lessons[c.lesson].ID, &c.w.progress; c.atLastStep() {
		store := progress.store
		c.w.saveProgress(progress.AfterLesson(id), func(ctx context.Context) (puzzle.Progress, error) { return store.Learn(ctx, id) })
	}
}

func (c *course) page() learnPage {
	w := c.w
	shown := learnPage{heading: w.T("Lessons"), feedback: c.feedback(), card: panel.Player{
		Name:   w.T("You play {side}", w.exerciseSide(core.Black)),
		Status: w.T("Step {step} of {steps}", strconv.Itoa(c.step+1), strconv.Itoa(len(c.steps()))),
		Color:  core.Black, OnTurn: !c.exercise.over(),
	}}
	shown.subject = w.T("Lesson {number}: {name}", strconv.Itoa(c.lesson+1), w.Lesson(c.lessons[c.lesson].ID))
	words := w.LessonStep(c.current().ID, w.exerciseSide(core.White))
	shown.task = say(panel.Info, words.Task, words.Why)
	done := 0
	for i, lesson := range c.lessons {
		row := panel.Task{Title: fmt.Sprintf("%d. %s", i+1, w.Lesson(lesson.ID)), Done: w.progress.Learned(lesson.ID), Chosen: i == c.lesson}
		if row.Done {
			done++
		}
		shown.rows = append(shown.rows, row)
	}
	shown.tally = w.T("{done} of {all} done", strconv.Itoa(done), strconv.Itoa(len(c.lessons)))
	return shown
}

func (c *course) feedback() panel.Message {
	w, e := c.w, &c.exercise
	praise := w.LessonStep(c.current().ID, w.exerciseSide(core.White)).Praise
	if e.canStep() {
		praise = lines(praise, w.T("The numbers show how you win."))
	}
	switch {
	case e.over() && c.atEnd():
		return say(panel.Good, w.T("That was the last lesson!"), lines(praise, w.T("Next takes you to the puzzles.")))
	case e.over() && c.atLastStep():
		return say(panel.Good, w.T("Lesson done!"), praise)
	case e.over():
		return say(panel.Good, w.T("Well done!"), praise)
	default:
		return w.moveFeedback(e)
	}
}
