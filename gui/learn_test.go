//go:build unported

package gui

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gomoku/core"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
	"gomoku/replay/puzzle"
)

func (r *rig) openPuzzles() *puzzles {
	r.t.Helper()
	r.menu("Puzzles")
	r.await("the puzzles", r.inPuzzles)
	return r.learn.puzzles
}

func (r *rig) openCourse() *course {
	r.t.Helper()
	r.menu("First course")
	r.await("the course", r.inCourse)
	return r.learn.course
}

func (r *rig) awaitVerdict() {
	r.t.Helper()
	r.await("the verdict", func() bool { return r.learn.open.board().stage != stageJudging })
}

func (r *rig) tryPoint(p core.Point) {
	r.t.Helper()
	r.learn.screen.board.OnTapped(p)
	r.awaitVerdict()
}

func (r *rig) feedbackTitle() string { return r.learn.screen.feedback.Message().Title }

func (r *rig) learnRow(title string) (int, panel.Task) {
	r.t.Helper()
	rows := r.learn.screen.list.Tasks()
	i := slices.IndexFunc(rows, func(row panel.Task) bool { return row.Title == title })
	if i < 0 {
		r.t.Fatalf("no row %q in %v", title, rows)
	}
	return i, rows[i]
}

func (r *rig) pickLearnRow(title string) {
	r.t.Helper()
	i, _ := r.learnRow(title)
	r.learn.screen.list.OnPicked(i)
}

func TestTheCourseLeadsThroughEveryStepToThePuzzles(t *testing.T) {
	r := newRig(t)
	c := r.openCourse()
	for _, lesson := range puzzle.Course() {
		for _, step := range lesson.Steps {
			words := r.LessonStep(step.ID, "White")
			if words.Task == "" || words.Why == "" || words.Praise == "" || r.Lesson(lesson.ID) == "" {
				t.Fatalf("%s lacks words: %+v", step.ID, words)
			}
			equal(t, "the task", r.learn.screen.task.Message().Title, words.Task)
			r.menu("Next step")
			equal(t, "the step that cannot be skipped", c.current().ID, step.ID)
			equal(t, "done too early", r.progress.Learned(lesson.ID), false)
			r.press(fyne.KeyF2)
			r.tryPoint(r.exerciseView(&c.exercise).Candidates[0].Point)
			equal(t, "the tone", r.learn.screen.feedback.Message().Tone, panel.Good)
			r.press(fyne.KeyReturn)
		}
		equal(t, "stored", r.storedProgress().Learned(lesson.ID), true)
	}
	r.await("the puzzles", r.inPuzzles)
}

func TestTheCourseResumesAtTheFirstLessonNotDone(t *testing.T) {
	r := newRig(t)
	r.openCourse()
	r.press(fyne.KeyUp, fyne.KeyReturn)
	r.awaitVerdict()
	r.press(fyne.KeyReturn)
	r.typeLine("j8")
	r.awaitVerdict()
	equal(t, "the feedback", r.feedbackTitle(), "Lesson done!")
	r.relaunch("")
	equal(t, "the step", r.openCourse().current().ID, puzzle.StepFiveInColumn)
	_, first := r.learnRow("1. Stones and lines")
	equal(t, "ticked", first.Done, true)
	equal(t, "the tally", r.learn.screen.tally.Text(), "1 of 10 done")
}

func TestAWrongMoveInALessonIsShownAndTakenBack(t *testing.T) {
	r := newRig(t)
	c := r.openCourse()
	r.pickLearnRow("3. Stop a four")
	r.tryPoint(r.point("a1"))
	equal(t, "the feedback", r.feedbackTitle(), "A1 loses")
	equal(t, "White's five", r.exerciseView(&c.exercise).Numbers[r.point("j8")], 2)
	r.tryPoint(r.point("b2"))
	equal(t, "the board after a click", r.exerciseView(&c.exercise).Board, c.current().Position.Board)

	r.pickLearnRow("2. Five in a row")
	r.tryPoint(r.point("a1"))
	equal(t, "the feedback", r.learn.screen.feedback.Message().Tone, panel.Warning)
	r.tryPoint(r.point("h10"))
	equal(t, "the next click", r.feedbackTitle(), "Well done!")
}

func TestAWinningLineUnfoldsUntilThePlayerStepsThroughIt(t *testing.T) {
	r := newRig(t, func(s *settings.Settings) { s.Pause = 250 })
	e := r.openCourse().board()
	r.pickLearnRow("10. Four-three")
	r.tryPoint(r.point("i8"))
	equal(t, "the stones shown at first", e.at, 1)
	r.await("White's block", func() bool { return e.at == 2 })
	r.press(fyne.KeyPageDown)
	equal(t, "the stones shown", e.at, 3)
	equal(t, "unfolding", r.learn.answer.running(), false)
}

func TestTheGameWaitsUntouchedWhileThePlayerLearns(t *testing.T) {
	r := newRig(t, func(s *settings.Settings) { s.Game.Level = endless })
	setup := r.settings.Game.Setup()
	setup.Clock.Main = time.Hour
	r.changes(func() { r.session.NewGame(setup) })
	r.playOut("h8")
	before := r.timeline.snapshot
	equal(t, "running", before.Thinking && before.Ticking, true)

	r.openCourse()
	r.await("the game to stop", func() bool { return !r.timeline.snapshot.Thinking && !r.timeline.snapshot.Ticking })
	for _, entry := range r.menus.entries {
		if c := entry.command; c == r.commands.undo || c == r.commands.newGame || c == r.commands.resign {
			t.Errorf("%q is within reach", c.label)
		}
	}
	r.typeLine("a1")
	r.awaitVerdict()
	r.typedRune(' ')
	r.press(fyne.KeyHome)
	r.typedRune('a')
	r.press(fyne.KeyEscape)
	equal(t, "learning after Esc has cancelled the typing", r.isLearning(), true)
	r.press(fyne.KeyEscape)
	equal(t, "learning", r.isLearning(), false)
	r.await("the game to go on", func() bool { return r.timeline.snapshot.Thinking && r.timeline.snapshot.Ticking })
	equal(t, "the board", r.timeline.state.Board, before.State.Board)
}

func TestAVerdictIsDroppedWhenThePlayerHasMovedOn(t *testing.T) {
	r := newRig(t)
	p := r.openPuzzles()
	r.learn.screen.board.OnTapped(idlePoint(p))
	r.menu("Next puzzle")
	r.solve(p)
	equal(t, "the outcome", p.outcome, puzzle.Clean)
	solved, _ := r.storedProgress().Tally(puzzle.Filter{})
	equal(t, "solved", solved, 1)
}

func TestAnotherGameEndsTheLearningScreen(t *testing.T) {
	r := newRig(t)
	r.openPuzzles()
	r.changes(r.newGame)
	equal(t, "learning", r.isLearning(), false)
	r.tap("h8")
	r.awaitMoves(2)
}

func TestTheLanguageChangesInTheMiddleOfAPuzzle(t *testing.T) {
	r := newRig(t)
	p := r.openPuzzles()
	r.solve(p)
	r.menu("简体中文")
	equal(t, "the feedback", r.feedbackTitle(), "答对了！")
}
