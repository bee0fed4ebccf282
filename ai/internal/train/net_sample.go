package train

import (
	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/network"
	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

// netSample is a lesson as a network sees it.
type netSample struct {
	// points start with the ranked moves, the best first. Other points that see no stone are left out.
	points    []netPoint
	side      int // in blocks
	moves     uint16
	shares    []float32 // as in lesson
	situation uint16
	hasChance bool
	chance    float32
	logit     float32 // what the tables say
}

type netPoint struct {
	lines        [network.Views]uint16
	count, block uint8 // of the lines that see a stone, which come first
	rank         int16 // by the tables
}

func (p *netPoint) see(t *aspectTable, windows *[network.Views]network.Window) {
	count := uint8(0)
	for _, window := range windows {
		line := t.lineOf[window]
		if p.lines[count] = line; line != noLine {
			count++
		}
	}
	p.count = count
}

func netSampler(models *eval.Models, role eval.Role) sampler[netSample] {
	blank := network.New(new(network.Weights)) // only the lines are asked for
	return sampler[netSample]{models, func() func(lesson) (netSample, bool) {
		fields, loaded := [2]*network.Field{{}, {}}, core.Rules{}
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
			return l.netSample(models.For(l.rules), fields[l.board.ToMove()]), true
		}
	}}
}

func (l lesson) netSample(model *eval.Model, field *network.Field) netSample {
	situation, before, rest := eval.Situation(l.board), l.board.LastMoves(), l.board.Empty()
	field.Follow(l.board.Path())
	size, table := l.rules.Size, aspects()
	points, count := make([]netPoint, size*size-len(l.board.Path())), 0
	next := func(c pattern.Cell) *netPoint {
		p := &points[count]
		p.see(table, field.Windows(c))
		p.block = field.Block(c)
		return p
	}
	for _, c := range l.moves {
		next(c).rank = int16(model.Rank(l.board, c, before))
		count++
		rest.Remove(c)
	}
	for c := range rest.All() {
		count += int(min(next(c).count, 1))
	}
	return netSample{
		points: points[:count], side: network.Blocks(l.rules.Size), moves: uint16(len(l.moves)), shares: l.shares, situation: uint16(situation),
		hasChance: l.hasChance, chance: l.chance, logit: float32(model.Value(l.board, situation)) / (eval.OddsScore * eval.ValueUnit),
	}
}
