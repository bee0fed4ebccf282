package learn

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"gomoku/core"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/view"
	"gomoku/replay/puzzle"
)

const (
	firstCourse  command.ID = "first course"
	secondCourse command.ID = "second course"
	takeBlack    command.ID = "take black in a lesson"
	takeWhite    command.ID = "take white in a lesson"
)

// course is the activity that walks through the lessons.
type course struct {
	m        *mode
	exercise exercise
	second   bool
	lessons  []puzzle.Lesson // of the course that is open
	// lesson and step say where the player is, and current is that step as far as it has been played.
	lesson, step int
	current      puzzle.Step
}

func (c *course) board() *exercise            { return &c.exercise }
func (c *course) check(p core.Point) error    { return c.current.Check(p) }
func (c *course) steps() []puzzle.Step        { return c.lessons[c.lesson].Steps }
func (c *course) atLastStep() bool            { return c.step == len(c.steps())-1 }
func (c *course) atEnd() bool                 { return c.atLastStep() && c.lesson == len(c.lessons)-1 }
func (c *course) undone(l puzzle.Lesson) bool { return !c.m.doc.Progress.Learned(l.ID) }

// resume begins with the first course, unless that is done or the second has been begun.
func (c *course) resume() {
	if c.lessons == nil {
		done := func(l puzzle.Lesson) bool { return !c.undone(l) }
		c.open(!slices.ContainsFunc(puzzle.Course(), c.undone) || slices.ContainsFunc(puzzle.SecondCourse(), done))
	}
}

// open starts a course at its first lesson that is not done.
func (c *course) open(second bool) {
	if c.second, c.lessons = second, puzzle.Course(); second {
		c.lessons = puzzle.SecondCourse()
	}
	c.pick(max(0, slices.IndexFunc(c.lessons, c.undone)))
}

func (c *course) goTo(id puzzle.LessonID) {
	wanted := func(l puzzle.Lesson) bool { return l.ID == id }
	c.open(!slices.ContainsFunc(puzzle.Course(), wanted))
	c.pick(slices.IndexFunc(c.lessons, wanted))
}

func (c *course) pick(lesson int) {
	c.lesson, c.step = lesson, 0
	c.restart()
}

func (c *course) restart() {
	c.current = c.steps()[c.step]
	c.exercise = exercise{question: c.current.Question, position: c.current.Position}
}

func (c *course) next() {
	switch {
	case c.atEnd():
		c.lessons = nil // the next visit starts where there is something left to do
		c.m.show(c.m.practice)
	case c.atLastStep():
		c.pick(c.lesson + 1)
	default:
		c.step++
		c.restart()
	}
}

func (c *course) hint() {
	c.exercise.takeBack()
	c.exercise.hint.Move = new(c.current.Example)
}

func (c *course) judge(move core.Point) judgement {
	step := c.current
	return func(ctx context.Context) (func(), error) {
		after, verdict, err := step.Try(ctx, move)
		return func() { c.hear(after, verdict) }, err
	}
}

func (c *course) choose(color core.Color) {
	step := c.current
	c.exercise.show(stageJudging)
	c.m.await(func(ctx context.Context) (func(), error) {
		verdict, err := step.Choose(ctx, color)
		return func() { c.hear(step, verdict) }, err
	})
}

func (c *course) hear(after puzzle.Step, verdict puzzle.Verdict) {
	c.current = after
	switch e := &c.exercise; {
	case verdict.Ruling.Wrong():
		e.showVerdict(stageMissed, verdict)
	case verdict.Ruling == puzzle.Undecided:
		e.takeBack()
	case verdict.Ruling == puzzle.Right:
		e.goOn(after.Position, verdict)
	case after.Question == puzzle.AskPlay:
		*e = exercise{question: after.Question, position: c.steps()[c.step].Position}
		e.show(stageSolved, after.Played()...)
	default:
		e.showVerdict(stageSolved, verdict)
		c.m.unfold(e, 1)
	}
	if c.exercise.verdict = &verdict; c.exercise.over() && c.atLastStep() {
		c.m.doc.Progress.Save(puzzle.Finished(c.lessons[c.lesson].ID))
	}
}

func (c *course) commands(list *command.List) {
	m, say, over := c.m, c.m.doc.Say, c.exercise.over()
	if c.current.Question == puzzle.AskColor {
		take := func(id command.ID, color core.Color) command.Command {
			return command.Command{ID: id, Label: say.T("Choose {side}", m.side(color)), Disabled: over, Run: m.doing(func() { c.choose(color) })}
		}
		list.Add(command.LearnHint, take(takeBlack, core.Black), take(takeWhite, core.White))
	}
	list.Add(command.LearnHint, m.hintCommand(over || c.current.Question == puzzle.AskColor, c.hint),
		m.retryCommand(over || len(c.current.Played()) > 0, c.restart), m.nextCommand(say.T("Next step"), !over, c.next))
	m.addListCommands(list, say.T("Previous lesson"), say.T("Next lesson"))
	list.Add(command.LearnLists,
		command.Command{ID: firstCourse, Label: say.T("First course"), Checked: !c.second, Run: m.doing(func() { c.open(false) })},
		command.Command{ID: secondCourse, Label: say.T("Second course"), Checked: c.second, Run: m.doing(func() { c.open(true) })})
}

func (c *course) actions() view.Buttons {
	switch e := &c.exercise; {
	case e.over():
		return view.Row(command.Hint, tryAgain, next).With(next)
	case c.current.Question == puzzle.AskColor:
		return view.Row(takeBlack, takeWhite)
	case e.hasMoreToTell():
		return view.Row(command.Hint, tryAgain, andThen).With(tryAgain)
	case e.stage == stageMissed:
		return view.Row(command.Hint, tryAgain, next).With(tryAgain)
	default:
		return view.Row(command.Hint, tryAgain, next)
	}
}

func (c *course) page() (view.Lesson, view.Message) {
	m, say, side := c.m, c.m.doc.Say, c.exercise.position.ToMove
	shown := view.Lesson{
		Heading: say.T("Lessons"), Tabs: []view.LessonTab{{Command: firstCourse}, {Command: secondCourse}},
		Subject: say.T("Lesson {number}: {name}", strconv.Itoa(c.lesson+1), say.Lesson(c.lessons[c.lesson].ID)),
		Card: view.Player{
			Name:   say.T("You play {side}", m.side(side)),
			Status: say.T("Step {step} of {steps}", strconv.Itoa(c.step+1), strconv.Itoa(len(c.steps()))),
			Color:  side, OnTurn: !c.exercise.over(),
		},
	}
	if c.current.Question == puzzle.AskColor || c.current.ID == puzzle.StepFairOffer {
		shown.Card.Name = say.T("{name} to move", m.side(side))
	}
	words := say.LessonStep(c.current.ID, m.side)
	shown.Task = view.Say(view.Info, words.Task, words.Why)
	done := 0
	for i, lesson := range c.lessons {
		row := view.Task{Title: fmt.Sprintf("%d. %s", i+1, say.Lesson(lesson.ID)), Done: !c.undone(lesson), Chosen: i == c.lesson}
		if row.Done {
			done++
		}
		shown.Rows = append(shown.Rows, row)
	}
	shown.Tally = say.T("{done} of {all} done", strconv.Itoa(done), strconv.Itoa(len(c.lessons)))
	return shown, c.feedback(words.Praise)
}

func (c *course) feedback(praise string) view.Message {
	say, e := c.m.doc.Say, &c.exercise
	if e.canStep() && e.question == puzzle.AskMove {
		praise = view.Lines(praise, say.T("The numbers show how you win."))
	} else if e.showsThreat() {
		praise = view.Lines(praise, say.T("The faint stones show what you threaten."))
	}
	switch {
	case e.over() && c.atEnd():
		return view.Say(view.Good, say.T("That was the last lesson!"), view.Lines(praise, say.T("Next takes you to the puzzles.")))
	case e.over() && c.atLastStep():
		return view.Say(view.Good, say.T("Lesson done!"), praise)
	case e.over():
		return view.Say(view.Good, say.T("Well done!"), praise)
	case e.question == puzzle.AskColor && e.stage == stageMissed:
		return view.Say(view.Warning, say.T("{side} stands better here", c.m.side(e.verdict.Favoured)), say.T("Look at whose stones work together, and who moves next."))
	case e.question == puzzle.AskColor:
		return view.Say(view.Plain, say.T("Choose with the buttons below"))
	case e.question == puzzle.AskFoul && e.stage == stageAsking && e.hint.Move == nil:
		return view.Say(view.Plain, say.T("Which point is forbidden?"), say.T("Click a point, or type it and press Enter."))
	case e.question == puzzle.AskFoul && e.stage == stageAsking:
		return view.Say(view.Plain, say.T("Which point is forbidden?"), say.T("It is marked with a star."))
	default:
		return c.m.moveFeedback(e)
	}
}
