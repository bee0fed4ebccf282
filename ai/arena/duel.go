package arena

import (
	"context"
	"errors"

	"gomoku/ai/engine"
	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/search"
	"gomoku/core"
)

// Build is one version of the built-in engine. Zero fields are the defaults.
type Build struct {
	Models *eval.Models
	Params search.Params
}

// Duel plays one pair from a fresh opening, which B judges. The arguments alone decide it, however busy the machine is.
func Duel(ctx context.Context, rules core.Rules, builds [2]Build, nodes int64, seed uint64) (pair Pair, err error) {
	const noise, hashBytesPerNode, mostHashBytes = 6, 64, 32 << 20
	recipe := UsualRecipe(rules, seed)
	recipe.Nodes, recipe.Models = min(nodes, recipe.Nodes), builds[core.SeatB].Models
	match := Match{Rules: rules, Seed: seed}
	if match.Openings, err = Generate(ctx, recipe, 1); err != nil {
		return pair, err
	}
	for seat, build := range builds {
		options := search.Options{HashBytes: int(min(nodes, mostHashBytes/hashBytesPerNode) * hashBytesPerNode), Noise: noise, Models: build.Models, Params: build.Params}
		match.Sides[seat] = Side{Limits: engine.Limits{Nodes: nodes}, Open: func(_ context.Context, seed uint64) (engine.Engine, error) {
			options.Seed = seed
			return search.New(options), nil
		}}
	}
	t := table{Match: &match}
	pair, err = t.playPair(ctx, 0)
	// A fault of the built-in engine is a bug, and no result.
	return pair, errors.Join(err, pair[0].Fault, pair[1].Fault)
}
