package train

import (
	"slices"

	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/network"
	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

// netSample is a lesson as a network sees it.
type netSample struct {
	// points start with the ranked moves, the best first. Other points that see no stone are left out.
	points    []netPoint
	moves     uint16
	shares    []float32 // as in lesson
	situation uint16
	hasChance bool
	chance    float32
	logit     float32 // what the tables say
}

type netPoint struct {
	lines [4]network.Line
	rank  int16 // by the tables
}

func netSampler(models *eval.Models, role eval.Role) sampler[netSample] {
	blank := network.New(new(network.Weights)) // only the lines are asked for
	return sampler[netSample]{models, func() func(lesson) (netSample, bool) {
		fields, loaded := new([2]network.Field), core.Rules{}
		return func(l lesson) (netSample, bool) {
			if l.role() != role {
				return netSample{}, false
			}
			if l.rules != loaded {
				start := core.NewPosition(l.rules, core.Black)
				fields[pattern.Black].Load(blank, &start, pattern.Black)
				fields[pattern.White].Load(blank, &start, pattern.White)
				loaded = l.rules
			}
			return l.netSample(models.For(l.rules), &fields[l.board.ToMove()]), true
		}
	}}
}

func (l lesson) netSample(model *eval.Model, field *network.Field) netSample {
	situation, before, rest := eval.Situation(l.board), l.before(), l.board.Empty()
	field.Follow(l.board.Path())
	points := make([]netPoint, 0, 256)
	for _, c := range l.moves {
		points = append(points, netPoint{field.Lines(c), int16(model.Rank(l.board, c, before))})
		rest.Remove(c)
	}
	for c := range rest.All() {
		if lines := field.Lines(c); slices.ContainsFunc(lines[:], seesStone) {
			points = append(points, netPoint{lines: lines})
		}
	}
	return netSample{
		points: slices.Clone(points), moves: uint16(len(l.moves)), shares: l.shares, situation: uint16(situation),
		hasChance: l.hasChance, chance: l.chance, logit: float32(model.Value(l.board, situation)) / (eval.OddsScore * eval.ValueUnit),
	}
}
