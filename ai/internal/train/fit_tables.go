package train

import (
	"context"
	"slices"

	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/parallel"
	"gomoku/core"
)

const (
	// tableEpochs is enough for so few weights.
	tableEpochs    = 5
	tableBatchSize = 1024
)

func (f *fitter) fitTables(ctx context.Context) error {
	values, orders := newTable(describeSituations), newTable(describeOffsets)
	for epoch := range tableEpochs {
		pace, positions := 1-float32(epoch)/tableEpochs, 0
		err := tableSampler.stream(ctx, f.corpus.training, f.random, func(part chunk[tableSample]) {
			positions += len(part.samples)
			fits := [...]func(){
				func() { values.learn(part, valueLoss, 0.002*pace*pace, 40) },
				func() { orders.learn(part, orderLoss, 0.03*pace*pace, 0.5) },
			}
			parallel.Each(len(fits), func(i int) { fits[i]() })
		})
		if err != nil {
			return err
		}
		var got losses
		err = tableSampler.stream(ctx, f.corpus.heldOut, nil, func(part chunk[tableSample]) {
			values.measure(part.samples, valueLoss, &got.value)
			orders.measure(part.samples, orderLoss, &got.order)
		})
		if err != nil {
			return err
		}
		if positions == 0 || got.order.count == 0 {
			return ErrTooFewGames
		}
		f.Progress(Report{Part: "tables", Epoch: epoch + 1, Epochs: tableEpochs, Positions: positions, Value: got.value.mean(), Order: got.order.mean()})
	}
	exportTables(values, orders, f.weights)
	return nil
}

func describeSituations(add func(i int, kind factorKind, a, b int)) {
	for situation := range eval.Situations {
		add(situation, single, 0, 0)
		for bit := 1; bit <= situation; bit *= 2 {
			for other := 1; other <= bit && situation&bit != 0; other *= 2 {
				if situation&other != 0 {
					add(situation, single, bit, other)
				}
			}
		}
	}
}

func describeOffsets(add func(i int, kind factorKind, a, b int)) {
	for i := range 2 * eval.Offsets {
		add(i, single, i, 0)
	}
}

// loss returns a sample's loss, and adds its gradient to the table's. count is 0 if the sample has nothing for this table.
type loss func(*table, *tableSample) (loss float64, count int)

// learn's prior is the weight of the pull towards zero against that of all the chunks together.
func (t *table) learn(part chunk[tableSample], lossOf loss, rate, prior float32) {
	for batch := range slices.Chunk(part.samples, tableBatchSize) {
		for i := range batch {
			lossOf(t, &batch[i])
		}
		t.step(rate, prior*(part.to-part.from)*float32(len(batch))/float32(len(part.samples)))
	}
}

func (t *table) measure(samples []tableSample, lossOf loss, sum *average) {
	for i := range samples {
		sum.add(lossOf(t, &samples[i]))
	}
	clear(t.gradients[:])
}

func valueLoss(t *table, sample *tableSample) (float64, int) {
	s := sample.value
	if len(s.terms) == 0 {
		return 0, 0
	}
	var sum float32
	for _, term := range s.terms {
		sum += float32(term.count) * t.weights[term.index]
	}
	loss, gradient := crossEntropy(sum, s.chance)
	for _, term := range s.terms {
		t.gradients[term.index] += float32(term.count) * gradient
	}
	return loss, 1
}

func orderLoss(t *table, sample *tableSample) (float64, int) {
	s := sample.order.moves
	if len(s) == 0 {
		return 0, 0
	}
	var buffer [core.MaxSize * core.MaxSize]float32
	logits := buffer[:len(s)]
	for i, move := range s {
		logits[i] = t.weights[move[0]] + t.weights[move[1]] + t.weights[move[2]] + t.weights[move[3]]
	}
	loss := choiceLoss(logits, sample.order.shares)
	for i, move := range s {
		for _, index := range move {
			t.gradients[index] += logits[i]
		}
	}
	return loss, 1
}

func exportTables(values, orders *table, weights *eval.Weights) {
	const valueUnit = eval.OddsScore * eval.ValueUnit
	for role := range eval.RoleCount {
		w := &weights[role].Tables
		values.export(w.Mover[:], indexOf(role, ours, 0), valueUnit)
		values.export(w.Waiter[:], indexOf(role, theirs, 0), valueUnit)
		values.export(w.Situation[:], indexOf(role, extras, 0), valueUnit)
		orders.export(w.Attack[:], indexOf(role, ours, 0), eval.OddsRank)
		orders.export(w.Defence[:], indexOf(role, theirs, 0), eval.OddsRank)
		for back := range w.Closeness {
			orders.export(w.Closeness[back][:], indexOf(role, extras, back*eval.Offsets), eval.OddsRank)
		}
	}
}
