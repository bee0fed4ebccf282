package main

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"gomoku/ai"
	"gomoku/ai/internal/parallel"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

func init() {
	tools["audit opponent"] = tool{
		summary:   "Play simulated people against the adapting opponent, and check that each wins about half",
		arguments: "[LEVEL|child ...]",
		prepare:   prepareOpponentAudit,
	}
}

const (
	// settlingGames are those that the opponent has to find a player's strength. They are not scored.
	settlingGames = 10
	// A fair share of the points is no further than this from a half.
	fairMargin = 0.1
)

// opponentAudit plays runs of games, each with a new person, who changes colours after every game.
type opponentAudit struct {
	rules                    core.Rules
	runs, games, concurrency int
	seed                     uint64
}

// simulated makes a stand-in for a person.
type simulated func(seed uint64) session.Player

func prepareOpponentAudit(flags *flag.FlagSet) runner {
	var audit opponentAudit
	rules := gameFlags(flags)
	flags.IntVar(&audit.runs, "runs", 20, "how many people of each kind")
	flags.IntVar(&audit.games, "games", 40, "games of each, of which the first ten are not scored")
	flags.IntVar(&audit.concurrency, "concurrency", 1, "runs at once")
	flags.Uint64Var(&audit.seed, "seed", 1, "for all the players")
	return func(ctx context.Context, c console, names []string) (err error) {
		if audit.runs < 1 || audit.games <= settlingGames || audit.concurrency < 1 {
			return errUsage
		}
		if audit.rules, err = rules(); err != nil {
			return err
		}
		if len(names) == 0 {
			names = []string{"child", "2", "3", "4", "5", "6", "7", "8"}
		}
		people := make([]simulated, len(names))
		for i, name := range names {
			if people[i], err = simulatedNamed(name); err != nil {
				return err
			}
		}
		return audit.report(ctx, c, names, people)
	}
}

func simulatedNamed(name string) (simulated, error) {
	if name == "child" {
		return func(seed uint64) session.Player { return child{ai.NewPlayer(2, seed), rand.New(rand.NewPCG(seed, 1))} }, nil
	}
	number, err := strconv.Atoi(name)
	if level := ai.Level(number); err == nil && level >= ai.MinLevel && level < ai.MaxLevel {
		return func(seed uint64) session.Player { return ai.NewPlayer(level, seed) }, nil
	}
	return nil, fmt.Errorf(`%s: a player is "child" or a level from %d to %d`, name, ai.MinLevel, ai.MaxLevel-1)
}

func (a *opponentAudit) report(ctx context.Context, c console, names []string, people []simulated) error {
	var unfair []string
	for i, person := range people {
		var score, strength float64
		scored := float64(a.runs * (a.games - settlingGames))
		err := parallel.InOrder(ctx, 0, a.runs, a.concurrency,
			func(ctx context.Context, run int) ([]ai.Result, error) { return a.run(ctx, person, run) },
			func(run int, results []ai.Result) error {
				for _, result := range results[settlingGames:] {
					score, strength = score+result.Score, strength+float64(result.Opponent)
				}
				fmt.Fprintf(c.log, "%s: %d runs, %.1f points\n", names[i], run+1, score)
				return nil
			})
		if err != nil {
			return err
		}
		fmt.Fprintf(c.out, "%s: %.1f%% in games %d to %d of %d runs, against a mean strength of %.0f\n",
			names[i], 100*score/scored, settlingGames+1, a.games, a.runs, strength/scored)
		if score < (0.5-fairMargin)*scored || score > (0.5+fairMargin)*scored {
			unfair = append(unfair, names[i])
		}
	}
	if len(unfair) > 0 {
		return fmt.Errorf("not within 40 to 60%%: %v", unfair)
	}
	return nil
}

func (a *opponentAudit) run(ctx context.Context, newPerson simulated, run int) ([]ai.Result, error) {
	random := rand.New(rand.NewPCG(a.seed, uint64(run)))
	person := newPerson(random.Uint64())
	var results []ai.Result
	for number := range a.games {
		strength, seat := ai.NextStrength(results), core.Seat(number%2)
		var players [2]session.Player
		players[seat], players[seat.Other()] = person, ai.NewAdaptingPlayer(strength, random.Uint64())
		score, err := a.play(ctx, players)
		if err != nil {
			return nil, err
		}
		results = append(results, ai.Result{Opponent: strength, Score: float64(score.Wins[seat]) + float64(score.Draws)/2})
	}
	return results, nil
}

func (a *opponentAudit) play(ctx context.Context, players [2]session.Player) (game.Score, error) {
	turn := session.Turn{State: game.NewState(game.Setup{Rules: a.rules, First: core.Black})}
	for state := &turn.State; !state.Result.Over(); {
		action, err := players[state.Actor()].Act(ctx, turn)
		if err != nil {
			return game.Score{}, err
		}
		turn.Line = append(turn.Line, game.Step{Action: action, Seat: state.Actor()})
		if err := state.Apply(action); err != nil {
			return game.Score{}, err
		}
	}
	return game.Score{}.With(&turn.State), nil
}

// child is far weaker than level 2. For half its moves it does not look at the board, and plays next to its own last stone.
type child struct {
	attentive session.Player
	random    *rand.Rand
}

func (c child) Act(ctx context.Context, turn session.Turn) (core.Action, error) {
	if len(turn.Line) < 2 || c.random.IntN(2) == 0 {
		return c.attentive.Act(ctx, turn)
	}
	var near []core.Point
	for _, d := range core.Directions() {
		last := turn.Line[len(turn.Line)-2].Action.Point
		near = append(near, last.Step(d, 1), last.Step(d, -1))
	}
	if near = slices.DeleteFunc(near, func(p core.Point) bool { return turn.State.Check(p) != nil }); len(near) == 0 {
		return c.attentive.Act(ctx, turn)
	}
	return core.PlaceAt(near[c.random.IntN(len(near))]), nil
}
