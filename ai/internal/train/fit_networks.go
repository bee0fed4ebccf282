package train

import (
	"context"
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
	situation uint16
	hasChance bool
	chance    float32
	logit     float32 // what the tables say
}

type netPoint struct {
	lines [4]network.Line
	rank  int16 // by the tables
}

type netSamples struct{ training, heldOut []netSample }

var roleNames = [eval.RoleCount]string{eval.Plain: "network", eval.RenjuBlack: "Renju Black's network", eval.RenjuWhite: "Renju White's network"}

// fitNetworks starts Renju's from the plain one, which has had more games.
func (f *fitter) fitNetworks(ctx context.Context) error {
	samples, plain := f.netSamples(), newNet(f.random)
	for role := range eval.RoleCount {
		n, rate := plain, float32(learningRate)
		if role != eval.Plain {
			n, rate = plain.clone(), rate/3
		}
		all, done := samples[role].training, 0
		for epoch := range f.Epochs {
			if err := ctx.Err(); err != nil {
				return err
			} else if len(all) == 0 || len(samples[role].heldOut) == 0 {
				break
			}
			f.random.Shuffle(len(all), func(i, k int) { all[i], all[k] = all[k], all[i] })
			for batch := range slices.Chunk(all, batchSize) {
				for i := range batch {
					n.learn(&batch[i])
				}
				n.step(rate * (1 - float32(done)/float32(f.Epochs*len(all))))
				done += len(batch)
			}
			report := Report{Part: roleNames[role], Epoch: epoch + 1, Epochs: f.Epochs, Positions: len(all)}
			report.Value, report.Order = n.meanLosses(samples[role].heldOut)
			f.Progress(report)
		}
		n.export(&f.weights[role].Network)
	}
	return nil
}

func (f *fitter) netSamples() (samples [eval.RoleCount]netSamples) {
	models := map[core.Rules]*eval.Model{}
	modelFor := func(rules core.Rules) *eval.Model {
		if models[rules] == nil {
			models[rules] = f.weights.Model(rules)
		}
		return models[rules]
	}
	blank, fields := network.New(new(network.Weights)), new([2]network.Field)
	var loaded core.Rules
	f.eachLesson(modelFor, func(l lesson, held bool) {
		if l.rules != loaded {
			start := core.NewPosition(l.rules, core.Black)
			fields[pattern.Black].Load(blank, &start, pattern.Black)
			fields[pattern.White].Load(blank, &start, pattern.White)
			loaded = l.rules
		}
		list := &samples[l.role()].training
		if held {
			list = &samples[l.role()].heldOut
		}
		*list = append(*list, l.netSample(modelFor(l.rules), &fields[l.board.ToMove()]))
	})
	return samples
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
		points: slices.Clone(points), moves: uint16(len(l.moves)), situation: uint16(situation),
		hasChance: l.hasChance, chance: l.chance, logit: float32(model.Value(l.board, situation)) / (eval.OddsScore * eval.ValueUnit),
	}
}
