package learn_test

import (
	"strings"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/mode/learn"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
	"gomoku/replay/puzzle"
)

func TestTheGameWaitsUntouchedWhileThePlayerLearns(t *testing.T) {
	r := newRig(t, func(s *settings.Settings) { s.Game.Level = apptest.Endless })
	setup := r.App.Prefs.Game.Setup()
	setup.Clock.Main = time.Hour
	r.Changes(func() { r.Doc().Session.NewGame(setup) })
	r.PlayOut("h8")
	before := r.Timeline().Snapshot
	apptest.Equal(t, "running", before.Thinking && before.Ticking, true)

	r.openCourse()
	r.Await("the game to stop", func() bool { return !r.Timeline().Snapshot.Thinking && !r.Timeline().Snapshot.Ticking })
	for _, label := range []string{"Undo", "Start again", "Resign"} {
		apptest.Equal(t, label, r.Item(label), nil)
	}
	r.TypeLine("a1")
	r.awaitVerdict()
	r.Type(" ")
	r.Press(command.Home)
	r.Type("a")
	r.Escape()
	apptest.Equal(t, "learning after Esc has cancelled the typing", r.Shown.Lesson != nil, true)
	r.Escape()
	apptest.Equal(t, "learning", r.Shown.Lesson != nil, false)
	r.Await("the game to go on", func() bool { return r.Timeline().Snapshot.Thinking && r.Timeline().Snapshot.Ticking })
	apptest.Equal(t, "the board", r.Timeline().State.Board, before.State.Board)
}

func TestAVerdictIsDroppedWhenThePlayerHasMovedOn(t *testing.T) {
	r := newRig(t)
	r.openPuzzles()
	r.App.Handle(view.Chose{Point: r.idlePoint()})
	r.Menu("Next puzzle")
	r.solve()
	apptest.Equal(t, "the outcome", learn.Outcome(r.Doc()), puzzle.Clean)
	solved, _ := r.storedProgress().Tally(puzzle.Filter{})
	apptest.Equal(t, "solved", solved, 1)
}

func TestAnotherGameEndsTheLearningScreen(t *testing.T) {
	r := newRig(t)
	r.openPuzzles()
	r.Changes(func() { r.App.Games.New(nil) })
	apptest.Equal(t, "learning", r.Shown.Lesson != nil, false)
	r.Tap("h8")
	r.AwaitMoves(2)
}

func TestTheLanguageChangesInTheMiddleOfAPuzzle(t *testing.T) {
	r := newRig(t)
	r.openPuzzles()
	r.solve()
	r.Set(func(s *settings.Settings) { s.Language = "zh-Hans" })
	apptest.Equal(t, "the feedback", r.Banner().Title, "答对了！")
}

func TestTheCourseAndThePuzzlesUseTheChosenStones(t *testing.T) {
	r := newRig(t, func(s *settings.Settings) { s.Stones = settings.StonesCrosses })
	r.openCourse()
	apptest.Equal(t, "the course's stones", r.Shown.Board.Look.Style, view.StyleCrosses)
	apptest.Equal(t, "the card", r.Shown.Lesson.Card.Name, "You play X")
	for _, lesson := range append(puzzle.Course(), puzzle.SecondCourse()...) {
		for _, step := range lesson.Steps {
			if words := r.App.Words.LessonStep(step.ID, func(core.Color) string { return "O" }); namesAColor(words.Task + words.Why + words.Praise) {
				t.Errorf("a step says %+v", words)
			}
		}
	}
	r.openPuzzles()
	apptest.Equal(t, "the puzzles' stones", r.Shown.Board.Look.Style, view.StyleCrosses)
	r.Set(func(s *settings.Settings) { s.Stones = settings.StonesRound })
	apptest.Equal(t, "the puzzles' stones", r.Shown.Board.Look.Style, view.StyleStones)
}

func namesAColor(text string) bool {
	text = strings.ToLower(text)
	return strings.Contains(text, "black") != strings.Contains(text, "white")
}
