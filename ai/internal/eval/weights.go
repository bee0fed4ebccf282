package eval

import (
	"gomoku/ai/internal/network"
	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

// The units of the weights.
const (
	// OddsScore is the score that multiplies the odds of winning by e.
	OddsScore = 400
	// ValueUnit is how many steps of a value make one of a score. A position
	// sums hundreds of values, so they must be finer.
	ValueUnit = 8
	// OddsRank is the difference in rank that makes a move e times as likely to be best.
	OddsRank = 16
)

// Role is a side under a rule, as far as it plays differently.
type Role uint8

// The roles.
const (
	Plain Role = iota
	RenjuBlack
	RenjuWhite
	RoleCount
)

// RoleOf returns side's role under rules.
func RoleOf(rules core.Rules, side pattern.Side) Role {
	if rules.Variant == core.Renju {
		return RenjuBlack + Role(side)
	}
	return Plain
}

// Weights are all the fitted numbers. The network is fitted to what the tables leave.
type Weights [RoleCount]struct {
	Tables  Tables
	Network network.Weights
}

// Tables are the weights of patterns, which serve every length of line.
type Tables struct {
	// By Combination. See pattern.Grade.
	Mover, Waiter, Attack, Defence [Combinations]int16
	// Situation is added once, for the side to move.
	Situation [Situations]int16
	// Closeness ranks a move by its Offset from the last move, and from the one before.
	Closeness [2][Offsets]int16
}

// Combinations is the number of ways to pick four shapes, order aside.
const Combinations = 16 * 17 * 18 * 19 / 24

// Combination numbers four shapes, which must be sorted from the weakest.
func Combination(shapes [4]pattern.Shape) int {
	a, b, c, d := int(shapes[0]), int(shapes[1]), int(shapes[2]), int(shapes[3])
	return a + b*(b+1)/2 + c*(c+1)*(c+2)/6 + d*(d+1)*(d+2)*(d+3)/24
}

// Situations is the number of values of Situation.
const Situations = 1 << network.SituationBits

// Situation has a bit for each kind of threat that either side could make.
func Situation(b *pattern.Board) int {
	us, them := b.ToMove(), b.ToMove().Other()
	has := func(side pattern.Side, t pattern.Threat) int { return min(1, b.Count(side, t)) }
	return has(us, pattern.Three) | has(us, pattern.DoubleThree)<<1 | has(us, pattern.Four)<<2 |
		(has(us, pattern.FourPlus)|has(us, pattern.FourThree))<<3 |
		has(them, pattern.Three)<<4 | has(them, pattern.DoubleThree)<<5 | has(them, pattern.Four)<<6 |
		has(them, pattern.FourPlus)<<7 | has(them, pattern.FourThree)<<8 | has(them, pattern.Unstoppable)<<9
}

const offsetReach = 6

// Offsets is the number of values of Offset.
const Offsets = (offsetReach + 1) * (offsetReach + 2) / 2

// Offset numbers a step from one move to another, up to symmetry. It is 0 for a long one.
func Offset(dx, dy int) int {
	dx, dy = max(dx, -dx), max(dy, -dy)
	long, short := max(dx, dy), min(dx, dy)
	if long > offsetReach {
		return 0
	}
	return long*(long+1)/2 + short
}
