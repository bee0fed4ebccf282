package opener

import (
	"context"
	"slices"
	"time"

	"gomoku/ai/engine"
	"gomoku/ai/internal/book"
	"gomoku/ai/survey"
	"gomoku/core"
)

// judge weighs positions within the limits of one action.
type judge struct {
	ctx    context.Context
	engine engine.Engine
	book   *book.Book
	limits engine.Limits
}

// rated is a move with its worth to the player who chooses it.
type rated struct {
	point core.Point
	score engine.Score
}

func (j judge) share(parts int) judge {
	if j.limits.Nodes > 0 {
		j.limits.Nodes = max(1, j.limits.Nodes/int64(parts))
	}
	if j.limits.Time > 0 {
		j.limits.Time = max(1, j.limits.Time/time.Duration(parts))
	}
	return j
}

// value is the position's worth to the side to move. A failed search counts
// as level: any legal choice is better than none.
func (j judge) value(pos *core.Position) engine.Score {
	if known := j.known(pos); len(known) > 0 {
		return known[0].score
	}
	result, _ := j.engine.Search(j.ctx, engine.Request{Position: *pos, Limits: j.limits})
	return result.Score
}

// known lists the book's moves, the best first.
func (j judge) known(pos *core.Position) (moves []rated) {
	for _, move := range j.book.Moves(pos) {
		moves = append(moves, rated{move.Point, move.Score})
	}
	return moves
}

// best lists up to count moves for the side to move, the best first and no two of them symmetrical.
func (j judge) best(pos *core.Position, count int) (moves []rated) {
	if known := j.known(pos); len(known) >= count {
		return known[:count]
	}
	result, err := survey.Fifths(j.ctx, j.engine, engine.Request{Position: *pos, Limits: j.limits, Lines: count})
	if err != nil {
		return nil
	}
	for _, line := range append([]engine.Result{result}, result.Others...) {
		moves = append(moves, rated{line.Move, line.Score})
	}
	return moves
}

// fourths lists the moves that White has to be reckoned with, after three stones of Renju.
func (j judge) fourths(pos *core.Position, count int) []rated {
	if known := j.known(pos); len(known) > 0 {
		return known
	}
	return j.best(pos, count)
}

// worth says how much the player who has just moved likes a position.
type worth func(j judge, after *core.Position) engine.Score

func strength(j judge, after *core.Position) engine.Score { return -j.value(after) }

// rank rates legal points for the side to move, the best first.
func (j judge) rank(pos *core.Position, points []core.Point, rate worth) []rated {
	each, ranked := j.share(len(points)), make([]rated, len(points))
	for i, p := range points {
		ranked[i].point = p
		if after := *pos; j.ctx.Err() == nil && after.Play(p) == nil {
			ranked[i].score = rate(each, &after)
		}
	}
	slices.SortStableFunc(ranked, func(a, b rated) int { return int(b.score - a.score) })
	return ranked
}

func abs(s engine.Score) engine.Score { return max(s, -s) }
