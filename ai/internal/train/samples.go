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

// orderSample is a position's moves, the best one first. Each is the sum of four entries.
type orderSample [][4]uint16

// tableSamples are lessons as the tables see them.
type tableSamples struct {
	values []valueSample
	orders []orderSample
	counts [tableSize]int16 // scratch
}

func (s *tableSamples) add(l lesson) {
	if l.hasChance {
		s.values = append(s.values, valueSample{s.terms(l), l.chance})
	}
	if l.moves != nil {
		s.orders = append(s.orders, l.order())
	}
}

func (s *tableSamples) terms(l lesson) []term {
	terms := append(make([]term, 0, 128), term{indexOf(l.role(), extras, eval.Situation(l.board)), 1})
	empty := l.board.Empty()
	for c := range empty.All() {
		for p, sign := range [2]int16{ours: 1, theirs: -1} {
			index := l.combination(c, part(p))
			if s.counts[index] += sign; s.counts[index] == sign {
				terms = append(terms, term{index: index})
			}
		}
	}
	for i := range terms[1:] {
		t := &terms[1+i]
		t.count, s.counts[t.index] = s.counts[t.index], 0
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

func (l lesson) order() orderSample {
	sample, before := make(orderSample, len(l.moves)), l.before()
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
