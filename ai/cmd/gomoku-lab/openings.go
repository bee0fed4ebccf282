package main

import (
	"context"
	"errors"
	"flag"
	"fmt"

	"gomoku/ai/arena"
	"gomoku/ai/engine"
	"gomoku/core"
)

func init() {
	tools["openings"] = tool{summary: "Write balanced openings, one a line", prepare: prepareOpenings}
}

// gameFlags declares the flags that name a game, and returns what reads them.
func gameFlags(flags *flag.FlagSet) func() (core.Rules, error) {
	name := flags.String("rule", "freestyle", "freestyle, standard, renju, omok, caro or caro-overline")
	size := flags.Int("size", 15, "points along a side")
	line := flags.Int("line", 5, "stones in a winning line")
	return func() (core.Rules, error) {
		variant, err := core.ParseVariant(*name)
		if err != nil || variant == core.Unjudged {
			return core.Rules{}, fmt.Errorf("%q: %w", *name, core.ErrVariant)
		}
		rules := core.Rules{Size: *size, Line: *line, Variant: variant}
		return rules, rules.Validate()
	}
}

func prepareOpenings(flags *flag.FlagSet) runner {
	usual := arena.UsualRecipe(core.Gomoku(15), 1)
	game := gameFlags(flags)
	count := flags.Int("count", 100, "how many")
	seed := flags.Uint64("seed", usual.Seed, "the same seed gives the same openings")
	stones := flags.Int("stones", 0, "stones in each (default 4 to 8, and fewer on the smallest boards)")
	nodes := flags.Int64("nodes", usual.Nodes, "nodes for judging each")
	margin := flags.Int("margin", int(usual.Margin), "how far from level a score may be")
	return func(ctx context.Context, c console, arguments []string) error {
		if len(arguments) > 0 || *count < 1 || *stones < 0 || *nodes < 1 || *margin < 0 {
			return errUsage
		}
		rules, err := game()
		if err != nil {
			return err
		}
		recipe := arena.UsualRecipe(rules, *seed)
		recipe.Nodes, recipe.Margin = *nodes, engine.Score(min(*margin, int(engine.MaxEstimate)))
		if *stones > 0 {
			recipe.MinStones, recipe.MaxStones = *stones, *stones
		}
		openings, err := arena.Generate(ctx, recipe, *count)
		for _, opening := range openings {
			if _, writeErr := fmt.Fprintln(c.out, opening); writeErr != nil {
				return errors.Join(err, writeErr)
			}
		}
		return err
	}
}
