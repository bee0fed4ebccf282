package train

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"gomoku/ai/internal/eval"
)

// Options steer a fit.
type Options struct {
	// Start, unless nil, are weights to go on from. Their tables stay, since the networks were fitted to what those leave.
	Start *eval.Weights
	// Afresh keeps only the tables of Start.
	Afresh bool
	// Epochs is for each network.
	Epochs int
	Seed   uint64
	// Progress is told the losses after each epoch.
	Progress func(Report)
}

// Report gives mean cross-entropies on the games that were held out.
type Report struct {
	Part                     string // of the weights
	Epoch, Epochs, Positions int
	// Kept is how much of the change from Options.Start was tried, where Epoch is 0.
	Kept         float32
	Value, Order float64
}

func (r Report) String() string {
	stage := fmt.Sprintf("epoch %d of %d, %d positions", r.Epoch, r.Epochs, r.Positions)
	if r.Epoch == 0 {
		stage = fmt.Sprintf("with %.0f%% of the change", 100*r.Kept)
	}
	return fmt.Sprintf("%s, %s: held-out loss %.4f for values, %.4f for order", r.Part, stage, r.Value, r.Order)
}

// ErrTooFewGames is returned when there is nothing to fit or to hold out.
var ErrTooFewGames = errors.New("too few games to train on")

type fitter struct {
	Options
	corpus  *corpus
	random  *rand.Rand
	weights *eval.Weights
}

// Fit returns weights for files of games. The same games and options give the same weights, on any number of cores.
func Fit(ctx context.Context, paths []string, options Options) (*eval.Weights, error) {
	games, err := openCorpus(ctx, paths)
	if err != nil {
		return nil, err
	}
	defer games.close()
	if len(games.training) == 0 || len(games.heldOut) == 0 {
		return nil, ErrTooFewGames
	}
	f := fitter{options, games, rand.New(rand.NewPCG(options.Seed, 0)), new(eval.Weights)}
	if options.Start != nil {
		if *f.weights = *options.Start; !options.Afresh {
			return f.weights, f.refineNetworks(ctx)
		}
	} else if err := f.fitTables(ctx); err != nil {
		return nil, err
	}
	return f.weights, f.fitNetworks(ctx)
}

// losses add up the cross-entropies of samples.
type losses struct{ value, order average }

func (l losses) total() float64 { return l.value.sum + orderWeight*l.order.sum }

type average struct {
	sum   float64
	count int
}

func (a *average) add(sum float64, count int) { a.sum, a.count = a.sum+sum, a.count+count }

func (a *average) mean() float64 { return a.sum / float64(max(a.count, 1)) }

// crossEntropy compares the logarithm of some odds with the chance that they should give.
func crossEntropy(logit, want float32) (loss float64, gradient float32) {
	chance := min(max(sigmoid(float64(logit)), 1e-9), 1-1e-9)
	return -float64(want)*math.Log(chance) - float64(1-want)*math.Log(1-chance), float32(chance) - want
}

// choiceLoss returns the loss of logits whose first few should get the given shares, and replaces them with their gradients.
func choiceLoss(logits, shares []float32) float64 {
	var total, behind float32
	top := slices.Max(logits)
	for i, share := range shares {
		behind += share * (top - logits[i])
	}
	for i, logit := range logits {
		logits[i] = float32(math.Exp(float64(logit - top)))
		total += logits[i]
	}
	for i := range logits {
		logits[i] /= total
	}
	for i, share := range shares {
		logits[i] -= share
	}
	return float64(behind) + math.Log(float64(total))
}
