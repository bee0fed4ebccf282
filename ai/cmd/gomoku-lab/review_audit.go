package main

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"time"

	"gomoku/ai"
	"gomoku/ai/arena"
	"gomoku/ai/engine"
	"gomoku/ai/proof"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/review"
)

func init() {
	tools["audit"] = tool{summary: "Measure how far the review can be trusted", arguments: "[survey|planted|claims|opponent]", prepare: prepareAudit}
}

// auditor holds the review to searches that are longer than its own.
type auditor struct {
	console
	ctx    context.Context
	rules  core.Rules
	random *rand.Rand
	// nodes are the review's, and long those of the searches that judge it.
	nodes, long int64
	referee     engine.Engine
	moves       int
	spent       time.Duration
}

func prepareAudit(flags *flag.FlagSet) runner {
	readRules := gameFlags(flags)
	games := flags.Int("games", 100, "how many games to review")
	seed := flags.Uint64("seed", 1, "the same seed gives the same games")
	nodes := flags.Int64("nodes", review.DefaultNodes, "the review's nodes")
	longer := flags.Int64("longer", 10, "how many times as many nodes the searches that judge it get")
	var field surveyField
	field.declare(flags)
	return func(ctx context.Context, c console, arguments []string) error {
		audits := map[string]func(*auditor, int) error{
			"survey": func(a *auditor, games int) error { return a.survey(field, games) }, "planted": (*auditor).planted, "claims": (*auditor).claims,
		}
		if len(arguments) == 0 {
			arguments = []string{"survey"}
		}
		if len(arguments) != 1 || !field.valid() || audits[arguments[0]] == nil || *games < 1 || *nodes < 1 || *longer < 1 {
			return errUsage
		}
		rules, err := readRules()
		if err != nil {
			return err
		}
		a := auditor{
			console: c, ctx: ctx, rules: rules, random: rand.New(rand.NewPCG(*seed, 0)),
			nodes: *nodes, long: *nodes * *longer, referee: ai.NewEngine(ai.MaxLevel, ai.EngineOptions{Seed: *seed}),
		}
		if err := audits[arguments[0]](&a, *games); err != nil {
			return err
		}
		_, err = fmt.Fprintf(c.out, "%d moves reviewed, in %.1f s for each 50\n", a.moves, 50*a.spent.Seconds()/float64(a.moves))
		return err
	}
}

// engineGame plays a game from a balanced opening, and returns the opening's length too.
func (a *auditor) engineGame() (*game.Record, int, error) {
	openings, err := arena.Generate(a.ctx, arena.UsualRecipe(a.rules, a.random.Uint64()), 1)
	if err != nil {
		return nil, 0, err
	}
	record := game.New(game.Setup{Rules: a.rules, First: core.Black})
	for _, p := range openings[0] {
		if err := record.Play(core.PlaceAt(p)); err != nil {
			return nil, 0, err
		}
	}
	return record, len(openings[0]), a.playOn(record)
}

// playOn lets two levels from 6 to 8 finish a game. They are weak enough to err.
func (a *auditor) playOn(record *game.Record) error {
	const weakest, levels = 6, 3
	return a.playBetween(record, [2]ai.Level{weakest + ai.Level(a.random.IntN(levels)), weakest + ai.Level(a.random.IntN(levels))})
}

func (a *auditor) review(record *game.Record) (*game.Review, error) {
	began := time.Now()
	result, err := review.Game(a.ctx, record, record.End, review.Options{Nodes: a.nodes})
	if err == nil {
		a.moves, a.spent = a.moves+len(result.Moves), a.spent+time.Since(began)
	}
	return result, err
}

func (a *auditor) solve(pos core.Position) proof.Result {
	return proof.Solve(a.ctx, pos, proof.VCT, proof.Limits{Nodes: a.long})
}

// search asks the referee. Two lines keep it thinking where it has only one move.
func (a *auditor) search(pos core.Position) (engine.Result, error) {
	return a.referee.Search(a.ctx, engine.Request{Position: pos, Limits: engine.Limits{Nodes: a.long}, Lines: 2})
}

// played returns the position after a legal move.
func played(pos core.Position, move core.Point) core.Position {
	_ = pos.Play(move)
	return pos
}
