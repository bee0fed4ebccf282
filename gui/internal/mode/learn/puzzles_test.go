package learn_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/mode/learn"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
	"gomoku/replay/puzzle"
)

// idlePoint is a corner that no stone is near.
func (r rig) idlePoint() core.Point {
	board := r.attempt().Position().Board
	distance := func(corner core.Point) int {
		least := board.Size()
		for q := range board.Points() {
			if !board.Free(q) {
				least = min(least, max(q.X-corner.X, corner.X-q.X, q.Y-corner.Y, corner.Y-q.Y))
			}
		}
		return least
	}
	far := board.Size() - 1
	return slices.MaxFunc([]core.Point{{}, {X: far}, {Y: far}, {X: far, Y: far}}, func(a, b core.Point) int { return distance(a) - distance(b) })
}

func TestEveryThemeCanBeChosenAndSolved(t *testing.T) {
	r := newRig(t)
	r.openPuzzles()
	r.Menu("Any rule")
	for _, theme := range puzzle.Themes() {
		name, before := r.App.Words.PuzzleTheme(theme), r.App.Progress.Rating()
		r.pickLearnRow(name)
		apptest.Equal(t, "the theme", r.attempt().Puzzle().Theme, theme)
		apptest.Equal(t, "named", name != "" && strings.HasPrefix(r.Shown.Lesson.Subject, name), true)
		r.solve()
		apptest.Equal(t, "the feedback", r.Banner().Title, "Solved!")
		rating, card := r.storedProgress().Rating(), r.Shown.Lesson.Card
		apptest.Equal(t, "the rating", card.Figure, strconv.Itoa(rating))
		apptest.Equal(t, "its change", card.Status, fmt.Sprintf("Your rating (+%d)", rating-before))
		_, row := r.learnRow(name)
		apptest.Equal(t, "counted", strings.HasPrefix(row.Figure, "1 / "), true)
	}
}

func TestAMistakeCountsOnceAndThePuzzleComesBack(t *testing.T) {
	r := newRig(t)
	r.openPuzzles()
	failed, before := r.attempt().Puzzle(), r.App.Progress.Rating()
	r.tryPoint(r.idlePoint())
	apptest.Equal(t, "missed", learn.Missed(r.Doc()), true)
	lowered := r.storedProgress().Rating()
	apptest.Equal(t, "lowered", lowered < before, true)
	r.Enter()
	r.solve()
	r.Menu("Try again")
	apptest.Equal(t, "the board", r.Shown.Board.Board, failed.Position.Board)
	r.solve()
	apptest.Equal(t, "the rating", r.storedProgress().Rating(), lowered)
	apptest.Equal(t, "the attempts", r.App.Progress.History(failed.ID).Attempts, 1)
	for others := 0; ; others++ {
		if r.Enter(); r.attempt().Puzzle().ID == failed.ID {
			apptest.Equal(t, "the puzzles in between", others, 5)
			return
		} else if others > 5 {
			t.Fatal("it did not come back")
		}
		r.solve()
	}
}

func TestHintsComeInTwoStepsAndTheSolutionIsTold(t *testing.T) {
	r := newRig(t)
	r.ownPuzzle(r.blackToMove("f8 g8 h8 i7 i6", "e8 g9 h7 f5 k5"))
	r.Menu("Hint")
	shown := r.Shown.Board
	apptest.Equal(t, "the idea", r.Banner().Title, "Make a four with the ringed stones")
	apptest.Equal(t, "rings and moves", [2]int{len(shown.Ringed), len(shown.Candidates)}, [2]int{3, 0})
	r.Menu("Hint")
	apptest.Equal(t, "the move", r.Banner().Title, "Play I8")
	r.Menu("Show the solution")
	apptest.Equal(t, "the first threat", r.Banner().Detail, "Black's I8 makes a four and an open three at once.\nWhite must block at J8.")
	apptest.Equal(t, "its stones", len(r.Shown.Board.Numbers), 2)
	r.Enter()
	apptest.Equal(t, "the second", strings.Contains(r.Banner().Detail, "open four"), true)
	r.Press(command.PageDown)
	apptest.Equal(t, "the five", len(r.Shown.Board.Won), 1)
	apptest.Equal(t, "solved", r.storedProgress().History(r.attempt().Puzzle().ID).Solved, 0)
}

func TestRefusedPointsAreNoMistake(t *testing.T) {
	r := newRig(t)
	position := r.blackToMove("f8 g8 h7 h6 c3 d3 e3", "a15 c15 e15 g15 i15 k15 m15")
	position.Rules.Variant = core.Renju
	r.ownPuzzle(position)
	apptest.Equal(t, "crossed out", slices.Contains(r.Shown.Board.Forbidden, r.Point("h8")), true)
	for typed, want := range map[string]string{
		"h8": "H8 is forbidden: a double three", "f8": "F8 is already taken", "z9": "Z9 is off the board", "?": "“?” is not a point",
	} {
		r.TypeLine(typed)
		apptest.Equal(t, typed, r.Banner().Title, want)
	}
	apptest.Equal(t, "the outcome", learn.Outcome(r.Doc()), puzzle.Pending)
}

func TestAPuzzleMoveCanNeedASecondClick(t *testing.T) {
	r := newRig(t, func(s *settings.Settings) { s.ConfirmMoves = true })
	r.ownPuzzle(r.blackToMove("f8 g8 h8 i8", "e8 a1 a3 a5"))
	r.tryPoint(r.Point("j8"))
	apptest.Equal(t, "the first click", r.Banner().Title, "Play J8?")
	r.tryPoint(r.Point("j8"))
	apptest.Equal(t, "the second", r.Banner().Title, "Solved!")
}

func TestPassingOverPuzzlesCostsNothingAndKeepsToTheRule(t *testing.T) {
	r := newRig(t)
	r.openPuzzles()
	r.Menu("Renju")
	r.pickLearnRow("Double four")
	_, all := r.App.Progress.Tally(puzzle.Filter{Themes: []puzzle.Theme{puzzle.DoubleFour}, Variants: []core.Variant{core.Renju}})
	seen := map[puzzle.ID]bool{}
	for range all + 1 {
		apptest.Equal(t, "the rule", r.attempt().Position().Rules.Variant, core.Renju)
		seen[r.attempt().Puzzle().ID] = true
		r.Menu("Next puzzle")
	}
	apptest.Equal(t, "different puzzles", len(seen), all)
	apptest.Equal(t, "the rating", r.storedProgress().Rating(), puzzle.Progress{}.Rating())
	r.Menu("Freestyle")
	r.pickLearnRow("Forbidden-point trap")
	apptest.Equal(t, "a theme of Renju alone", r.attempt().Puzzle().Theme, puzzle.FoulTrap)
}

func TestAnOwnPuzzleOfAnyBoardIsSolvedAndRemoved(t *testing.T) {
	r := newRig(t)
	position := core.NewPosition(core.TicTacToe(), core.Black)
	for name := range strings.FieldsSeq("b2 b3 a1 c3 a3 a2") {
		if err := position.Play(r.Point(name)); err != nil {
			t.Fatal(err)
		}
	}
	r.ownPuzzle(position)
	apptest.Equal(t, "the side", r.Shown.Lesson.Card.Name, "You play X")
	r.pickLearnRow("From your games")
	r.solve()
	r.Menu("Remove from my puzzles")
	apptest.Equal(t, "stored", len(r.storedProgress().Own()), 0)
	r.tryPoint(r.Point("a1"))
	r.Press("F2", "F3")
	r.Enter()
	apptest.Equal(t, "the task", r.Shown.Lesson.Task.Title, "No puzzles from your games yet")
	r.Menu("Next theme")
	apptest.Equal(t, "the next theme", r.attempt().Puzzle().Theme, puzzle.MakeFive)
}

func TestPuzzlesGoOnWhenProgressCannotBeSaved(t *testing.T) {
	r := newRig(t)
	// A folder in the lock file's place stops even an administrator.
	obstacle := filepath.Join(r.App.DataDir, "progress.lock", "in the way")
	if err := os.MkdirAll(obstacle, 0o700); err != nil {
		t.Fatal(err)
	}
	r.openPuzzles()
	troubled := func() bool { return r.Shown.Lesson.Trouble != view.Message{} }
	first := r.attempt().Puzzle().ID
	r.solve()
	r.Await("the warning", troubled)
	apptest.Equal(t, "the warning", r.Shown.Lesson.Trouble.Title, "Your progress is not being saved")
	apptest.Equal(t, "the system's own words", strings.Contains(r.Shown.Lesson.Trouble.Detail, r.App.DataDir), false)
	r.Menu("Next puzzle")
	apptest.Equal(t, "another puzzle", r.attempt().Puzzle().ID != first, true)

	if err := os.RemoveAll(filepath.Dir(obstacle)); err != nil {
		t.Fatal(err)
	}
	r.solve()
	r.Await("the warning to go", func() bool { return !troubled() })
}

func TestADamagedProgressFileIsNamed(t *testing.T) {
	r := newRig(t)
	if err := os.MkdirAll(r.App.DataDir, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(r.App.DataDir, "progress.json"), []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	r.openPuzzles()
	r.solve()
	r.openCourse()
	r.storedProgress()
	if got := r.Shown.Lesson.Trouble; !strings.Contains(got.Detail, "progress.json.damaged-1") {
		t.Errorf("the warning is %+v", got)
	}
}

func TestTheChoiceOfPuzzlesIsRemembered(t *testing.T) {
	r := newRig(t)
	r.openPuzzles()
	r.pickLearnRow(r.App.Words.PuzzleTheme(puzzle.FourThree))
	r.Menu("Renju")
	r.Relaunch("")
	r.openPuzzles()
	set := r.attempt().Puzzle()
	apptest.Equal(t, "the theme", set.Theme, puzzle.FourThree)
	apptest.Equal(t, "the rule", set.Position.Rules.Variant, core.Renju)
}

func TestOnlyNewProvenWinsBecomePuzzles(t *testing.T) {
	r := newRig(t)
	three, four := r.blackToMove("g8 h8 i8", "a1 a3 a5"), r.blackToMove("f8 g8 h8 i8", "e8 a1 a3 a5")
	r.addMissedWins(three, r.blackToMove("h8", "a1"), three, four)
	r.Await("two puzzles", func() bool { return len(r.App.Progress.Own()) == 2 })
	own := r.storedProgress().Own()
	apptest.Equal(t, "the first", own[0].Position, three)
	apptest.Equal(t, "the second", own[1].Position, four)
}
