package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"gomoku/ai"
	"gomoku/ai/arena"
	"gomoku/ai/engine"
	"gomoku/ai/gomocup"
	"gomoku/ai/internal/eval"
)

// matchTime is for an engine that has no other limit.
const matchTime = 100 * time.Millisecond

// sideOptions can be set for both engines, as flags, and for one, after its name.
type sideOptions struct {
	limits             engine.Limits
	threads, megabytes int
}

// declare takes the present values as the defaults.
func (o *sideOptions) declare(flags *flag.FlagSet) {
	flags.DurationVar(&o.limits.Time, "time", o.limits.Time, "time for a move (default "+matchTime.String()+" for an engine with no other limit)")
	flags.Int64Var(&o.limits.Nodes, "nodes", o.limits.Nodes, "nodes for a move")
	flags.IntVar(&o.limits.Depth, "depth", o.limits.Depth, "depth for a move")
	flags.IntVar(&o.threads, "threads", o.threads, "threads of each engine")
	flags.IntVar(&o.megabytes, "memory", o.megabytes, "MB for a program; a built-in engine takes half for its hash table")
}

const adaptingPrefix = "adapting:"

// side reads "LEVEL", "adapting:STRENGTH" or "PATH", followed by any number of ",option=value".
func (o sideOptions) side(text string) (arena.Side, error) {
	const mostThreads, mostMegabytes = 256, 2047
	parts := strings.Split(text, ",")
	own := flag.NewFlagSet(text, flag.ContinueOnError)
	own.SetOutput(io.Discard)
	o.declare(own)
	var models *eval.Models
	own.Func(weightsFlag, "", func(path string) (err error) {
		models, err = eval.Load(path)
		return err
	})
	for _, option := range parts[1:] {
		key, value, _ := strings.Cut(option, "=")
		if err := own.Set(key, value); err != nil {
			return arena.Side{}, fmt.Errorf("%s: option %q: %w", parts[0], option, err)
		}
	}
	if o.limits.Time < 0 || o.limits.Nodes < 0 || o.limits.Depth < 0 ||
		o.threads < 1 || o.threads > mostThreads || o.megabytes < 1 || o.megabytes > mostMegabytes {
		return arena.Side{}, fmt.Errorf("%s: limits cannot be negative, threads are 1 to %d, and memory is 1 to %d", text, mostThreads, mostMegabytes)
	}
	side, level := arena.Side{Open: o.program(parts[0]), Limits: o.limits}, ai.MaxLevel
	if number, err := strconv.Atoi(parts[0]); err == nil {
		if level = ai.Level(number); level < ai.MinLevel || level > ai.MaxLevel {
			return side, fmt.Errorf("%s: the levels are %d to %d", text, ai.MinLevel, ai.MaxLevel)
		}
		side.Open = o.builtIn(level, models)
	} else if rating, adapts := strings.CutPrefix(parts[0], adaptingPrefix); adapts {
		number, err := strconv.Atoi(rating)
		strength := ai.Strength(number)
		if err != nil || strength < ai.MinStrength || strength > ai.MaxStrength {
			return side, fmt.Errorf("%s: the adapting opponent's strengths are %d to %d", text, ai.MinStrength, ai.MaxStrength)
		}
		side.Open = func(_ context.Context, seed uint64) (engine.Engine, error) {
			return ai.NewAdaptingEngine(strength, ai.EngineOptions{Seed: seed, Models: models}), nil
		}
		return side, nil
	} else if models != nil {
		return side, fmt.Errorf("%s: only a level takes weights", text)
	}
	// The lower levels limit themselves, and a clock would only make them unrepeatable.
	if level == ai.MaxLevel && o.limits == (engine.Limits{}) {
		side.Limits.Time = matchTime
	}
	return side, nil
}

func (o sideOptions) builtIn(level ai.Level, models *eval.Models) func(context.Context, uint64) (engine.Engine, error) {
	return func(_ context.Context, seed uint64) (engine.Engine, error) {
		return ai.NewEngine(level, ai.EngineOptions{Seed: seed, Threads: o.threads, HashBytes: o.megabytes << 20 / 2, Models: models}), nil
	}
}

func (o sideOptions) program(path string) func(context.Context, uint64) (engine.Engine, error) {
	return func(ctx context.Context, _ uint64) (engine.Engine, error) {
		// Nobody may be there to cancel a program that never answers.
		ctx, cancel := context.WithTimeout(ctx, 10*time.Minute)
		defer cancel()
		client, err := gomocup.Start(ctx, path)
		if err != nil {
			return nil, err
		}
		client.SetThreads(o.threads)
		client.SetMemory(int64(o.megabytes) << 20)
		return client, nil
	}
}
