package eval

import (
	"gomoku/ai/engine"
	"gomoku/ai/internal/network"
	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

// Limit bounds an estimate, well short of any forced result.
const Limit engine.Score = 6000

// HasNetwork reports whether the networks apply. They know lines of five only.
func HasNetwork(rules core.Rules) bool { return rules.Line == 5 }

// estimates remembers the latest ones, each under most of its position's hash. A deeper search meets them again.
type estimates [1 << 14]uint64

// Judge estimates the positions of one search, by the tables and the networks together.
type Judge struct {
	model  *Model
	fields [2]*network.Field // by the side to move
	deep   bool              // the networks apply
	cells  [core.MaxSize * core.MaxSize]pattern.Cell
	memory *estimates
	ranks  [core.MaxSize * core.MaxSize]int32
}

// Load starts from pos. Later calls take a board that was loaded with pos and the model's Grades.
func (j *Judge) Load(model *Model, pos *core.Position) {
	if j.model != model {
		j.memory = new(estimates)
	}
	if j.model, j.deep = model, HasNetwork(pos.Rules); !j.deep {
		return
	}
	if j.fields[0] == nil {
		j.fields = [2]*network.Field{{}, {}}
	}
	for side := range pattern.White + 1 {
		j.fields[side].Load(model.networks[side](), pos, side)
	}
}

func (j *Judge) field(b *pattern.Board) *network.Field {
	f := j.fields[b.ToMove()&1]
	f.Follow(b.Path())
	return f
}

// Evaluate estimates the position for the side to move.
func (j *Judge) Evaluate(b *pattern.Board) engine.Score {
	const scoreBits = 16
	slot, key := &j.memory[b.Hash()%uint64(len(j.memory))], b.Hash()>>scoreBits
	if *slot>>scoreBits != key {
		*slot = key<<scoreBits | uint64(uint16(j.estimate(b)))
	}
	return engine.Score(int16(*slot))
}

func (j *Judge) estimate(b *pattern.Board) engine.Score {
	situation := Situation(b)
	score := engine.Score(j.model.Value(b, situation) / ValueUnit)
	if j.deep {
		score += engine.Score(int64(j.field(b).Value(situation)) * OddsScore / (network.HiddenOne * network.ValueOne))
	}
	return min(max(score, -Limit), Limit)
}

// Rank lists a set of moves with their ranks, as Model.Rank counts them. The next call overwrites both.
func (j *Judge) Rank(b *pattern.Board, set *pattern.Set) (cells []pattern.Cell, ranks []int32) {
	cells, before := j.cells[:0], b.LastMoves()
	for c := range set.All() {
		cells = append(cells, c)
	}
	if ranks = j.ranks[:len(cells)]; j.deep {
		j.field(b).Rank(Situation(b), cells, ranks)
	} else {
		clear(ranks)
	}
	for i, c := range cells {
		ranks[i] = ranks[i]/(network.ActivationOne*network.HiddenOne/OddsRank) + int32(j.model.Rank(b, c, before))
	}
	return cells, ranks
}
