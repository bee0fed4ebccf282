package main

import (
	"context"
	"flag"
	"fmt"

	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/train"
)

func init() {
	tools["train"] = tool{"Fit the evaluation and the move order to games from selfplay, afresh or from -weights", "FILE...", prepareTrain}
}

func prepareTrain(flags *flag.FlagSet) runner {
	out := flags.String("out", "weights.bin", "the `file` to write; the engine embeds ai/internal/eval/weights.bin")
	epochs := flags.Int("epochs", 8, "the networks' passes over the games")
	afresh := flags.Bool("afresh", false, "with -weights, keep only its tables, and start the networks from random numbers")
	seed := flags.Uint64("seed", 1, "decides the order of the positions")
	return func(ctx context.Context, c console, paths []string) error {
		if len(paths) == 0 || *epochs < 1 {
			return errUsage
		}
		options := train.Options{Afresh: *afresh, Epochs: *epochs, Seed: *seed, Progress: func(r train.Report) { fmt.Fprintln(c.log, r) }}
		if hasWeights(flags) {
			options.Start = eval.Default().Weights()
		}
		weights, err := train.Fit(ctx, paths, options)
		if err != nil {
			return err
		}
		return weights.Save(*out)
	}
}
