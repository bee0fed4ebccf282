package train

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

// Options steer a fit.
type Options struct {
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
	Value, Order             float64
}

// ErrTooFewGames is returned when there is nothing to fit or to hold out.
var ErrTooFewGames = errors.New("too few games to train on")

const (
	holdOutOneIn = 20
	batchSize    = 1024
)

type fitter struct {
	Options
	games   []Game
	random  *rand.Rand
	weights *eval.Weights
}

// Fit returns weights for games. The same games and seed give the same weights.
func Fit(ctx context.Context, games []Game, options Options) (*eval.Weights, error) {
	f := fitter{options, games, rand.New(rand.NewPCG(options.Seed, 0)), new(eval.Weights)}
	if err := f.fitTables(ctx); err != nil {
		return nil, err
	}
	return f.weights, f.fitNetworks(ctx)
}

func (f *fitter) eachLesson(modelFor func(core.Rules) *eval.Model, learn func(l lesson, heldOut bool)) {
	board := new(pattern.Board)
	for i, game := range f.games {
		for l := range game.lessons(board, modelFor(game.Rules)) {
			learn(l, i%holdOutOneIn == 0)
		}
	}
}

// crossEntropy compares the logarithm of some odds with the chance that they should give.
func crossEntropy(logit, want float32) (loss float64, gradient float32) {
	chance := min(max(sigmoid(float64(logit)), 1e-9), 1-1e-9)
	return -float64(want)*math.Log(chance) - float64(1-want)*math.Log(1-chance), float32(chance) - want
}

// firstIsBest returns the loss of logits that should pick the first, and replaces them with their gradients.
func firstIsBest(logits []float32) float64 {
	var total float32
	top, first := slices.Max(logits), logits[0]
	for i, logit := range logits {
		logits[i] = float32(math.Exp(float64(logit - top)))
		total += logits[i]
	}
	for i := range logits {
		logits[i] /= total
	}
	logits[0]--
	return float64(top-first) + math.Log(float64(total))
}
