// Package review is the coach: it judges the moves of a game, one move or one
// try, and gives hints. It answers in typed values and words nothing.
//
// Every call searches on the caller's goroutine, so keep it off the UI thread.
// Calls may run at once. Searches are limited by nodes, so one build always
// gives the same answer. A cancelled call returns the context's error.
package review

import (
	"cmp"
	"context"
	"slices"

	"gomoku/core"
	"gomoku/core/game"
)

// DefaultNodes reviews 50 moves in well under ten seconds.
const DefaultNodes = 64_000

// Options steer Game. The zero value will do.
type Options struct {
	// Nodes is the usual search of one position. A doubtful move gets several.
	Nodes int64
	// Assume is the rule for an unjudged record: freestyle unless set.
	Assume core.Variant
	// Progress, unless nil, is called on the reviewing goroutine after each move.
	// The review runs from the last move to the first: the first pending moves
	// have Class 0 and no chance yet, and Start is set when pending is 0. A later
	// call may revise a move. The callee may keep the review.
	Progress func(partial *game.Review, pending int)
}

// Game reviews the line of a record that leads to end, usually record.End. The
// record must not change meanwhile. The error is the context's, the rules' if
// Assume does not fit the board, or a *game.NodeError.
func Game(ctx context.Context, record *game.Record, end game.NodeID, options Options) (*game.Review, error) {
	c, err := courseOf(record, end, options.Assume)
	if err != nil {
		return nil, err
	}
	r := newReviewer(newAnalyst(ctx, cmp.Or(max(0, options.Nodes), DefaultNodes)), c.turns)
	review := game.Review{Course: record.CourseTo(end), Variant: c.start.Rules.Variant, Moves: r.moves}
	// Backwards, because what was proven about a later position helps with an earlier one.
	for first := range slices.Backward(c.turns) {
		r.judgeFrom(first)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if first > 0 {
			options.report(review, first)
		}
	}
	review.Choices = r.judgeChoices(c.choices)
	r.proveDeciding()
	review.Start = r.look(c.start, r.nodes).blackWin()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	options.report(review, 0)
	return &review, nil
}

func (o *Options) report(review game.Review, pending int) {
	if o.Progress != nil {
		review.Moves = slices.Clone(review.Moves)
		o.Progress(&review, pending)
	}
}

// Positions returns the position before each move of the line that leads to
// end, in the order of Review.Moves and ready for Try. Pass Review.Variant as
// assume. It does not search.
func Positions(record *game.Record, end game.NodeID, assume core.Variant) ([]core.Position, error) {
	c, err := courseOf(record, end, assume)
	var positions []core.Position
	for _, t := range c.turns {
		positions = append(positions, t.before)
	}
	return positions, err
}
