package review

import (
	"cmp"
	"slices"

	"gomoku/core"
	"gomoku/core/game"
)

// Summary is what to remember of a game.
type Summary struct {
	// Result is how the line ends. It has a Winner and no Ending where only the file states one.
	Result core.Result
	// Loser is set if Decided: the seat that lost or, in an unfinished game, has under 20%.
	Loser   core.Seat
	Decided bool
	// Finish is the shape that won a game ended by a line, and FinishNumber the move that made it.
	// It is WinFive where a plain four was left unblocked, and never WinByFours or WinByThreats.
	Finish       game.WinKind
	FinishNumber int
	// Deciding is the loser's last turn from a chance of 20% or more, or if it never had one its first with a reason. It need not be an error.
	Deciding Moment
	// Lesson is the one thing that the loser should learn, or with no loser the gravest error of either seat.
	// For a loser who made no error, it is the move with ReasonAlreadyLost.
	Lesson Moment
	// Practise is the lesson's weakness.
	Practise Weakness
}

// Summarize sums up the finished review of the line that leads to end. It does
// not search. The error is that of Positions.
func Summarize(review *game.Review, record *game.Record, end game.NodeID) (Summary, error) {
	c, err := courseOf(record, end, review.Variant)
	if err != nil {
		return Summary{}, err
	}
	turns, state := c.turns, c.end
	s := Summary{Result: state.Result}
	if last := slices.IndexFunc(turns, func(t turn) bool { return after(t.before, t.action).Result.Over() }); last >= 0 {
		if result := after(turns[last].before, turns[last].action).Result; !s.Result.Over() || s.Result == result {
			s.Result = result
			s.Finish, s.FinishNumber = finishOf(turns[:last+1], result)
		}
	}
	stated := game.NoOutcome
	if !s.Result.Over() && end == record.MainEnd() {
		stated = record.Info.Stated
	}
	loser := s.Result.Winner.Other()
	for _, color := range []core.Color{core.Black, core.White} {
		switch {
		case s.Result.Over():
		case stated == game.WinFor(color.Other()):
			s.Result.Winner, loser = color.Other(), color
		case stated == game.NoOutcome && chanceOf(color, core.Black, blackWinBefore(review, len(review.Moves))) < fighting:
			loser = color
		}
	}
	if s.Decided = loser != core.Empty; s.Decided {
		s.Loser = state.SeatOf(loser)
		s.Deciding = deciding(review, s.Loser, loser)
		s.Lesson = cmp.Or(lessonOf(review, s.Loser, s.Deciding), firstLost(review, s.Loser))
	} else if s.Lesson = LessonFor(review, core.SeatA); LessonFor(review, core.SeatB).verdict().Cost >= s.Lesson.verdict().Cost {
		s.Lesson = LessonFor(review, core.SeatB)
	}
	if s.Lesson.Found() {
		s.Practise = cmp.Or(s.Lesson.Weakness(), AllowsWins)
	}
	return s, nil
}

// firstLost returns the move from which a game that slipped away without an error is proven lost.
func firstLost(review *game.Review, loser core.Seat) Moment {
	if i := provenLoss(review); i >= 0 && review.Moves[i].Seat == loser && !review.Outdated {
		return Moment{Number: i + 1, Move: &review.Moves[i]}
	}
	return Moment{}
}

// finishOf names the shape behind the five that the last of turns makes.
func finishOf(turns []turn, result core.Result) (game.WinKind, int) {
	five := len(turns) - 1
	if result.Ending != core.ByLine {
		return 0, 0
	}
	made := func(i int) (pos core.Position, fours, threes []core.Threat) {
		if i < 0 || !turns[i].action.PutsStone() || turns[i].before.ToMove != result.Winner {
			return pos, nil, nil
		}
		pos = after(turns[i].before, turns[i].action)
		return pos, threatsThrough(&pos, turns[i].action.Point, core.Four), threatsThrough(&pos, turns[i].action.Point, core.OpenThree)
	}
	pos, fours, _ := made(five - 2)
	allowed, forbidden := pos.Blocks()
	switch {
	case len(fours) == 0 || len(allowed) > 0:
		return game.WinFive, five + 1
	case len(forbidden) > 0:
		return game.WinForbiddenBlock, five - 1
	case !slices.ContainsFunc(fours, isOpen):
		return game.WinDoubleFour, five - 1
	}
	_, earlierFours, threes := made(five - 4)
	grew := slices.ContainsFunc(threes, func(t core.Threat) bool { return slices.Contains(t.Gains, turns[five-2].action.Point) })
	switch {
	case grew && len(earlierFours) > 0:
		return game.WinFourThree, five - 3
	case grew && len(threes) > 1:
		return game.WinDoubleThree, five - 3
	default:
		return game.WinOpenFour, five - 1
	}
}
