package review

import (
	"cmp"
	"slices"

	"gomoku/core"
	"gomoku/core/game"
)

// fighting is the chance from which a player is still in the game.
const fighting = 0.20

// Moment is one judged turn. Move or Choice is set, and neither in the zero value, which is no moment.
type Moment struct {
	// Number is the move's, from 1, or counts the moves before the choice.
	Number int
	Move   *game.Judgement
	Choice *game.Choice
}

// Found reports whether m is a moment.
func (m Moment) Found() bool { return m.Move != nil || m.Choice != nil }

// Reason returns the move's or the choice's.
func (m Moment) Reason() game.Reason { return m.verdict().Reason }

// Line returns the moves that show what was wrong.
func (m Moment) Line() []core.Point { return m.verdict().Shown() }

// Weakness returns what there is to practise, or zero.
func (m Moment) Weakness() Weakness {
	switch j := m.verdict(); {
	case m.Choice != nil && j.Class.IsError():
		return WeakOpening
	default:
		return WeaknessOf(j)
	}
}

// verdict gives a choice the form of a move's judgement.
func (m Moment) verdict() *game.Judgement {
	if c := m.Choice; c != nil {
		return &game.Judgement{Seat: c.Seat, Class: c.Class, BlackWin: c.BlackWin, Cost: c.Cost, Slip: slipOfCost(c.Cost), Reason: c.Reason, Line: c.Line}
	}
	return cmp.Or(m.Move, &game.Judgement{})
}

// momentsOf lists a seat's rated turns in the order of play.
func momentsOf(review *game.Review, seat core.Seat) (moments []Moment) {
	if review.Outdated {
		return nil
	}
	for i := range review.Moves {
		if j := &review.Moves[i]; j.Seat == seat && j.Class != 0 && !j.Unrated {
			moments = append(moments, Moment{Number: i + 1, Move: j})
		}
	}
	for i := range review.Choices {
		if c := &review.Choices[i]; c.Seat == seat {
			moments = append(moments, Moment{Number: c.Number, Choice: c})
		}
	}
	slices.SortStableFunc(moments, func(a, b Moment) int { return a.Number - b.Number })
	return moments
}

// deciding returns the last turn that the loser, who ends with color, took from a fighting chance.
// If it never had one, as White may not in freestyle, that is its first error or proven loss.
// There is none if the chance lasted to the end, as it may in a game lost on time.
func deciding(review *game.Review, loser core.Seat, color core.Color) (first Moment) {
	if chanceOf(color, core.Black, blackWinBefore(review, len(review.Moves))) >= fighting {
		return Moment{}
	}
	for _, m := range slices.Backward(momentsOf(review, loser)) {
		j := m.verdict()
		after := chanceOf(color, core.Black, j.BlackWin)
		before := after + j.Cost
		if m.Move != nil && m.Weakness() != WeakOpening {
			before = chanceOf(color, core.Black, blackWinBefore(review, m.Number-1))
		}
		if before >= fighting {
			return m
		}
		if j.Reason != 0 {
			first = m
		}
	}
	return first
}

func blackWinBefore(review *game.Review, index int) float64 {
	if index == 0 {
		return review.Start
	}
	return review.Moves[index-1].BlackWin
}

// LessonFor returns the one error that a seat should learn from, if it made any.
// An oversight that a beginner can see comes before a deeper one, then the deciding move, then the costliest.
func LessonFor(review *game.Review, seat core.Seat) Moment { return lessonOf(review, seat, Moment{}) }

func lessonOf(review *game.Review, seat core.Seat, decided Moment) (lesson Moment) {
	var most float64
	for _, m := range momentsOf(review, seat) {
		j, weakness := m.verdict(), m.Weakness()
		// The ranks lie further apart than any two costs.
		weight := 1 + j.Cost
		if weakness <= MissesFinish || j.Reason == game.ReasonFoul {
			weight += 4
		}
		if m == decided {
			weight += 2
		}
		if weakness != 0 && weight > most {
			lesson, most = m, weight
		}
	}
	return lesson
}

// slipOfCost is the Slip of a turn that is judged by its cost alone.
func slipOfCost(cost float64) float64 { return rounded(min(1, cost/(2*mistakeCost))) }
