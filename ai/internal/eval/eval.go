// Package eval says what patterns are worth, to a position and to the order of its moves.
package eval

import (
	"math"
	"sync"

	"gomoku/ai/internal/network"
	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

// Model is the weights for one rule, laid out for the search.
type Model struct {
	grades     [2]*pattern.Grades
	situations [2]*[Situations]int16
	closeness  [2][2]closeness // by side, then as in Tables
	networks   [2]func() *network.Network
}

// closeness holds a rank's bonus by the difference of two cells.
type closeness [pattern.CellCount]int8

// between returns the bonus of c after a move on from.
func (t *closeness) between(from, c pattern.Cell) int { return int(t[(c-from)%pattern.CellCount]) }

// Model lays the weights out for rules.
func (w *Weights) Model(rules core.Rules) *Model {
	// restRank leaves room below for the ranks of points that are worse than an untouched one.
	const restRank = 40
	m := new(Model)
	for side := range pattern.White + 1 {
		role := &w[RoleOf(rules, side)].Tables
		m.situations[side] = &role.Situation
		for which, bonus := range role.Closeness {
			for dy := -offsetReach; dy <= offsetReach; dy++ {
				for dx := -offsetReach; dx <= offsetReach; dx++ {
					difference := pattern.CellOf(core.Point{X: dx, Y: dy}) % pattern.CellCount
					m.closeness[side][which][difference] = int8(min(max(bonus[Offset(dx, dy)]-bonus[0], math.MinInt8), math.MaxInt8))
				}
			}
		}
		if side == pattern.White && rules.Variant != core.Renju {
			m.grades[side], m.networks[side] = m.grades[pattern.Black], m.networks[pattern.Black]
			break
		}
		m.networks[side] = sync.OnceValue(func() *network.Network { return network.New(&w[RoleOf(rules, side)].Network) })
		rank := func(table *[Combinations]int16, i int, threat pattern.Threat) uint8 {
			if threat == pattern.Five { // never a matter of choice, so never fitted
				return math.MaxUint8
			}
			return uint8(min(max(table[i]+restRank, 0), math.MaxUint8-1))
		}
		m.grades[side] = pattern.NewGrades(pattern.BanOf(rules, side), func(shapes [4]pattern.Shape, threat pattern.Threat) pattern.Grade {
			i := Combination(shapes)
			return pattern.Grade{
				Mover: role.Mover[i], Waiter: role.Waiter[i],
				Attack: rank(&role.Attack, i, threat), Defence: rank(&role.Defence, i, threat),
			}
		})
	}
	return m
}

// Grades returns the tables to load a board with.
func (m *Model) Grades() [2]*pattern.Grades { return m.grades }

// Value is the tables' estimate for the side to move, in steps of which ValueUnit make a score.
func (m *Model) Value(b *pattern.Board, situation int) int32 {
	return b.Balance() + int32(m.situations[b.ToMove()&1][situation%Situations])
}

// Rank is the tables' rank of a move, given the last one and the one before. Either may be NoCell.
func (m *Model) Rank(b *pattern.Board, c pattern.Cell, before [2]pattern.Cell) int {
	near := &m.closeness[b.ToMove()&1]
	return Priority(b, c) + near[0].between(before[0], c) + near[1].between(before[1], c)
}

// Priority says how promising an empty cell is for the side to move.
func Priority(b *pattern.Board, c pattern.Cell) int {
	return int(b.Grade(c, b.ToMove()).Attack) + int(b.Grade(c, b.ToMove().Other()).Defence)
}
