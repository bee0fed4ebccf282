package main

import (
	"context"
	"flag"
	"fmt"
	"time"

	"gomoku/ai"
	"gomoku/ai/arena"
	"gomoku/ai/engine"
	"gomoku/core"
)

func init() {
	tools["bench"] = tool{summary: "Search fixed positions, for the speed and a signature of the search", prepare: prepareBench}
}

type benchPosition struct {
	variant core.Variant
	size    int
	moves   string
}

// benchPositions are from the engine's own games.
var benchPositions = []benchPosition{
	{core.Freestyle, 15, "h7f2g2f4k3j4"},
	{core.Freestyle, 15, "n13k10k11j14h13i14n10i10j10i11l12i9i12l11j9j12k13j13k12k14h14j8h10i7i8m13"},
	{core.Freestyle, 20, "e5k7h6f8k9h8i8i7g9j7h7j9"},
	{core.Standard, 15, "n13k10k11j14h13i14n10i10j10i9i11j11k12j12k14k13"},
	{core.Standard, 20, "d10d5f6g4e8f4e4e5"},
	{core.Renju, 15, "j10m12h13l8n10i8l11"},
	{core.Renju, 15, "j10m12h13l8n10i8l11k8j8j7l9j11k6i7"},
	{core.Omok, 15, "j10m12h13l8n10i8l11j11k13k12i13j13"},
	{core.Caro, 15, "n13k10k11j14h13i14n10i10j10i11j12l12i12i9i8h9"},
	{core.CaroOverline, 15, "d10d5f6g4e8f4e4e5g5d8"},
}

func prepareBench(flags *flag.FlagSet) runner {
	depth := flags.Int("depth", 12, "depth for each position")
	threads := flags.Int("threads", 1, "threads; only one gives a repeatable signature")
	return func(ctx context.Context, c console, arguments []string) error {
		if len(arguments) > 0 || *depth < 1 || *threads < 1 {
			return errUsage
		}
		var nodes int64
		var spent time.Duration
		for _, p := range benchPositions {
			e := ai.NewEngine(ai.MaxLevel, ai.EngineOptions{Seed: 1, Threads: *threads, HashBytes: 16 << 20})
			result, took, err := p.search(ctx, e, *depth)
			if err != nil {
				return err
			}
			fmt.Fprintf(c.out, "%-13v %2d  depth %2d  %-3v %6v %10d nodes %6d ms\n",
				p.variant, p.size, result.Depth, result.Move, result.Score, result.Nodes, took.Milliseconds())
			nodes, spent = nodes+result.Nodes, spent+took
		}
		_, err := fmt.Fprintf(c.out, "Nodes a second: %.0f\nSignature: %d\n", float64(nodes)/spent.Seconds(), nodes)
		return err
	}
}

func (p benchPosition) search(ctx context.Context, e engine.Engine, depth int) (result engine.Result, took time.Duration, err error) {
	moves, err := arena.ParseOpening(p.moves)
	if err != nil {
		return result, 0, err
	}
	pos, err := moves.Position(core.Rules{Size: p.size, Line: 5, Variant: p.variant})
	if err != nil {
		return result, 0, err
	}
	// The first search builds the rule's tables, which is no part of the speed.
	if _, err = e.Search(ctx, engine.Request{Position: pos, Limits: engine.Limits{Depth: 1}}); err != nil {
		return result, 0, err
	}
	began := time.Now()
	if result, err = e.Search(ctx, engine.Request{Position: pos, Limits: engine.Limits{Depth: depth}}); err == nil {
		err = ctx.Err()
	}
	return result, time.Since(began), err
}
