package learn_test

import (
	"testing"

	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/mode/learn"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
	"gomoku/replay/puzzle"
)

func TestTheCourseLeadsThroughEveryStepToThePuzzles(t *testing.T) {
	r := newRig(t)
	r.openCourse()
	for _, lesson := range puzzle.Course() {
		for _, step := range lesson.Steps {
			words := r.App.Words.LessonStep(step.ID, "White")
			if words.Task == "" || words.Why == "" || words.Praise == "" || r.App.Words.Lesson(lesson.ID) == "" {
				t.Fatalf("%s lacks words: %+v", step.ID, words)
			}
			apptest.Equal(t, "the task", r.Shown.Lesson.Task.Title, words.Task)
			r.Menu("Next step")
			apptest.Equal(t, "the step that cannot be skipped", learn.Step(r.Doc()).ID, step.ID)
			apptest.Equal(t, "done too early", r.App.Progress.Learned(lesson.ID), false)
			r.Press("F2")
			r.tryPoint(r.Shown.Board.Candidates[0].Point)
			apptest.Equal(t, "the tone", r.Banner().Tone, view.Good)
			r.Enter()
		}
		apptest.Equal(t, "stored", r.storedProgress().Learned(lesson.ID), true)
	}
	apptest.Equal(t, "in the puzzles", r.Item("Puzzles").Checked, true)
}

func TestTheCourseResumesAtTheFirstLessonNotDone(t *testing.T) {
	r := newRig(t)
	r.openCourse()
	r.Arrow(command.Up)
	r.Enter()
	r.awaitVerdict()
	r.Enter()
	r.TypeLine("j8")
	r.awaitVerdict()
	apptest.Equal(t, "the feedback", r.Banner().Title, "Lesson done!")
	r.Relaunch("")
	r.openCourse()
	apptest.Equal(t, "the step", learn.Step(r.Doc()).ID, puzzle.StepFiveInColumn)
	_, first := r.learnRow("1. Stones and lines")
	apptest.Equal(t, "ticked", first.Done, true)
	apptest.Equal(t, "the tally", r.Shown.Lesson.Tally, "1 of 10 done")
}

func TestAWrongMoveInALessonIsShownAndTakenBack(t *testing.T) {
	r := newRig(t)
	r.openCourse()
	r.pickLearnRow("3. Stop a four")
	r.tryPoint(r.Point("a1"))
	apptest.Equal(t, "the feedback", r.Banner().Title, "A1 loses")
	apptest.Equal(t, "White's five", r.Shown.Board.Numbers[r.Point("j8")], 2)
	r.tryPoint(r.Point("b2"))
	apptest.Equal(t, "the board after a click", r.Shown.Board.Board, learn.Step(r.Doc()).Position.Board)

	r.pickLearnRow("2. Five in a row")
	r.tryPoint(r.Point("a1"))
	apptest.Equal(t, "the feedback", r.Banner().Tone, view.Warning)
	r.tryPoint(r.Point("h10"))
	apptest.Equal(t, "the next click", r.Banner().Title, "Well done!")
}

func TestAWinningLineUnfoldsUntilThePlayerStepsThroughIt(t *testing.T) {
	r := newRig(t, func(s *settings.Settings) { s.Pause = 250 })
	r.openCourse()
	r.pickLearnRow("10. Four-three")
	r.tryPoint(r.Point("i8"))
	apptest.Equal(t, "the stones shown at first", len(r.Shown.Board.Numbers), 1)
	r.Await("White's block", func() bool { return len(r.Shown.Board.Numbers) == 2 })
	r.Press(command.PageDown)
	apptest.Equal(t, "the stones shown", len(r.Shown.Board.Numbers), 3)
	apptest.Equal(t, "unfolding", learn.Unfolding(r.Doc()), false)
}
