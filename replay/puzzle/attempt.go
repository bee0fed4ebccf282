package puzzle

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"gomoku/core"
)

// Outcome is how an attempt counts. Once it is not Pending it no longer changes,
// though the player may go on trying.
type Outcome uint8

// The outcomes.
const (
	Pending Outcome = iota
	// Clean is a solution with no mistake and no hint.
	Clean
	// Hinted is a solution with no mistake, after being told what to look for.
	Hinted
	// Failed follows a wrong move, or being shown a move or the solution.
	Failed
)

// ErrFinished refuses a move in an attempt that is over.
var ErrFinished = errors.New("the puzzle is finished")

// Attempt is one go at a puzzle, in which the player is always to move. A call that
// advances it returns the new state and leaves the old one as it was.
type Attempt struct {
	puzzle   Puzzle
	position core.Position
	played   []core.Point
	// solution goes on from position, and is empty once the attempt is over.
	solution []core.Point
	outcome  Outcome
	// hinted covers the whole attempt, and hintedHere the present position.
	hinted, hintedHere bool
}

// Start sets a puzzle up. It does not search.
func Start(p Puzzle) Attempt {
	return Attempt{puzzle: p, position: p.Position, solution: p.solution}
}

// Puzzle returns what is being attempted.
func (a Attempt) Puzzle() Puzzle { return a.puzzle }

func (a Attempt) goal() Goal { return a.puzzle.Theme.Goal() }

// Position returns the board as it now stands. Its rules refuse fouls.
func (a Attempt) Position() core.Position { return a.position }

// Played lists both sides' moves since the puzzle's position, the player's first.
func (a Attempt) Played() []core.Point { return slices.Clone(a.played) }

// Finished reports whether the goal has been reached, or the solution shown.
func (a Attempt) Finished() bool { return len(a.solution) == 0 }

// Outcome returns how the attempt counts. Record it when it stops being Pending.
func (a Attempt) Outcome() Outcome { return a.outcome }

// Try judges a move within a fraction of a second, unless the puzzle is from Examine. A move that is Right or Solved is
// played, with the opponent's stubbornest answer; any other leaves the board as it was.
//
// An error changes nothing and is no mistake. It is ErrFinished, the context's, or
// core's reason for refusing the point, such as a *core.FoulError.
func (a Attempt) Try(ctx context.Context, move core.Point) (Attempt, Verdict, error) {
	if a.Finished() {
		return a, Verdict{}, ErrFinished
	}
	if err := a.position.Check(move); err != nil {
		return a, Verdict{}, err
	}
	var verdict Verdict
	var rest []core.Point
	if nodes := cmp.Or(a.puzzle.nodes, verdictNodes); a.goal() == Win {
		verdict, rest = judgeAttack(ctx, a.position, move, a.solution, nodes)
	} else {
		verdict, rest = judgeDefence(ctx, a.position, move, nodes)
	}
	if err := ctx.Err(); err != nil {
		return a, Verdict{}, err
	}
	switch {
	case verdict.Ruling.Wrong():
		a.settle(Failed)
	case verdict.Ruling != Undecided:
		a.advance(append([]core.Point{move}, verdict.Line...), rest)
	}
	if a.Finished() && a.hinted {
		a.settle(Hinted)
	} else if a.Finished() {
		a.settle(Clean)
	}
	return a, verdict, nil
}

// Solution gives the attempt up and plays a solution from the present position. It
// returns those moves too, both sides' and the player's first. It does not search.
func (a Attempt) Solution() (Attempt, []core.Point) {
	line := slices.Clone(a.solution)
	a.settle(Failed)
	a.advance(line, nil)
	return a, line
}

func (a *Attempt) advance(moves, solution []core.Point) {
	for _, move := range moves {
		a.position = after(a.position, move)
	}
	a.played, a.solution, a.hintedHere = slices.Concat(a.played, moves), solution, false
}

func (a *Attempt) settle(outcome Outcome) {
	if a.outcome == Pending {
		a.outcome = outcome
	}
}
