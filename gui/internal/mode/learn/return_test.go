package learn_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/mode/learn"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
	"gomoku/replay/library"
	"gomoku/replay/puzzle"
)

var evening = time.Date(2027, 3, 1, 23, 50, 0, 0, time.FixedZone("", -8*60*60))

func (r rig) todayIsTicked() bool {
	return slices.ContainsFunc(r.Shown.Lesson.Tabs, func(tab view.LessonTab) bool { return tab.Done })
}

func TestTheDaysPuzzleIsTickedOncePlayedAndChangesAtMidnight(t *testing.T) {
	r := newRig(t, func(s *settings.Settings) { s.Puzzles = settings.Puzzles{Rule: "renju", Theme: puzzle.LongVCT} })
	learn.SetTime(r.Doc(), evening)
	r.enter("Puzzle of the day")
	apptest.Equal(t, "the puzzle", r.attempt().Puzzle().ID, puzzle.Daily(puzzle.DayOf(evening)).ID)
	r.Menu("Show the solution")
	apptest.Equal(t, "ticked by the solution", r.todayIsTicked(), false)
	r.Menu("Try again")
	r.solve()
	apptest.Equal(t, "the days in a row", r.Shown.Lesson.Card.Figure, "1")
	apptest.Equal(t, "rated", len(r.storedProgress().Ratings()), 0)

	r.Relaunch("")
	learn.SetTime(r.Doc(), evening)
	r.openPuzzles()
	apptest.Equal(t, "ticked", r.todayIsTicked(), true)
	learn.SetTime(r.Doc(), evening.Add(time.Hour))
	r.enter("Puzzle of the day")
	apptest.Equal(t, "ticked after midnight", r.todayIsTicked(), false)
	apptest.Equal(t, "the next puzzle", r.attempt().Puzzle().ID, puzzle.Daily(puzzle.DayOf(evening)+1).ID)
	r.solve()
	apptest.Equal(t, "the days in a row", r.Shown.Lesson.Card.Figure, "2")
}

func (r rig) startRush() {
	learn.SetTime(r.Doc(), evening)
	r.enter("Three-minute rush")
	r.Enter()
}

// inRush does something to a rush's puzzle, and waits for the next.
func (r rig) inRush(do func()) {
	r.T.Helper()
	before := len(r.Shown.Lesson.Rows)
	do()
	r.Await("the next puzzle", func() bool { return len(r.Shown.Lesson.Rows) > before || r.Item("Start the rush") != nil })
}

// playKnown does not look at the attempt again, which the rush soon replaces.
func (r rig) playKnown() {
	_, line := r.attempt().Solution()
	for i := 0; i < len(line); i += 2 {
		r.tryPoint(line[i])
	}
}

func TestARushEndsWithItsTimeAndKeepsTheBestScore(t *testing.T) {
	r := newRig(t)
	r.startRush()
	apptest.Equal(t, "the clock", r.Shown.Lesson.Card.Figure, "3:00")
	apptest.Equal(t, "help", r.Shown.Commands.Find(command.Hint), nil)
	for range 3 {
		apptest.Equal(t, "the rule", r.attempt().Position().Rules.Variant, core.Freestyle)
		r.inRush(r.playKnown)
	}
	apptest.Equal(t, "stored on the way", r.storedProgress().BestRush(), 3)
	learn.SetTime(r.Doc(), evening.Add(puzzle.RushTime))
	r.Await("the end", func() bool { return r.Shown.Lesson.Task.Title == "Time is up" })
	r.playKnown()
	apptest.Equal(t, "the result", r.Shown.Lesson.Task.Detail, "Solved: 3\nThat is your best so far!")
	r.App.Handle(view.Picked{Row: 3})
	apptest.Equal(t, "the open puzzle", r.Banner().Title, "The solution")

	r.Relaunch("")
	r.startRush()
	r.inRush(r.playKnown)
	r.Escape()
	r.enter("Three-minute rush")
	apptest.Equal(t, "after leaving", r.Shown.Lesson.Task, view.Say(view.Info, "The rush is over", "Solved: 1"))
	apptest.Equal(t, "the best", r.Shown.Lesson.Tally, "Best: 3")
	apptest.Equal(t, "rated", len(r.storedProgress().Ratings()), 0)
}

func TestTheThirdMissEndsARush(t *testing.T) {
	r := newRig(t)
	r.startRush()
	for range puzzle.RushMisses {
		apptest.Equal(t, "running", r.Item("Stop the rush") != nil, true)
		r.inRush(func() { r.tryPoint(r.wrongPoint()) })
	}
	apptest.Equal(t, "the result", r.Shown.Lesson.Task, view.Say(view.Info, "The rush is over", "Solved: 0"))
}

func (r rig) wrongPoint() core.Point {
	attempt := r.attempt()
	board := attempt.Position().Board
	for p := range board.Points() {
		if _, verdict, _ := attempt.Try(r.T.Context(), p); verdict.Ruling.Wrong() {
			return p
		}
	}
	r.T.Fatal("no move is wrong")
	return core.Point{}
}

func TestRenjuComesOnlyToSomeoneWhoHasMetIt(t *testing.T) {
	for name, meet := range map[string]func(rig){
		"asked":   func(r rig) { r.Menu("Any rule") },
		"learned": func(r rig) { r.App.Progress.Save(puzzle.Finished(puzzle.LessonFouls)) },
		"played long ago": func(r rig) {
			old := library.Entry{Owner: r.App.Profiles.Current().ID}
			old.Rules, old.Moves = core.Rules{Size: 15, Line: 5, Variant: core.Renju}, 9
			r.App.Profiles.CatchUp([]library.Entry{old})
		},
		"played": func(r rig) {
			r.Escape()
			setup := r.App.Prefs.Game.Setup()
			setup.Rules.Variant = core.Renju
			r.Changes(func() { r.Doc().Session.NewGame(setup) })
			apptest.Equal(r.T, "met before a move", r.App.Progress.MetRenju(), false)
			r.PlayOut("h8")
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			renjuComes := func() (came bool) {
				r.openPuzzles()
				for range 40 {
					came = came || r.attempt().Position().Rules.Variant == core.Renju
					r.Menu("Next puzzle")
				}
				return came || slices.ContainsFunc(r.Shown.Lesson.Rows, func(row view.Task) bool { return row.Title == "Forbidden-point trap" })
			}
			apptest.Equal(t, "before", renjuComes(), false)
			apptest.Equal(t, "the rule shown", r.Item("Freestyle").Checked, true)
			meet(r)
			apptest.Equal(t, "stored", r.storedProgress().MetRenju(), true)
			apptest.Equal(t, "after", renjuComes() && r.Item("Any rule").Checked, true)
		})
	}
}

func TestHiddenRatingsShowNowhere(t *testing.T) {
	r := newRig(t)
	r.App.Profiles.Current().HideRatings = true
	r.openPuzzles()
	r.solve()
	shown := r.Shown.Lesson
	apptest.Equal(t, "the card", [2]string{shown.Card.Status, shown.Card.Figure}, [2]string{"Solved", "1"})
	apptest.Equal(t, "a figure in the subject", strings.ContainsAny(shown.Subject, "0123456789"), false)
}
