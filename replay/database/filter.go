package database

import (
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/replay/library"
)

// Filter chooses games. The zero value takes all.
type Filter struct {
	// Player and Event are whole names, or else words that a name must have. Case and accents make no difference.
	Player, Event string
	// Color is the one that Player had, or Empty for either.
	Color core.Color
	// From and To include themselves. Either leaves out the games without a date.
	From, To Date
	Rule     Optional[core.Variant]
	Opening  Optional[opening.Named]
}

// Optional is a value to look for. The zero value is any.
type Optional[T core.Variant | opening.Named] struct {
	Value T
	Set   bool
}

// Only returns the Optional that wants a value.
func Only[T core.Variant | opening.Named](value T) Optional[T] { return Optional[T]{value, true} }

// phrase is a text to look for among folded names.
type phrase struct {
	whole string
	words []string
	exact bool
}

func newPhrase(text string) phrase {
	words := strings.Fields(library.Fold(text))
	return phrase{whole: strings.Join(words, " "), words: words}
}

func (p *phrase) fits(folded string) bool {
	if p.exact {
		return folded == p.whole
	}
	for _, word := range p.words {
		if !strings.Contains(folded, word) {
			return false
		}
	}
	return true
}

// among returns which texts of each part fit. If some game has just that name, longer ones do not: Li is not Lin.
func (p phrase) among(parts []*part, uses func(h *header, text uint32) bool) [][]bool {
	p.exact = p.whole != "" && slices.ContainsFunc(parts, func(in *part) bool {
		for text, folded := range in.folded {
			for i := 0; folded == p.whole && i < len(in.games); i++ {
				if uses(&in.games[i], uint32(text)) {
					return true
				}
			}
		}
		return false
	})
	fitting := make([][]bool, len(parts))
	for i, in := range parts {
		fitting[i] = make([]bool, len(in.folded))
		for text, folded := range in.folded {
			fitting[i][text] = p.fits(folded)
		}
	}
	return fitting
}

// sieve is a filter made ready for one part.
type sieve struct {
	*Filter
	players, events []bool // by text
}

func (f *Filter) sieves(parts []*part) []sieve {
	players := newPhrase(f.Player).among(parts, func(h *header, text uint32) bool { return h.Black == text || h.White == text })
	events := newPhrase(f.Event).among(parts, func(h *header, text uint32) bool { return h.Event == text })
	sieves := make([]sieve, len(parts))
	for i := range sieves {
		sieves[i] = sieve{f, players[i], events[i]}
	}
	return sieves
}

func (s *sieve) passes(h *header) bool {
	switch {
	case s.Rule.Set && h.Variant != s.Rule.Value,
		s.Opening.Set && h.Opening != uint8(s.Opening.Value)+1,
		s.From != 0 && s.From.After(h.Date),
		s.To != 0 && (h.Date == 0 || h.Date.After(s.To)):
		return false
	}
	return s.events[h.Event] && (s.Color != core.White && s.players[h.Black] || s.Color != core.Black && s.players[h.White])
}
