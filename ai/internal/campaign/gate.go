package campaign

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"gomoku/ai/arena"
	"gomoku/ai/internal/checkpoint"
	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/parallel"
	"gomoku/ai/internal/train"
)

// sureEnough is how sure it must be that a candidate is the stronger.
const sureEnough = 0.9

// gate is the match of a round's candidate against the best weights, as far as it has got.
type gate struct {
	Candidate, Best  uint32 // checksums
	Nodes            int64
	Finished, Passed bool
	Total            arena.Tally
	ByGame           map[string]arena.Tally
}

func (g gate) String() string {
	if g.Candidate == g.Best {
		return fmt.Sprintf("failed: training found nothing better than %08x", g.Best)
	}
	verdict := "failed"
	if g.Passed {
		verdict = "passed"
	}
	return fmt.Sprintf("%s: %08x against %08x at %d nodes a move: %v", verdict, g.Candidate, g.Best, g.Nodes, g.Total)
}

func (r round) loadGate() (g gate, err error) {
	err = checkpoint.Load(r.path(gateFile), &g)
	return g, err
}

// playGate plays a fixed number of pairs, since a match that stops early overstates the gain.
func (r round) playGate(ctx context.Context, candidate *eval.Models) (gate, error) {
	g, err := r.loadGate()
	if err != nil {
		return g, err
	}
	ours, theirs := candidate.Weights().Checksum(), r.best.Weights().Checksum()
	if g.Candidate != ours || g.Best != theirs || g.Nodes != r.Nodes {
		g = gate{Candidate: ours, Best: theirs, Nodes: r.Nodes, ByGame: map[string]arena.Tally{}}
	}
	if ours != theirs {
		if err := r.playPairs(ctx, &g, candidate); err != nil {
			return g, err
		}
		g.Passed = g.Total.Superiority() >= sureEnough
	}
	for _, game := range slices.Sorted(maps.Keys(g.ByGame)) {
		r.logf("gate, %s: %v", game, g.ByGame[game])
	}
	g.Finished = true
	return g, checkpoint.Save(r.path(gateFile), &g)
}

func (r round) playPairs(ctx context.Context, g *gate, candidate *eval.Models) error {
	const saveEvery = 25
	builds, seed := [2]arena.Build{{Models: candidate}, {Models: r.best}}, r.seed()
	duel := func(ctx context.Context, number int) (arena.Pair, error) {
		return arena.Duel(ctx, train.MixedRules(number), builds, r.Nodes, seed+uint64(number))
	}
	return parallel.InOrder(ctx, g.Total.Games()/2, r.GatePairs, r.Concurrency, duel, func(number int, pair arena.Pair) error {
		rules := train.MixedRules(number)
		game := fmt.Sprint(rules.Variant, " ", rules.Size)
		tally := g.ByGame[game]
		tally.Add(pair)
		g.ByGame[game] = tally
		g.Total.Add(pair)
		if (number+1)%saveEvery != 0 {
			return nil
		}
		r.logf("gate, %d of %d games: %v", g.Total.Games(), 2*r.GatePairs, g.Total)
		return checkpoint.Save(r.path(gateFile), g)
	})
}
