package main

import (
	"context"
	"flag"
	"fmt"
	"math"

	"gomoku/ai"
	"gomoku/ai/engine"
	"gomoku/ai/internal/parallel"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
)

func init() {
	tools["audit openings"] = tool{
		summary:   "Let a level play opening rules against itself, and judge by a longer search how even they end",
		arguments: "OPENING-RULE...",
		prepare:   prepareOpeningsAudit,
	}
}

// evenMargin is how far from a half Black's chance may be in an even opening.
const evenMargin = 0.05

type openingsAudit struct {
	rules                             core.Rules
	level, count, longer, concurrency int
	seed                              uint64
}

type laidOpening struct {
	actions  []core.Action
	blackWin float64
}

func prepareOpeningsAudit(flags *flag.FlagSet) runner {
	var audit openingsAudit
	rules := gameFlags(flags)
	flags.IntVar(&audit.level, "level", 9, "of both players, from 1 to 9")
	flags.IntVar(&audit.count, "count", 20, "openings under each rule")
	flags.IntVar(&audit.longer, "longer", 10, "how many times the level's nodes the judge has")
	flags.IntVar(&audit.concurrency, "concurrency", 1, "openings at once")
	flags.Uint64Var(&audit.seed, "seed", 1, "for the players")
	return func(ctx context.Context, c console, names []string) (err error) {
		if level := ai.Level(audit.level); len(names) == 0 || level < ai.MinLevel || level >= ai.MaxLevel || min(audit.count, audit.longer, audit.concurrency) < 1 {
			return errUsage
		}
		if audit.rules, err = rules(); err != nil {
			return err
		}
		for _, name := range names {
			if err := audit.report(ctx, c, name); err != nil {
				return err
			}
		}
		return nil
	}
}

func (a *openingsAudit) report(ctx context.Context, c console, name string) error {
	rule, err := opening.Parse(name)
	if err != nil {
		return err
	}
	setup := game.Setup{Rules: a.rules, Opening: rule, First: core.Black}
	if err := setup.Validate(); err != nil {
		return err
	}
	even, off := 0, 0.0
	lay := func(ctx context.Context, number int) (laidOpening, error) { return a.lay(ctx, setup, number) }
	err = parallel.InOrder(ctx, 0, a.count, a.concurrency, lay, func(_ int, laid laidOpening) error {
		if off += math.Abs(laid.blackWin - 0.5); math.Abs(laid.blackWin-0.5) <= evenMargin {
			even++
		}
		_, err := fmt.Fprintf(c.log, "Black %.0f%% after %v\n", 100*laid.blackWin, laid.actions)
		return err
	})
	if err == nil {
		_, err = fmt.Fprintf(c.out, "%v: %d of %d within 45 to 55%%, and %.1f points off on average\n", rule, even, a.count, 100*off/float64(a.count))
	}
	return err
}

func (a *openingsAudit) lay(ctx context.Context, setup game.Setup, number int) (laid laidOpening, err error) {
	level, seed := ai.Level(a.level), a.seed<<32+uint64(number)
	players := [2]session.Player{ai.NewPlayer(level, seed), ai.NewPlayer(level, ^seed)}
	state := game.NewState(setup)
	// The last stage of Renju's rules is an ordinary move.
	for ahead := state.Opening.Ahead(); len(ahead) > 1 || len(ahead) == 1 && ahead[0] != (opening.Stage{Task: opening.Place}); ahead = state.Opening.Ahead() {
		action, err := players[state.Actor()].Act(ctx, session.Turn{State: state})
		if err != nil {
			return laid, err
		}
		if err := state.Apply(action); err != nil {
			return laid, err
		}
		laid.actions = append(laid.actions, action)
	}
	request := engine.Request{Position: state.Position, Limits: engine.Limits{Nodes: int64(a.longer) * level.OpeningNodes()}}
	result, err := ai.NewEngine(ai.MaxLevel, ai.EngineOptions{Seed: seed}).Search(ctx, request)
	if laid.blackWin = result.Score.Chance(); state.ToMove == core.White {
		laid.blackWin = 1 - laid.blackWin
	}
	return laid, err
}
