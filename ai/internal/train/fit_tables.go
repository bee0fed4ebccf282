package train

import (
	"context"
	"math/rand/v2"

	"gomoku/ai/internal/eval"
	"gomoku/core"
)

// tableEpochs is enough for so few weights.
const tableEpochs = 5

func (f *fitter) fitTables(ctx context.Context) error {
	training, heldOut := new(tableSamples), new(tableSamples)
	f.eachLesson(eval.For, func(l lesson, held bool) {
		if held {
			heldOut.add(l)
		} else {
			training.add(l)
		}
	})
	if len(heldOut.orders) == 0 || len(training.orders) == 0 {
		return ErrTooFewGames
	}
	values, orders := newTable(describeSituations), newTable(describeOffsets)
	for epoch := range tableEpochs {
		if err := ctx.Err(); err != nil {
			return err
		}
		pace := 1 - float32(epoch)/tableEpochs
		runEpoch(values, training.values, valueLoss, 0.002*pace*pace, 40, f.random)
		runEpoch(orders, training.orders, orderLoss, 0.03*pace*pace, 0.5, f.random)
		f.Progress(Report{
			Part: "tables", Epoch: epoch + 1, Epochs: tableEpochs, Positions: len(training.values),
			Value: meanLoss(values, heldOut.values, valueLoss), Order: meanLoss(orders, heldOut.orders, orderLoss),
		})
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

// loss returns a sample's loss, and adds its gradient to the table's.
type loss[S valueSample | orderSample] func(*table, S) float64

// runEpoch's prior is the weight of the pull towards zero against that of all the samples together.
func runEpoch[S valueSample | orderSample](t *table, all []S, measure loss[S], rate, prior float32, random *rand.Rand) {
	random.Shuffle(len(all), func(i, k int) { all[i], all[k] = all[k], all[i] })
	for i, sample := range all {
		if measure(t, sample); i%batchSize == batchSize-1 || i == len(all)-1 {
			t.step(rate, prior*batchSize/float32(len(all)))
		}
	}
}

func meanLoss[S valueSample | orderSample](t *table, all []S, measure loss[S]) float64 {
	var sum float64
	for _, sample := range all {
		sum += measure(t, sample)
	}
	clear(t.gradients[:])
	return sum / float64(len(all))
}

func valueLoss(t *table, s valueSample) float64 {
	var sum float32
	for _, term := range s.terms {
		sum += float32(term.count) * t.weights[term.index]
	}
	loss, gradient := crossEntropy(sum, s.chance)
	for _, term := range s.terms {
		t.gradients[term.index] += float32(term.count) * gradient
	}
	return loss
}

func orderLoss(t *table, s orderSample) float64 {
	var buffer [core.MaxSize * core.MaxSize]float32
	logits := buffer[:len(s)]
	for i, move := range s {
		logits[i] = t.weights[move[0]] + t.weights[move[1]] + t.weights[move[2]] + t.weights[move[3]]
	}
	loss := firstIsBest(logits)
	for i, move := range s {
		for _, index := range move {
			t.gradients[index] += logits[i]
		}
	}
	return loss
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
