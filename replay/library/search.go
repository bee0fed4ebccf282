package library

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"gomoku/core/game"
)

// Result is a kind of result to look for.
type Result uint8

// The results. Won and Lost are those of the Finder's profile.
const (
	AnyResult Result = iota
	Won
	Lost
	BlackWon
	WhiteWon
	Drawn
	NoResult
)

func (r Result) fits(e *Entry, id game.ProfileID) bool {
	if r == AnyResult {
		return true
	}
	color, _, _ := e.SideOf(id)
	want := [...]game.Outcome{
		Won: game.WinFor(color), Lost: game.WinFor(color.Other()),
		BlackWon: game.BlackWon, WhiteWon: game.WhiteWon, Drawn: game.Drawn, NoResult: game.NoOutcome,
	}[r]
	return e.Outcome == want && (want != game.NoOutcome || r == NoResult)
}

// Finder searches a list of games.
type Finder struct {
	entries []Entry
	texts   []string
	profile game.ProfileID
}

// NewFinder prepares to search entries by the words that describe gives each.
func NewFinder(entries []Entry, profile game.ProfileID, describe func(*Entry) string) *Finder {
	f := &Finder{entries, make([]string, len(entries)), profile}
	for i := range entries {
		f.texts[i] = Fold(describe(&entries[i]))
	}
	return f
}

// Find returns the games that have every word of text, that result, and that
// pass keep unless it is nil. Case, accents and full-width forms make no difference.
func (f *Finder) Find(text string, result Result, keep func(*Entry) bool) []*Entry {
	words := strings.Fields(Fold(text))
	var found []*Entry
	for i := range f.entries {
		e := &f.entries[i]
		lacks := func(word string) bool { return !strings.Contains(f.texts[i], word) }
		if result.fits(e, f.profile) && (keep == nil || keep(e)) && !slices.ContainsFunc(words, lacks) {
			found = append(found, e)
		}
	}
	return found
}

// Fold takes the case, the accents and the full-width forms out of a text, for comparing.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '×':
			return 'x'
		case r >= 0x300 && r <= 0x36f: // the accents of Latin, Greek and Cyrillic
			return -1
		default:
			return unicode.ToLower(r)
		}
	}, norm.NFKD.String(text))
}
