package train

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"

	"gomoku/ai/internal/eval"
	"gomoku/core"
)

// Options steer a fit.
type Options struct {
	Epochs int
	Seed   uint64
	// Progress is told the losses after each epoch.
	Progress func(Report)
}

// Report gives mean cross-entropies on the games that were held out.
type Report struct {
	Epoch, Positions int
	Value, Order     float64
}

// ErrTooFewGames is returned when there is nothing to fit or to hold out.
var ErrTooFewGames = errors.New("too few games to train on")

const (
	holdOutOneIn = 20
	batchSize    = 1024
)

// Fit returns weights for games. The same games and seed give the same weights.
func Fit(ctx context.Context, games []Game, options Options) (*eval.Weights, error) {
	var training, heldOut samples
	for i, game := range games {
		if i%holdOutOneIn == 0 {
			heldOut.add(game)
		} else {
			training.add(game)
		}
	}
	if len(heldOut.orders) == 0 || len(training.orders) == 0 {
		return nil, ErrTooFewGames
	}
	values, orders := newTable(describeSituations), newTable(describeOffsets)
	random := rand.New(rand.NewPCG(options.Seed, 0))
	for epoch := range options.Epochs {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		pace := float32(1 - float64(epoch)/float64(options.Epochs))
		runEpoch(values, training.values, valueLoss, 0.002*pace*pace, 40, random)
		runEpoch(orders, training.orders, orderLoss, 0.03*pace*pace, 0.5, random)
		options.Progress(Report{
			Epoch: epoch + 1, Positions: len(training.values),
			Value: meanLoss(values, heldOut.values, valueLoss), Order: meanLoss(orders, heldOut.orders, orderLoss),
		})
	}
	return export(values, orders), nil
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
	clear(t.gradients)
	return sum / float64(len(all))
}

func valueLoss(t *table, s valueSample) float64 {
	var sum float32
	for _, term := range s.terms {
		sum += float32(term.count) * t.weights[term.index]
	}
	chance, want := min(max(sigmoid(float64(sum)), 1e-9), 1-1e-9), float64(s.chance)
	for _, term := range s.terms {
		t.gradients[term.index] += float32(term.count) * float32(chance-want)
	}
	return -want*math.Log(chance) - (1-want)*math.Log(1-chance)
}

func orderLoss(t *table, s orderSample) float64 {
	var odds [core.MaxSize * core.MaxSize]float32
	var total float32
	for i, move := range s {
		odds[i] = float32(math.Exp(float64(t.weights[move[0]] + t.weights[move[1]] + t.weights[move[2]] + t.weights[move[3]])))
		total += odds[i]
	}
	for i, move := range s {
		gradient := odds[i] / total
		if i == 0 {
			gradient--
		}
		for _, index := range move {
			t.gradients[index] += gradient
		}
	}
	return -math.Log(float64(odds[0] / total))
}

func export(values, orders *table) *eval.Weights {
	const valueUnit = eval.OddsScore * eval.ValueUnit
	weights := new(eval.Weights)
	for role := range eval.RoleCount {
		w := &weights[role]
		values.export(w.Mover[:], indexOf(role, ours, 0), valueUnit)
		values.export(w.Waiter[:], indexOf(role, theirs, 0), valueUnit)
		values.export(w.Situation[:], indexOf(role, extras, 0), valueUnit)
		orders.export(w.Attack[:], indexOf(role, ours, 0), eval.OddsRank)
		orders.export(w.Defence[:], indexOf(role, theirs, 0), eval.OddsRank)
		for back := range w.Closeness {
			orders.export(w.Closeness[back][:], indexOf(role, extras, back*eval.Offsets), eval.OddsRank)
		}
	}
	return weights
}
