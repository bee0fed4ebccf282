package main

import (
	"errors"
	"flag"
	"slices"

	"gomoku/ai"
	"gomoku/ai/arena"
	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
)

// cornerLevel stands for a player that keeps to the corners and the edge.
const cornerLevel ai.Level = 0

// surveyField says who plays a survey's games, and under what rules.
type surveyField struct {
	weakest, strongest int
	mixed              bool
	keep               string
}

func (f *surveyField) declare(flags *flag.FlagSet) {
	flags.IntVar(&f.weakest, "weakest", int(cornerLevel), "the lowest level in a survey; 0 plays only on the edge")
	flags.IntVar(&f.strongest, "strongest", 8, "the highest level in a survey, up to 9")
	flags.BoolVar(&f.mixed, "mixed", false, "let a survey go through all the rules and opening rules")
	flags.StringVar(&f.keep, "keep", "", "save a survey's reviewed games in this `folder`")
}

func (f *surveyField) valid() bool {
	return f.weakest >= int(cornerLevel) && f.weakest <= f.strongest && f.strongest < int(ai.MaxLevel)
}

// setups lists every rule, with each opening rule that fits it, and some other lengths of line.
func setups(size int) (all []game.Setup) {
	rules := []core.Rules{core.TicTacToe(), {Size: 8, Line: 4}, {Size: size, Line: 6}, {Size: size, Line: 5, Variant: core.Renju, FoulsLose: true}}
	for _, variant := range []core.Variant{core.Freestyle, core.Standard, core.Renju, core.Omok, core.Caro, core.CaroOverline} {
		rules = append(rules, core.Rules{Size: size, Line: 5, Variant: variant})
	}
	for _, r := range slices.DeleteFunc(rules, func(r core.Rules) bool { return r.Validate() != nil }) {
		for _, rule := range opening.Fitting(r) {
			all = append(all, game.Setup{Rules: r, First: core.Black, Opening: rule})
		}
	}
	return all
}

// surveyGame plays the survey's n-th game. Unless the rules are mixed, every other one starts from a balanced opening.
func (a *auditor) surveyGame(field surveyField, n int) (*game.Record, [2]ai.Level, error) {
	var levels [2]ai.Level
	for seat := range levels {
		levels[seat] = ai.Level(field.weakest + a.random.IntN(field.strongest-field.weakest+1))
	}
	record := game.New(game.Setup{Rules: a.rules, First: core.Black})
	if field.mixed {
		// A rule comes as often without an opening rule as with one.
		all := setups(a.rules.Size)
		if n%2 == 1 {
			all = slices.DeleteFunc(all, func(s game.Setup) bool { return s.Opening != opening.None })
		}
		record = game.New(all[n/2%len(all)])
	} else if n%2 == 1 {
		if err := a.setUpBalanced(record); err != nil {
			return nil, levels, err
		}
	}
	return record, levels, a.playBetween(record, levels)
}

// setUpBalanced lays an opening as set-up stones, for which nobody is rated.
func (a *auditor) setUpBalanced(record *game.Record) error {
	openings, err := arena.Generate(a.ctx, arena.UsualRecipe(a.rules, a.random.Uint64()), 1)
	if err != nil {
		return err
	}
	note := game.Note{ToMove: core.Black}
	for _, p := range openings[0] {
		note.Setup, note.ToMove = append(note.Setup, game.Stone{Point: p, Color: note.ToMove}), note.ToMove.Other()
	}
	record.SetNote(game.Root, note)
	return nil
}

// playBetween lets a level for each seat finish a game, or play 100 moves of it.
func (a *auditor) playBetween(record *game.Record, levels [2]ai.Level) error {
	const longest = 100
	players := [2]session.Player{ai.NewPlayer(levels[0], a.random.Uint64()), ai.NewPlayer(levels[1], a.random.Uint64())}
	for {
		state, err := record.StateAt(record.End)
		if err != nil || state.Result.Over() || state.Moves >= longest {
			return errors.Join(err, a.ctx.Err())
		}
		action, careless := a.carelessAction(&state, levels[state.Actor()])
		if !careless {
			action, err = players[state.Actor()].Act(a.ctx, session.Turn{State: state})
		}
		if errors.Is(err, engine.ErrNoMove) {
			return nil
		}
		if err := errors.Join(err, record.Play(action)); err != nil {
			return err
		}
	}
}

// carelessAction makes the errors that no level does: edge play, fouls, and a beginner's random turns in an opening.
func (a *auditor) carelessAction(state *game.State, level ai.Level) (core.Action, bool) {
	const foulOneIn, mostFifths = 4, 5
	fouls := state.Rules.FoulsLose && a.random.IntN(foulOneIn) == 0
	guesses := state.Opening.Active() && level <= ai.DefaultLevel
	var actions []core.Action
	if guesses {
		actions = []core.Action{{Kind: core.Swap}, {Kind: core.Keep}, {Kind: core.Defer}, {Kind: core.Declare, Count: 1 + a.random.IntN(mostFifths)}}
	}
	for p := range state.Board.Points() {
		onEdge := min(p.X, p.Y) == 0 || max(p.X, p.Y) == state.Rules.Size-1
		if guesses || level == cornerLevel && onEdge && (p.X+p.Y)%2 == 0 || fouls && state.IsForbidden(p, state.ToMove) {
			actions = append(actions, state.Opening.ActionAt(p))
		}
	}
	if actions = slices.DeleteFunc(actions, func(action core.Action) bool { return state.Allows(action) != nil }); len(actions) == 0 {
		return core.Action{}, false
	}
	return actions[a.random.IntN(len(actions))], true
}
