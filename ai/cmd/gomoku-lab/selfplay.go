package main

import (
	"context"
	"errors"
	"flag"
	"fmt"

	"gomoku/ai/internal/train"
	"gomoku/core"
)

func init() {
	tools["selfplay"] = tool{"Add games of the engine against itself to a file, for train", "FILE", prepareSelfPlay}
}

func prepareSelfPlay(flags *flag.FlagSet) runner {
	rule := flags.String("rule", "freestyle", "the winning `rule`")
	size := flags.Int("size", 15, "the board's size")
	mixed := flags.Bool("mix", false, "play a campaign's mix of rules and sizes, in place of -rule and -size")
	concurrency := flags.Int("concurrency", 1, "games at once; it does not change them")
	nodes := flags.Int64("nodes", 4000, "nodes for each move")
	total := flags.Int("games", 1000, "stop when the file holds this many games")
	seed := flags.Uint64("seed", 1, "decides the games; give each file its own")
	return func(ctx context.Context, c console, arguments []string) error {
		if len(arguments) != 1 || *nodes < 1 || *concurrency < 1 {
			return errUsage
		}
		variant, err := core.ParseVariant(*rule)
		rules := core.Rules{Size: *size, Line: 5, Variant: variant}
		if err := errors.Join(err, rules.Validate()); err != nil {
			return err
		}
		session := train.Session{Nodes: *nodes, Seed: *seed, Concurrency: *concurrency, Rules: func(int) core.Rules { return rules }}
		if *mixed {
			session.Rules = train.MixedRules
		}
		defer fmt.Fprintln(c.log)
		return session.Fill(ctx, arguments[0], *total, func(done int) {
			if done%10 == 0 {
				fmt.Fprintf(c.log, "\r%d of %d games", done, *total)
			}
		})
	}
}
