package main

import (
	"context"
	"flag"
	"runtime"

	"gomoku/ai/internal/campaign"
	"gomoku/ai/internal/eval"
)

func init() {
	tools["campaign"] = tool{"Improve the weights in rounds of self-play, training and a gating match", "FOLDER", prepareCampaign}
}

func prepareCampaign(flags *flag.FlagSet) runner {
	var plan campaign.Campaign
	flags.IntVar(&plan.Rounds, "rounds", 0, "stop when the folder holds this many rounds (default: never)")
	flags.IntVar(&plan.Games, "games", 10_000, "games of self-play in a round")
	flags.IntVar(&plan.Window, "window", 100_000, "train on the latest rounds that hold this many games")
	flags.IntVar(&plan.Epochs, "epochs", 3, "the networks' passes over those games")
	gate := flags.Int("gate", 1000, "games in the gating match, rounded up to pairs")
	flags.Int64Var(&plan.Nodes, "nodes", 4000, "nodes for each move, in self-play and in the gate")
	flags.Uint64Var(&plan.Seed, "seed", 1, "decides the games, with the weights")
	flags.IntVar(&plan.Concurrency, "concurrency", runtime.GOMAXPROCS(0), "games at once; it does not change them")
	return func(ctx context.Context, c console, arguments []string) error {
		if len(arguments) != 1 || plan.Rounds < 0 || plan.Games < 2 || plan.Nodes < 1 || min(plan.Window, plan.Epochs, *gate, plan.Concurrency) < 1 {
			return errUsage
		}
		plan.Folder, plan.GatePairs, plan.Out, plan.Log = arguments[0], *gate/2+*gate%2, c.out, c.log
		if hasWeights(flags) {
			plan.Start = eval.Default()
		}
		return plan.Run(ctx)
	}
}
