package learn

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"gomoku/core"
	"gomoku/gui/internal/view"
	"gomoku/replay/puzzle"
)

// course is the activity that walks through the lessons.
type course struct {
	m            *mode
	exercise     exercise
	lessons      []puzzle.Lesson
	lesson, step int
}

// newCourse opens the first lesson that is not done.
func newCourse(m *mode) *course {
	c := &course{m: m, lessons: puzzle.Course()}
	c.pick(max(0, slices.IndexFunc(c.lessons, func(l puzzle.Lesson) bool { return !m.doc.Progress.Learned(l.ID) })))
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
		c.m.openPuzzles()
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
	if c.atLastStep() {
		c.m.doc.Progress.Save(puzzle.Finished(c.lessons[c.lesson].ID))
	}
}

func (c *course) page() (view.Lesson, view.Message) {
	m, say := c.m, c.m.doc.Say
	shown := view.Lesson{Heading: say.T("Lessons"), Card: view.Player{
		Name:   say.T("You play {side}", m.side(core.Black)),
		Status: say.T("Step {step} of {steps}", strconv.Itoa(c.step+1), strconv.Itoa(len(c.steps()))),
		Color:  core.Black, OnTurn: !c.exercise.over(),
	}}
	shown.Subject = say.T("Lesson {number}: {name}", strconv.Itoa(c.lesson+1), say.Lesson(c.lessons[c.lesson].ID))
	words := say.LessonStep(c.current().ID, m.side(core.White))
	shown.Task = view.Say(view.Info, words.Task, words.Why)
	done := 0
	for i, lesson := range c.lessons {
		row := view.Task{Title: fmt.Sprintf("%d. %s", i+1, say.Lesson(lesson.ID)), Done: m.doc.Progress.Learned(lesson.ID), Chosen: i == c.lesson}
		if row.Done {
			done++
		}
		shown.Rows = append(shown.Rows, row)
	}
	shown.Tally = say.T("{done} of {all} done", strconv.Itoa(done), strconv.Itoa(len(c.lessons)))
	return shown, c.feedback()
}

func (c *course) feedback() view.Message {
	m, say, e := c.m, c.m.doc.Say, &c.exercise
	praise := say.LessonStep(c.current().ID, m.side(core.White)).Praise
	if e.canStep() {
		praise = view.Lines(praise, say.T("The numbers show how you win."))
	}
	switch {
	case e.over() && c.atEnd():
		return view.Say(view.Good, say.T("That was the last lesson!"), view.Lines(praise, say.T("Next takes you to the puzzles.")))
	case e.over() && c.atLastStep():
		return view.Say(view.Good, say.T("Lesson done!"), praise)
	case e.over():
		return view.Say(view.Good, say.T("Well done!"), praise)
	default:
		return m.moveFeedback(e)
	}
}
