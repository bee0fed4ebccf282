//go:build unported

package gui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/core"
	"gomoku/gui/internal/settings"
	"gomoku/replay/puzzle"
)

func (r *rig) solve(p *puzzles) {
	r.t.Helper()
	for !p.attempt.Finished() {
		_, line := p.attempt.Solution()
		r.tryPoint(line[0])
		if p.exercise.stage == stageMissed {
			r.t.Fatalf("%v was refused in %v", line[0], p.attempt.Puzzle())
		}
	}
}

// idlePoint is a corner that no stone is near.
func idlePoint(p *puzzles) core.Point {
	board := p.attempt.Position().Board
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

func (r *rig) ownPuzzle(position core.Position) *puzzles {
	r.t.Helper()
	r.addMissedWins(position)
	r.await("the puzzle", func() bool { return len(r.progress.Own()) == 1 })
	p := r.openPuzzles()
	equal(r.t, "the puzzle that comes first", p.attempt.Position(), position)
	return p
}

func TestEveryThemeCanBeChosenAndSolved(t *testing.T) {
	r := newRig(t)
	p := r.openPuzzles()
	for _, theme := range puzzle.Themes() {
		name, before := r.PuzzleTheme(theme), r.progress.Rating()
		r.pickLearnRow(name)
		equal(t, "the theme", p.attempt.Puzzle().Theme, theme)
		equal(t, "named", name != "" && strings.HasPrefix(r.learn.screen.subject.Text(), name), true)
		r.solve(p)
		equal(t, "the feedback", r.feedbackTitle(), "Solved!")
		rating, card := r.storedProgress().Rating(), r.learn.screen.card.Player()
		equal(t, "the rating", card.Figure, strconv.Itoa(rating))
		equal(t, "its change", card.Status, fmt.Sprintf("Your rating (+%d)", rating-before))
		_, row := r.learnRow(name)
		equal(t, "counted", strings.HasPrefix(row.Figure, "1 / "), true)
	}
}

func TestAMistakeCountsOnceAndThePuzzleComesBack(t *testing.T) {
	r := newRig(t)
	p := r.openPuzzles()
	failed, before := p.attempt.Puzzle(), r.progress.Rating()
	r.tryPoint(idlePoint(p))
	equal(t, "the stage", p.exercise.stage, stageMissed)
	lowered := r.storedProgress().Rating()
	equal(t, "lowered", lowered < before, true)
	r.press(fyne.KeyReturn)
	r.solve(p)
	r.menu("Try again")
	equal(t, "the board", r.exerciseView(&p.exercise).Board, failed.Position.Board)
	r.solve(p)
	equal(t, "the rating", r.storedProgress().Rating(), lowered)
	equal(t, "the attempts", r.progress.History(failed.ID).Attempts, 1)
	for others := 0; ; others++ {
		if r.press(fyne.KeyReturn); p.attempt.Puzzle().ID == failed.ID {
			equal(t, "the puzzles in between", others, 5)
			return
		} else if others > 5 {
			t.Fatal("it did not come back")
		}
		r.solve(p)
	}
}

func TestHintsComeInTwoStepsAndTheSolutionIsNumbered(t *testing.T) {
	r := newRig(t)
	p := r.ownPuzzle(r.blackToMove("f8 g8 h8 i7 i6", "e8 g9 h7 f5 k5"))
	r.menu("Hint")
	view := r.exerciseView(&p.exercise)
	equal(t, "the idea", r.feedbackTitle(), "Make a four with the ringed stones")
	equal(t, "rings and moves", [2]int{len(view.Ringed), len(view.Candidates)}, [2]int{3, 0})
	r.menu("Hint")
	equal(t, "the move", r.feedbackTitle(), "Play I8")
	r.menu("Show the solution")
	view = r.exerciseView(&p.exercise)
	equal(t, "the numbers", [3]int{view.Numbers[r.point("i8")], view.Numbers[r.point("j8")], len(view.Numbers)}, [3]int{1, 2, 5})
	r.press(fyne.KeyPageUp, fyne.KeyPageUp)
	equal(t, "the numbers two moves back", len(r.exerciseView(&p.exercise).Numbers), 3)
	equal(t, "solved", r.storedProgress().History(p.attempt.Puzzle().ID).Solved, 0)
}

func TestRefusedPointsAreNoMistake(t *testing.T) {
	r := newRig(t)
	position := r.blackToMove("f8 g8 h7 h6 c3 d3 e3", "a15 c15 e15 g15 i15 k15 m15")
	position.Rules.Variant = core.Renju
	p := r.ownPuzzle(position)
	equal(t, "crossed out", slices.Contains(r.exerciseView(&p.exercise).Forbidden, r.point("h8")), true)
	for typed, want := range map[string]string{
		"h8": "H8 is forbidden: a double three", "f8": "F8 is already taken", "z9": "Z9 is off the board", "?": "“?” is not a point",
	} {
		r.typeLine(typed)
		equal(t, typed, r.feedbackTitle(), want)
	}
	equal(t, "the outcome", p.outcome, puzzle.Pending)
}

func TestAPuzzleMoveCanNeedASecondClick(t *testing.T) {
	r := newRig(t, func(s *settings.Settings) { s.ConfirmMoves = true })
	r.ownPuzzle(r.blackToMove("f8 g8 h8 i8", "e8 a1 a3 a5"))
	r.tryPoint(r.point("j8"))
	equal(t, "the first click", r.feedbackTitle(), "Play J8?")
	r.tryPoint(r.point("j8"))
	equal(t, "the second", r.feedbackTitle(), "Solved!")
}

func TestPassingOverPuzzlesCostsNothingAndKeepsToTheRule(t *testing.T) {
	r := newRig(t)
	p := r.openPuzzles()
	r.learn.screen.rules.SetSelected("Renju")
	r.pickLearnRow("Double four")
	_, all := r.progress.Tally(p.filter(p.shelf()))
	seen := map[puzzle.ID]bool{}
	for range all + 1 {
		equal(t, "the rule", p.attempt.Position().Rules.Variant, core.Renju)
		seen[p.attempt.Puzzle().ID] = true
		r.menu("Next puzzle")
	}
	equal(t, "different puzzles", len(seen), all)
	equal(t, "the rating", r.storedProgress().Rating(), puzzle.Progress{}.Rating())
	r.menu("Freestyle")
	r.pickLearnRow("Forbidden-point trap")
	equal(t, "a theme of Renju alone", p.attempt.Puzzle().Theme, puzzle.FoulTrap)
}

func TestAnOwnPuzzleOfAnyBoardIsSolvedAndRemoved(t *testing.T) {
	r := newRig(t)
	position := core.NewPosition(core.TicTacToe(), core.Black)
	for name := range strings.FieldsSeq("b2 b3 a1 c3 a3 a2") {
		if err := position.Play(r.point(name)); err != nil {
			t.Fatal(err)
		}
	}
	p := r.ownPuzzle(position)
	equal(t, "the side", r.learn.screen.card.Player().Name, "You play X")
	r.pickLearnRow("From your games")
	r.solve(p)
	r.menu("Remove from my puzzles")
	equal(t, "stored", len(r.storedProgress().Own()), 0)
	r.tryPoint(r.point("a1"))
	r.press(fyne.KeyF2, fyne.KeyF3, fyne.KeyReturn)
	equal(t, "the task", r.learn.screen.task.Message().Title, "No puzzles from your games yet")
	r.menu("Next theme")
	equal(t, "the next theme", p.attempt.Puzzle().Theme, puzzle.MakeFive)
}

func TestPuzzlesGoOnWhenProgressCannotBeSaved(t *testing.T) {
	r := newRig(t)
	// A folder in the lock file's place stops even an administrator.
	obstacle := filepath.Join(r.dataDir, "progress.lock", "in the way")
	if err := os.MkdirAll(obstacle, 0o700); err != nil {
		t.Fatal(err)
	}
	p, trouble := r.openPuzzles(), r.learn.screen.trouble
	first := p.attempt.Puzzle().ID
	r.solve(p)
	r.await("the warning", trouble.Visible)
	equal(t, "the warning", trouble.Message().Title, "Your progress is not being saved")
	equal(t, "the system's own words", strings.Contains(trouble.Message().Detail, r.dataDir), false)
	r.menu("Next puzzle")
	equal(t, "another puzzle", p.attempt.Puzzle().ID != first, true)
	r.addMissedWins(r.blackToMove("g8 h8 i8", "a1 a3 a5"))
	r.await("the notice", func() bool { return r.feedbackTitle() == "A missed win could not be saved as a puzzle" })

	if err := os.RemoveAll(filepath.Dir(obstacle)); err != nil {
		t.Fatal(err)
	}
	r.solve(p)
	r.await("the warning to go", func() bool { return !trouble.Visible() })
}

func TestADamagedProgressFileIsNamed(t *testing.T) {
	r := newRig(t)
	if err := os.MkdirAll(r.dataDir, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(r.dataDir, "progress.json"), []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	r.solve(r.openPuzzles())
	r.storedProgress()
	if got := r.learn.screen.trouble.Message(); !strings.Contains(got.Detail, "progress.json.damaged-1") {
		t.Errorf("the warning is %+v", got)
	}
}

func TestTheChoiceOfPuzzlesIsRemembered(t *testing.T) {
	r := newRig(t)
	r.openPuzzles()
	r.learn.screen.list.OnPicked(slices.Index(shelves(), shelf{theme: puzzle.FourThree}))
	r.menu("Renju")
	r.relaunch("")
	set := r.openPuzzles().attempt.Puzzle()
	equal(t, "the theme", set.Theme, puzzle.FourThree)
	equal(t, "the rule", set.Position.Rules.Variant, core.Renju)
}
