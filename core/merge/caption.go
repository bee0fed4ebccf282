package merge

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

// scores give Black's first. Like all that is written here they need no translation, and fit any encoding.
var scores = [...]string{game.NoOutcome: "", game.BlackWon: "1-0", game.WhiteWon: "0-1", game.Drawn: "1/2-1/2"}

// caption says in one line what a record knows about its game, as in "Ann - Bo, Spring Cup, 2026-03-14, 1-0".
func caption(record *game.Record) string {
	info := record.Info
	state, _ := record.StateAt(record.End)
	var players, score string
	if black, white := record.Players[state.SeatOf(core.Black)].Name, record.Players[state.SeatOf(core.White)].Name; black+white != "" {
		players = cmp.Or(black, "?") + " - " + cmp.Or(white, "?")
	}
	if info.Date == "" && !record.Started.IsZero() && !record.Study {
		info.Date = record.Started.Format(time.DateOnly)
	}
	details := joined(", ", players, info.Title, info.Event, info.Round, info.Site, info.Date, info.Rule)
	if last := record.Action(record.End); last.EndsGame() {
		score = ending(&state, last)
	} else if details != "" || !state.Result.Over() {
		score = scores[record.Outcome()]
	}
	return joined(", ", details, score)
}

// ending words a resignation or the like, as in "1-0 (resign)".
func ending(after *game.State, action core.Action) string {
	how, _, _ := strings.Cut(action.String(), " ")
	return joined(" ", scores[game.OutcomeOf(after.Result)], "("+how+")")
}

// inWords is the comment that stands for an action which the record cannot take, such as a swap under no opening rule.
func (g *graft) inWords(node game.NodeID, action core.Action) string {
	switch {
	case !action.EndsGame():
		return action.String()
	case g.whole && node == g.from.End:
		return "" // the caption has it
	default:
		after, _ := g.from.StateAt(node)
		return ending(&after, action)
	}
}

// timesProperty carries a game's times for the moves that it shares with another.
func timesProperty(times []string) game.Property {
	return game.Property{From: game.FromMerge, Name: "times", Value: strings.Join(times, ", ")}
}

func paragraphs(texts ...string) string { return joined(betweenComments, texts...) }

func joined(separator string, texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), separator)
}
