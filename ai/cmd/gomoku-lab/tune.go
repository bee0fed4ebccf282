package main

import (
	"context"
	"flag"
	"fmt"
	"runtime"

	"gomoku/ai/arena"
	"gomoku/ai/internal/search"
	"gomoku/ai/internal/train"
	"gomoku/ai/internal/tune"
)

func init() {
	tools["tune"] = tool{"Fit the search's parameters by games, keeping the run in a file", "FILE", prepareTune}
}

func prepareTune(flags *flag.FlagSet) runner {
	var t tune.Tuner
	flags.IntVar(&t.Pairs, "pairs", 5000, "stop when the run has this many pairs of games")
	flags.IntVar(&t.Concurrency, "concurrency", runtime.GOMAXPROCS(0), "games at once; it does not change the result")
	flags.Uint64Var(&t.Seed, "seed", 1, "decides the games")
	nodes := flags.Int64("nodes", 8000, "nodes for each move")
	return func(ctx context.Context, c console, arguments []string) error {
		if len(arguments) != 1 || t.Pairs < 1 || t.Concurrency < 1 || *nodes < 1 {
			return errUsage
		}
		t.Path = arguments[0]
		t.Progress = func(pairs int) { fmt.Fprintf(c.log, "\r%d of %d pairs", pairs, t.Pairs) }
		t.Play = func(ctx context.Context, number int, sides [2]search.Params) (int, error) {
			builds := [2]arena.Build{{Params: sides[0]}, {Params: sides[1]}}
			pair, err := arena.Duel(ctx, train.MixedRules(number), builds, *nodes, t.Seed<<32+uint64(number))
			var tally arena.Tally
			tally.Add(pair)
			return tally.Wins - tally.Losses, err
		}
		params, err := t.Run(ctx)
		fmt.Fprintln(c.log)
		if err != nil {
			return err
		}
		for _, knob := range params.Knobs() {
			if _, err := fmt.Fprintf(c.out, "%s: %d,\n", knob.Name, *knob.Value); err != nil {
				return err
			}
		}
		return nil
	}
}
