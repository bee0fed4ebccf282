// Package classic holds the three opponents that do not search. They ask core
// what is legal and what wins, so they play under any rules.
package classic

import (
	"context"
	"math/rand/v2"
	"slices"

	"gomoku/ai/engine"
	"gomoku/core"
)

// Opponent plays one of the points that its style likes best, at random.
type Opponent struct {
	// favourites narrows the legal points, of which there is at least one.
	favourites func(pos *core.Position, legal []core.Point) []core.Point
	random     *rand.Rand
}

// NewRandom returns the opponent that plays any legal point.
func NewRandom(random *rand.Rand) *Opponent {
	return &Opponent{func(_ *core.Position, legal []core.Point) []core.Point { return legal }, random}
}

// NewBlocker returns the opponent that plays at the ends of long runs.
func NewBlocker(random *rand.Rand) *Opponent { return &Opponent{careful(blockerScore), random} }

// NewTable returns the opponent that scores each point from a table of shapes.
func NewTable(random *rand.Rand) *Opponent { return &Opponent{careful(tableScore), random} }

// Search answers at once, so it needs no limits.
func (o *Opponent) Search(_ context.Context, request engine.Request) (engine.Result, error) {
	pos := &request.Position
	legal := slices.DeleteFunc(slices.Collect(pos.Board.Points()), func(p core.Point) bool {
		return pos.Check(p) != nil || slices.Contains(request.Barred, p)
	})
	if len(legal) == 0 {
		return engine.Result{}, engine.ErrNoMove
	}
	choice := o.favourites(pos, legal)
	move := choice[o.random.IntN(len(choice))]
	return engine.Result{Move: move, Line: []core.Point{move}}, nil
}

// careful makes a style that wins if it can, blocks if it must, and otherwise follows score.
func careful(score func(*core.Position, core.Point) int) func(*core.Position, []core.Point) []core.Point {
	return func(pos *core.Position, legal []core.Point) []core.Point {
		if centre := pos.Rules.Centre(); pos.Board.Stones() == 0 && slices.Contains(legal, centre) {
			return []core.Point{centre}
		}
		for _, c := range []core.Color{pos.ToMove, pos.ToMove.Other()} {
			wins := slices.DeleteFunc(slices.Clone(legal), func(p core.Point) bool { return !pos.Wins(p, c) })
			if len(wins) > 0 {
				return wins
			}
		}
		var best []core.Point
		highest := 0
		for _, p := range legal {
			switch s := score(pos, p); {
			case s > highest:
				highest, best = s, append(best[:0], p)
			case s == highest:
				best = append(best, p)
			}
		}
		return best
	}
}

// runFrom counts the stones of p's colour from p on, in steps of way (1 or -1) along d.
func runFrom(board *core.Board, p core.Point, d core.Direction, way int) int {
	c, length := board.At(p), 0
	for c != core.Empty && board.At(p.Step(d, way*length)) == c {
		length++
	}
	return length
}
