package review

import (
	"cmp"
	"math"
	"slices"

	"gomoku/core"
	"gomoku/core/game"
)

// mostTurningPoints keeps the list short enough to read.
const mostTurningPoints = 6

// Accuracy rates a seat's play from 0 to 1. ok is false if it has no rated move, or the review is outdated.
func Accuracy(review *game.Review, seat core.Seat) (accuracy float64, ok bool) {
	moments := momentsOf(review, seat)
	var slips float64
	for _, m := range moments {
		slips += m.verdict().Slip
	}
	if len(moments) == 0 {
		return 0, false
	}
	kept := 1 - slips/float64(len(moments))
	return rounded(kept * kept), true
}

// TurningPoints returns the indexes in review.Moves of the few errors that
// mattered most, in the order of play. Inaccuracies are listed only if there is
// nothing worse. The deciding move is among them if it has a reason, and so is the one from which
// the loss is proven. If the game slipped away by small steps, that one is no error, and has ReasonAlreadyLost.
func TurningPoints(review *game.Review) []int {
	points := worst(review, func(*game.Judgement) bool { return true })
	decisive := []int{provenLoss(review), decidingMove(review)}
	for _, i := range decisive {
		if i >= 0 && !slices.Contains(points, i) {
			points = append(points, i)
		}
	}
	weight := func(i int) float64 {
		j := &review.Moves[i]
		switch {
		case slices.Contains(decisive, i):
			return math.Inf(1)
		case j.Class > game.ClassMistake:
			return j.Cost + mistakeCost // a proof teaches more than an estimate
		default:
			return j.Cost
		}
	}
	slices.SortStableFunc(points, func(a, b int) int { return cmp.Compare(weight(b), weight(a)) })
	points = points[:min(len(points), mostTurningPoints)]
	slices.Sort(points)
	return points
}

// decidingMove returns the index of the deciding move of a game that one colour has all but lost, or -1.
func decidingMove(review *game.Review) int {
	// After an opening rule a seat keeps its colour.
	for _, j := range review.Moves[max(0, len(review.Moves)-2):] {
		if m := deciding(review, j.Seat, j.Color); m.Move != nil && m.Move.Reason != 0 {
			return m.Number - 1
		}
	}
	return -1
}

// provenLoss returns the move from which a loss is proven and never undone, or -1.
func provenLoss(review *game.Review) int {
	decisive := -1
	for i, j := range review.Moves {
		if decisive >= 0 && chanceOf(review.Moves[decisive].Color, core.Black, j.BlackWin) > 1-promising {
			decisive = -1
		}
		lost := j.Class.IsError() && (!j.Lost || decisive < 0) && chanceOf(j.Color, core.Black, j.BlackWin) == 0
		if lost || decisive < 0 && j.Reason == game.ReasonAlreadyLost {
			decisive = i
		}
	}
	return decisive
}

// Mistakes returns the indexes in review.Moves of all that a seat should try
// again, in the order of play. Inaccuracies are listed only if there is nothing worse.
// A four left in a lost game is no exercise, and Try knows no opening rule.
func Mistakes(review *game.Review, seat core.Seat) []int {
	return worst(review, func(j *game.Judgement) bool {
		return j.Seat == seat && (!j.Lost || j.Reason != game.ReasonLeftFour) && WeaknessOf(j) != WeakOpening
	})
}

func worst(review *game.Review, wanted func(*game.Judgement) bool) []int {
	var grave, slight []int
	for i := range review.Moves {
		switch j := &review.Moves[i]; {
		case !j.Class.IsError() || !wanted(j):
		case j.Class == game.ClassInaccuracy:
			slight = append(slight, i)
		default:
			grave = append(grave, i)
		}
	}
	if len(grave) == 0 {
		return slight
	}
	return grave
}
