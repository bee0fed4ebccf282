package learn_test

import (
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/mode/learn"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
	"gomoku/replay/puzzle"
	"gomoku/replay/review"
)

func (r rig) side(c core.Color) string {
	return map[core.Color]string{core.Black: "Black", core.White: "White"}[c]
}

// doStep follows the hints, or tries each colour.
func (r rig) doStep() {
	r.T.Helper()
	for try := 0; !r.Shown.Commands.Enabled("next exercise"); try++ {
		switch {
		case try > 8:
			r.T.Fatalf("%s does not end: %+v", learn.Step(r.Doc()).ID, r.Banner())
		case learn.Step(r.Doc()).Question == puzzle.AskColor:
			r.Menu([]string{"Choose Black", "Choose White"}[try%2])
			r.awaitVerdict()
		default:
			r.Press("F2")
			r.tryPoint(r.Shown.Board.Candidates[0].Point)
			apptest.Equal(r.T, "the tone", r.Banner().Tone, view.Good)
		}
	}
}

func TestEachCourseLeadsThroughEveryStepToThePuzzles(t *testing.T) {
	r := newRig(t)
	for _, lessons := range [][]puzzle.Lesson{puzzle.Course(), puzzle.SecondCourse()} {
		r.openCourse()
		for _, lesson := range lessons {
			for _, step := range lesson.Steps {
				words := r.App.Words.LessonStep(step.ID, r.side)
				if words.Task == "" || words.Why == "" || words.Praise == "" || r.App.Words.Lesson(lesson.ID) == "" {
					t.Fatalf("%s lacks words: %+v", step.ID, words)
				}
				apptest.Equal(t, "the task", r.Shown.Lesson.Task.Title, words.Task)
				r.Menu("Next step")
				apptest.Equal(t, "the step that cannot be skipped", learn.Step(r.Doc()).ID, step.ID)
				apptest.Equal(t, "done too early", r.App.Progress.Learned(lesson.ID), false)
				r.doStep()
				apptest.Equal(t, "praised", strings.Contains(r.Banner().Detail, words.Praise), true)
				r.Enter()
			}
			apptest.Equal(t, "stored", r.storedProgress().Learned(lesson.ID), true)
		}
		apptest.Equal(t, "in the puzzles", r.Item("Puzzles").Checked, true)
	}
}

func TestTheSecondCourseSaysWhatIsWrong(t *testing.T) {
	r := newRig(t)
	r.openCourse()
	r.Menu("Second course")
	r.tryPoint(r.Point("a1"))
	apptest.Equal(t, "a quiet move", r.Banner().Title, "A1 makes no four")
	r.tryPoint(r.Point("j9"))
	apptest.Equal(t, "the other four", r.Banner().Detail, "White blocks at I9, and you have no win by fours left.")

	r.pickLearnRow("3. Which end to block")
	r.tryPoint(r.Point("j10"))
	apptest.Equal(t, "the wrong end", r.Banner().Detail, "White's F6 makes a four and an open three at once.\nBlack must block at E5.")

	r.pickLearnRow("6. Renju's fouls")
	board := r.Shown.Board
	r.tryPoint(r.Point("a1"))
	apptest.Equal(t, "a legal point", r.Banner().Title, "A1 is not forbidden")
	apptest.Equal(t, "no stone, and no mark to give it away", r.Shown.Board.Board == board.Board && len(board.Forbidden) == 0, true)

	r.pickLearnRow("9. Swap2")
	r.tryPoint(r.Point("a1"))
	r.Menu("Choose White")
	r.awaitVerdict()
	apptest.Equal(t, "the weaker side", r.Banner().Title, "Black stands better here")
}

func TestEveryKindOfMistakeOpensItsLessonAndItsPuzzles(t *testing.T) {
	r := newRig(t)
	for weakness := review.LeavesFours; weakness <= review.WeakOpening; weakness++ {
		want := puzzle.PracticeFor(weakness)
		learn.OpenLesson(r.Doc(), weakness)
		r.Await("the lesson", func() bool { return r.Item("Lessons").Checked })
		apptest.Equal(t, "the lesson", strings.HasSuffix(r.Shown.Lesson.Subject, ": "+r.App.Words.Lesson(want.Lesson)), true)
		learn.OpenPuzzles(r.Doc(), weakness)
		r.Await("the puzzles", func() bool { return r.Item("Puzzles").Checked })
		apptest.Equal(t, "the theme", r.attempt().Puzzle().Theme, want.Theme)
	}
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
