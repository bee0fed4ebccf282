package library

import (
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/review"
)

// Side is who played a colour, and how well.
type Side struct {
	Profile game.ProfileID // or empty
	// Reviewed says that a review of the whole game gave the rest.
	Reviewed bool
	Accuracy float64
	Mistakes map[review.Weakness]int
}

func sidesOf(record *game.Record, line []game.Step, state *game.State) (sides [2]Side) {
	if record.Study {
		return sides
	}
	reviewed := isReviewed(record, line, state.Moves)
	for i, color := range colors {
		seat, side := state.SeatOf(color), &sides[i]
		if side.Profile = record.ProfileIn(seat); side.Profile != "" && reviewed {
			side.Accuracy, side.Reviewed = review.Accuracy(record.Review, seat)
			side.Mistakes = review.Weaknesses(record.Review, seat)
		}
	}
	return sides
}

// HasReview reports whether a valid record has a review of its whole game that is fit to show.
func HasReview(record *game.Record) bool {
	line, state, _ := record.Line(record.End)
	return isReviewed(record, line, state.Moves) && !record.Review.Outdated
}

// isReviewed does not ask that the review saw a resignation or a flag fall.
func isReviewed(record *game.Record, line []game.Step, moves int) bool {
	if record.Review == nil || len(record.Review.Moves) != moves {
		return false
	}
	shared := record.Review.Course.Shared(record, line)
	return shared > 0 && line[shared-1].Number == moves
}

var colors = [2]core.Color{core.Black, core.White}

// SideOf returns the colour that a profile played, or Empty, and that side and the other.
func (e *Entry) SideOf(id game.ProfileID) (color core.Color, own, other Side) {
	for i, side := range e.Sides {
		if side.Profile == id {
			return colors[i], side, e.Sides[1-i]
		}
	}
	return core.Empty, own, other
}

// BelongsTo reports whether a profile owns the game, or played in it. A file that does not open is everyone's.
func (e *Entry) BelongsTo(id game.ProfileID) bool {
	color, _, _ := e.SideOf(id)
	return e.Err != nil || e.Owner == id || color != core.Empty
}

// FirstOutcome is how the game first ended on the board, if it has.
func (e *Entry) FirstOutcome() game.Outcome {
	switch {
	case e.PlayedOut && e.Person() != core.Empty:
		return game.WinFor(e.Person())
	case e.Stated || e.Study:
		return game.NoOutcome
	default:
		return e.Outcome
	}
}
