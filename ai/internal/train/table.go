package train

import (
	"math"

	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/pattern"
)

// table is a list of weights, each the sum of some factors. A rare combination
// shares most of its factors with common ones, so it gets a sensible weight too.
type table struct {
	factorsOf [tableSize][]int32
	factors   []factor
	ids       map[factorKey]int32

	weights   [tableSize]float32
	gradients [tableSize]float32
	steps     int
}

// factor is one fitted number, with Adam's running means.
type factor struct {
	value, gradient, mean, square float32
	decay                         float32
}

// factorKey names a factor. Those with the role anyRole serve all roles.
type factorKey struct {
	part part
	role eval.Role
	kind factorKind
	a, b int
}

const anyRole = eval.RoleCount

type factorKind uint8

const (
	single factorKind = iota
	pair
	whole
)

// part is a section of a table.
type part uint8

// A table has a section for each side's combinations, and one for the rest.
const (
	ours part = iota
	theirs
	extras
	partCount
)

const (
	partSize  = eval.Combinations
	tableSize = int(eval.RoleCount) * int(partCount) * partSize
)

func indexOf(role eval.Role, p part, i int) uint16 {
	return uint16((int(role)*int(partCount)+int(p))*partSize + i)
}

// newTable makes the sections of combinations. describe names the factors of the last section's weights.
func newTable(describe func(add func(i int, kind factorKind, a, b int))) *table {
	t := &table{ids: map[factorKey]int32{}}
	for role := range eval.RoleCount {
		adder := func(p part) func(int, factorKind, int, int) {
			return func(i int, kind factorKind, a, b int) {
				index := indexOf(role, p, i)
				t.factorsOf[index] = append(t.factorsOf[index], t.id(factorKey{p, anyRole, kind, a, b}))
				if role != eval.Plain {
					t.factorsOf[index] = append(t.factorsOf[index], t.id(factorKey{p, role, kind, a, b}))
				}
			}
		}
		describeCombinations(adder(ours))
		describeCombinations(adder(theirs))
		describe(adder(extras))
	}
	return t
}

func describeCombinations(add func(i int, kind factorKind, a, b int)) {
	for code := range 1 << 16 {
		s := pattern.Code(code).Shapes()
		if s[0] > s[1] || s[1] > s[2] || s[2] > s[3] {
			continue
		}
		i := eval.Combination(s)
		// A point with nothing near it has no factor and no value, so the weights serve any size of board.
		if s[0] != pattern.OpenOne || s[3] != pattern.OpenOne {
			add(i, whole, i, 0)
		}
		for k, shape := range s {
			if shape == pattern.OpenOne {
				continue
			}
			add(i, single, int(shape), 0)
			for _, weaker := range s[:k] {
				if weaker > pattern.OpenOne {
					add(i, pair, int(weaker), int(shape))
				}
			}
		}
	}
}

func (t *table) id(key factorKey) int32 {
	id, known := t.ids[key]
	if !known {
		id = int32(len(t.factors))
		t.ids[key] = id
		decay := [...]float32{single: 1, pair: 4, whole: 20}[key.kind]
		if key.role != anyRole {
			decay *= 3
		}
		t.factors = append(t.factors, factor{decay: decay})
	}
	return id
}

// step moves the factors against the gradients, by Adam, and clears those.
// prior is how hard the factors are pulled towards zero.
func (t *table) step(rate, prior float32) {
	const forgetMean, forgetSquare, floor = 0.9, 0.999, 1e-6
	for i, gradient := range &t.gradients {
		if gradient != 0 {
			for _, id := range t.factorsOf[i] {
				t.factors[id].gradient += gradient
			}
			t.gradients[i] = 0
		}
	}
	t.steps++
	rate *= float32(math.Sqrt(1-math.Pow(forgetSquare, float64(t.steps))) / (1 - math.Pow(forgetMean, float64(t.steps))))
	for i := range t.factors {
		f := &t.factors[i]
		gradient := f.gradient + prior*f.decay*f.value
		f.gradient = 0
		f.mean = forgetMean*f.mean + (1-forgetMean)*gradient
		f.square = forgetSquare*f.square + (1-forgetSquare)*gradient*gradient
		f.value -= rate * f.mean / (float32(math.Sqrt(float64(f.square))) + floor)
	}
	for i, ids := range &t.factorsOf {
		var sum float32
		for _, id := range ids {
			sum += t.factors[id].value
		}
		t.weights[i] = sum
	}
}

// export rounds a run of weights into whole units.
func (t *table) export(to []int16, from uint16, unit float64) {
	for i := range to {
		to[i] = int16(min(max(math.Round(float64(t.weights[int(from)+i])*unit), -16000), 16000))
	}
}
