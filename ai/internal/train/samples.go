package train

import (
	"slices"

	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/pattern"
)

// valueSample is a position as a weighted sum of a table's entries.
type valueSample struct {
	terms  []term
	chance float32 // of winning, for the side to move
}

type term struct {
	index uint16
	count int16
}

// orderSample is a position's moves, as in lesson. Each is the sum of four entries.
type orderSample struct {
	moves  [][4]uint16
	shares []float32
}

// tableSample is a lesson as the tables see it. Either part may be empty.
type tableSample struct {
	value valueSample
	order orderSample
}

// tableSampler takes the default weights, since it asks the board only for shapes and threats.
var tableSampler = sampler[tableSample]{newConverter: func() func(lesson) (tableSample, bool) {
	counts := new(termCounts)
	return func(l lesson) (s tableSample, ok bool) {
		if l.hasChance {
			s.value = valueSample{counts.terms(l), l.chance}
		}
		s.order = orderSample{l.order(), l.shares}
		return s, true
	}
}}

// termCounts is scratch space, all zero between calls.
type termCounts [tableSize]int16

func (counts *termCounts) terms(l lesson) []term {
	terms := append(make([]term, 0, 128), term{indexOf(l.role(), extras, eval.Situation(l.board)), 1})
	empty := l.board.Empty()
	for c := range empty.All() {
		for p, sign := range [2]int16{ours: 1, theirs: -1} {
			index := l.combination(c, part(p))
			if counts[index] += sign; counts[index] == sign {
				terms = append(terms, term{index: index})
			}
		}
	}
	for i := range terms[1:] {
		t := &terms[1+i]
		t.count, counts[t.index] = counts[t.index], 0
	}
	return slices.Clone(terms)
}

func (l lesson) combination(c pattern.Cell, p part) uint16 {
	side := l.board.ToMove()
	if p == theirs {
		side = side.Other()
	}
	shapes := l.board.Code(c, side).Shapes()
	slices.Sort(shapes[:])
	return indexOf(eval.RoleOf(l.rules, side), p, eval.Combination(shapes))
}

func (l lesson) order() [][4]uint16 {
	sample, before := make([][4]uint16, len(l.moves)), l.board.LastMoves()
	for i, c := range l.moves {
		sample[i] = [4]uint16{l.combination(c, ours), l.combination(c, theirs)}
		for back, last := range before {
			offset := 0
			if from, to := last.Point(), c.Point(); last != pattern.NoCell {
				offset = eval.Offset(to.X-from.X, to.Y-from.Y)
			}
			sample[i][2+back] = indexOf(l.role(), extras, back*eval.Offsets+offset)
		}
	}
	return sample
}
