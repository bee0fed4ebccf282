package formats

import (
	"fmt"
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// WriteText writes the main line so that it reads back as the same game. What a
// list of points cannot say follows it in brackets, where other programs stop reading.
func WriteText(record *game.Record) string { return textLineOf(record, false) }

// WriteListedText is WriteText for one line among others. It always names the board, which sets the games apart.
func WriteListedText(record *game.Record) string { return textLineOf(record, true) }

// WriteMoves writes the main line's stones and passes alone.
func WriteMoves(record *game.Record) string {
	bare := game.New(game.Setup{Rules: newGame(record.Rules.Size).Rules, First: core.Black})
	for _, action := range MainLine(record) {
		if action.PutsStone() {
			action = core.PlaceAt(action.Point)
		}
		bare.End = bare.Add(bare.End, action)
	}
	return WriteText(bare)
}

func textLineOf(record *game.Record, listed bool) string {
	var words []string
	if size := record.Rules.Size; size != RenjuSize || listed || len(MainLine(record)) == 0 || hasSetup(record) {
		words = append(words, fmt.Sprintf("%d×%[1]d", size))
	}
	for _, id := range append([]game.NodeID{game.Root}, record.Path(record.End)...) {
		if action := record.Action(id); id != game.Root && !action.EndsGame() {
			words = append(words, action.String())
		}
		if !record.Action(id).EndsGame() {
			words = appendBracket(words, setupPhrases(record.Note(id)))
		}
	}
	return strings.Join(appendBracket(words, factPhrases(record)), " ")
}

func hasSetup(record *game.Record) bool {
	return slices.ContainsFunc(append(record.Path(record.End), game.Root), func(id game.NodeID) bool { return len(record.Note(id).Setup) > 0 })
}

func appendBracket(words, phrases []string) []string {
	if len(phrases) == 0 {
		return words
	}
	return append(words, "["+strings.Join(phrases, ", ")+"]")
}

func setupPhrases(note game.Note) (phrases []string) {
	for i, stone := range note.Setup {
		switch {
		case i > 0 && stone.Color == note.Setup[i-1].Color:
			phrases[len(phrases)-1] += " " + stone.Point.String()
		case stone.Color == core.Empty:
			phrases = append(phrases, "clear "+stone.Point.String())
		default:
			phrases = append(phrases, fmt.Sprintf("add %v %v", stone.Color, stone.Point))
		}
	}
	if note.ToMove != core.Empty {
		phrases = append(phrases, note.ToMove.String()+" to move")
	}
	return phrases
}

func factPhrases(record *game.Record) (phrases []string) {
	rules, result := record.Rules, resultPhrase(record)
	// With no rule named, a reader lets a five overrule the result.
	if rules.Variant != core.Unjudged || result != "" {
		phrases = append(phrases, rules.Variant.String())
	}
	if rules.Line != min(rules.Size, 5) {
		phrases = append(phrases, fmt.Sprintf("%d in a row", rules.Line))
	}
	if rules.FoulsLose {
		phrases = append(phrases, "fouls lose")
	}
	if record.Opening != opening.None {
		phrases = append(phrases, record.Opening.String()+" opening")
	}
	if record.First != core.Black {
		phrases = append(phrases, "white first")
	}
	if result != "" {
		phrases = append(phrases, result)
	}
	return phrases
}

// resultPhrase is empty where the moves show the result.
func resultPhrase(record *game.Record) string {
	state, _ := record.StateAt(record.End)
	outcome, loser := record.Outcome(), state.Result.Winner.Other()
	switch ending := state.Result.Ending; {
	case ending == core.ByResignation:
		return loser.String() + " resigns"
	case ending == core.ByTime:
		return loser.String() + " loses on time"
	case ending == core.ByAgreement:
		return "draw agreed"
	case state.Result.Over() || outcome == game.NoOutcome:
		return ""
	case outcome == game.Drawn:
		return "draw"
	case record.Rules.Variant == core.Unjudged && record.First == core.Black && !hasSetup(record) && outcome == ShownOutcome(record):
		return ""
	}
	return outcome.String() + " wins"
}
