package formats

import (
	"cmp"
	"context"
	"errors"

	"gomoku/core"
	"gomoku/core/game"
)

// settle turns a tree of actions into a valid record, keeping every move that is on the board. It gives up when ctx is done.
func (g *Game) settle(ctx context.Context, record *game.Record, warnings *Warnings) {
	record.Rules, record.First = unjudged(g.Rules), cmp.Or(record.First, core.Black)
	if keepImpossible(ctx, record, warnings); ctx.Err() != nil {
		return
	}
	if record == g.tree { // a list was checked when it was summarised
		final, _ := record.StateAt(record.End)
		g.checkResult(&final.Position, record.Action(record.End))
	}
	record.Info = g.Info
	state := applyRule(ctx, record, g.Rules, warnings)
	record.Players[state.SeatOf(core.Black)].Name = g.Black
	record.Players[state.SeatOf(core.White)].Name = g.White
	_, stopsShort := record.Next(record.End)
	switch stated := g.Info.Stated; {
	case state.Result.Over():
		record.Info.Stated = game.NoOutcome
	case g.ending != 0 && !stopsShort && (stated == game.BlackWon || stated == game.WhiteWon):
		loser := state.SeatOf(core.Black)
		if stated == game.BlackWon {
			loser = loser.Other()
		}
		record.End = record.Add(record.End, core.Action{Kind: g.ending, Seat: loser})
		record.Info.Stated = game.NoOutcome
	case stated == game.NoOutcome && (record != g.tree || isOneLine(record)): // a library's first line is no game
		record.Info.Stated = shownOutcome(&state.Position, record.Action(record.End), g.Rules.Variant)
	}
}

func isOneLine(record *game.Record) bool {
	length := 0
	for node, more := record.Next(game.Root); more; node, more = record.Next(node) {
		length++
	}
	return length == record.Count()
}

// keepImpossible warns of the moves that no rule allows. One on a taken point stays, with all that follows it,
// and the game stands before it. One off the board has no place in a record.
func keepImpossible(ctx context.Context, record *game.Record, warnings *Warnings) {
	refusals := 0
	for refusal := range record.Refusals(ctx) {
		if errors.Is(refusal, core.ErrOccupied) {
			warnings.addCause(ImpossibleMove, refusal)
		}
		if refusals++; refusals == maxWarnings {
			break
		}
	}
	if record.End = record.MainEnd(); refusals == 0 || ctx.Err() != nil {
		return
	}
	record.Lenient = true
	record.Prune(func(refusal *game.NodeError) { warnings.addCause(ImpossibleMove, refusal) })
	record.Lenient, record.End = false, record.MainEnd()
	_, err := record.StateAt(record.End)
	if refusal, ok := errors.AsType[*game.NodeError](err); ok {
		record.End = record.Parent(refusal.Node)
	}
	record.Lenient = firstRefusal(ctx, record) != nil
}

func firstRefusal(ctx context.Context, record *game.Record) error {
	for refusal := range record.Refusals(ctx) {
		return refusal
	}
	return nil
}

// hugeLibrary is the size from which a library is taken to have illegal lines, since looking for one would double the time to open it.
const hugeLibrary = 200_000

// applyRule gives the record the stated rules, and lets lines go on that break them. If the main line's result
// would then be false, the game was played by other rules, and stays unjudged. It returns the state at End.
func applyRule(ctx context.Context, record *game.Record, rules core.Rules, warnings *Warnings) game.State {
	if rules.Variant != core.Unjudged {
		if state, fits := fitsRule(record, rules); fits {
			return state
		}
		tolerateRule(ctx, record, rules, warnings)
	}
	state, _ := record.StateAt(record.End)
	return state
}

// fitsRule gives the rules to a game of one line that keeps to them, as nearly all do. That takes only one replay.
func fitsRule(record *game.Record, rules core.Rules) (game.State, bool) {
	if record.Lenient || !isOneLine(record) {
		return game.State{}, false
	}
	before := record.Rules
	record.Rules = rules
	state, err := record.StateAt(record.End)
	stated := record.Info.Stated
	fits := err == nil && (stated == game.NoOutcome || !state.Result.Over() || stated == game.OutcomeOf(state.Result))
	if !fits {
		record.Rules = before
	}
	return state, fits
}

func tolerateRule(ctx context.Context, record *game.Record, rules core.Rules, warnings *Warnings) {
	lenient := record.Lenient
	if record.Rules, record.Lenient = rules, false; rules.FoulsLose && record.Len() > hugeLibrary {
		record.Lenient = true
		return
	}
	err := firstRefusal(ctx, record)
	if err != nil && rules.Variant == core.Renju && !rules.FoulsLose {
		record.Rules.FoulsLose = true
		err = firstRefusal(ctx, record)
	}
	_, breach := record.StateAt(record.End)
	record.Lenient = err != nil
	switch stated := record.Info.Stated; {
	case stated != game.NoOutcome && stated != record.Outcome():
		record.Rules, record.Lenient = unjudged(rules), lenient
		warnings.addCause(RuleBroken, breach)
	case breach != nil && !rules.FoulsLose && isOneLine(record): // libraries break the rules on purpose
		warnings.addCause(IllegalMove, breach)
	}
}
