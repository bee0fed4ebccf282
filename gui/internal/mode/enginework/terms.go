package enginework

import (
	"slices"
	"time"

	"gomoku/ai"
	"gomoku/ai/arena"
	"gomoku/core"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/settings"
)

// Start says where the games of a match begin.
type Start uint8

// The starts.
const (
	Balanced Start = iota // a new opening for each pair of games
	EmptyBoard
	OnScreen
)

// Terms are those of a match.
type Terms struct {
	Sides    [2]settings.Computer // by seat
	Rules    core.Rules
	Start    Start
	Games    int // an even number
	MoveTime time.Duration
}

// SuggestTerms returns the last match's, or usual ones, for the rules of the record in d.
func (w *Work) SuggestTerms(d *document.Document) Terms {
	terms := Terms{Games: 10, MoveTime: time.Second / 2}
	if w.match != nil {
		terms = w.match.Terms
	}
	terms.Rules = d.Timeline.State.Rules
	if terms.Rules.FoulsLose = false; terms.Rules.Variant == core.Unjudged {
		terms.Rules.Variant = core.Freestyle
	}
	able := slices.DeleteFunc(d.Prefs.Computers(), func(c settings.Computer) bool { return !c.CanPlay(terms.Rules) })
	if !slices.Contains(able, terms.Sides[0]) || !slices.Contains(able, terms.Sides[1]) {
		terms.Sides = [2]settings.Computer{{Level: ai.MaxLevel}, able[len(able)-1]}
		if terms.Sides[0] == terms.Sides[1] {
			terms.Sides[1].Level--
		}
	}
	return terms
}

// Problem says why no match can be played on these terms, or else is empty.
func (t Terms) Problem(d *document.Document) string {
	if err := t.Rules.Validate(); err != nil {
		return d.Say.Refusal(err)
	}
	for _, side := range t.Sides {
		if !side.CanPlay(t.Rules) {
			return d.Say.T("“{name}” cannot play this rule or board.", side.Engine)
		}
	}
	if _, fit := openingOnScreen(d, t.Rules); t.Start == OnScreen && !fit {
		return d.Say.T("The position must be of an unfinished game on this board, in legal moves from Black's first, with no pass or set-up stone.")
	}
	return ""
}

func openingOnScreen(d *document.Document, rules core.Rules) (opening arena.Opening, fit bool) {
	t := d.Timeline
	for _, step := range t.Steps[:t.At] {
		if step.Action.PutsStone() {
			opening = append(opening, step.Action.Point)
		}
	}
	pos, err := opening.Position(rules)
	return opening, err == nil && pos.Board == t.State.Board && pos.ToMove == t.State.ToMove
}
