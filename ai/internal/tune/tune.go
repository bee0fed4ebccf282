// Package tune fits the search's parameters by SPSA: each pair of games sets a random
// small change of all of them against its opposite, and moves them towards the winner.
package tune

import (
	"context"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"

	"gomoku/ai/internal/checkpoint"
	"gomoku/ai/internal/parallel"
	"gomoku/ai/internal/search"
)

const (
	// batchPairs are played from the same values, so that concurrency does not change the outcome.
	batchPairs = 16
	// A game won moves a value by this part of its step, at the start and at the end.
	firstRate, lastRate = 0.01, 0.002
)

// Tuner is one run.
type Tuner struct {
	// Path is the file that keeps the run's state.
	Path               string
	Pairs, Concurrency int
	Seed               uint64
	// Play plays a numbered pair, and returns the first side's wins less its losses.
	Play     func(ctx context.Context, number int, sides [2]search.Params) (int, error)
	Progress func(pairs int)
}

type state struct {
	Pairs  int
	Values map[string]float64
}

// Run goes on from the file, or from the present parameters, until Pairs have been played.
func (t *Tuner) Run(ctx context.Context) (search.Params, error) {
	s, err := t.load()
	for err == nil && s.Pairs < t.Pairs {
		if err = t.playBatch(ctx, &s); err == nil {
			err = checkpoint.Save(t.Path, &s)
			t.Progress(s.Pairs)
		}
	}
	var params search.Params
	for _, knob := range params.Knobs() {
		*knob.Value = int(math.Round(s.Values[knob.Name]))
	}
	return params, err
}

func (t *Tuner) load() (state, error) {
	s, params := state{Values: map[string]float64{}}, search.DefaultParams()
	knobs := params.Knobs()
	for _, knob := range knobs {
		s.Values[knob.Name] = float64(*knob.Value)
	}
	if err := checkpoint.Load(t.Path, &s); err != nil {
		return s, err
	}
	if len(s.Values) != len(knobs) || s.Pairs < 0 {
		return s, fmt.Errorf("%s is not a run with this search's parameters", t.Path)
	}
	return s, nil
}

// trial is a pair's result, with the sign of each knob's change for the first side.
type trial struct {
	signs []float64
	lead  int
}

func (t *Tuner) playBatch(ctx context.Context, s *state) error {
	centre, knobs := maps.Clone(s.Values), new(search.Params).Knobs()
	play := func(ctx context.Context, number int) (trial, error) {
		sides, signs := perturb(centre, rand.New(rand.NewPCG(t.Seed, uint64(number))))
		lead, err := t.Play(ctx, number, sides)
		return trial{signs, lead}, err
	}
	return parallel.InOrder(ctx, s.Pairs, min(s.Pairs+batchPairs, t.Pairs), t.Concurrency, play, func(number int, result trial) error {
		rate := firstRate + (lastRate-firstRate)*float64(number)/float64(t.Pairs)
		for i, knob := range knobs {
			s.Values[knob.Name] = max(s.Values[knob.Name]+rate*result.signs[i]*float64(knob.Step*result.lead), float64(knob.Least))
		}
		s.Pairs++
		return nil
	})
}

func perturb(centre map[string]float64, random *rand.Rand) (sides [2]search.Params, signs []float64) {
	opposite := sides[1].Knobs()
	for i, knob := range sides[0].Knobs() {
		// Rounding at random lets a fraction count.
		middle, sign := int(math.Floor(centre[knob.Name]+random.Float64())), 2*random.IntN(2)-1
		*knob.Value, *opposite[i].Value = max(middle+sign*knob.Step, knob.Least), max(middle-sign*knob.Step, knob.Least)
		signs = append(signs, float64(sign))
	}
	return sides, signs
}
