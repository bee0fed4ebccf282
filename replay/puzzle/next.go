package puzzle

import (
	"cmp"
	"iter"
	"slices"

	"gomoku/core"
)

// Filter narrows the puzzles. An empty list leaves all in.
type Filter struct {
	Themes   []Theme
	Variants []core.Variant
	// OnlyOwn keeps to the puzzles made from the player's games.
	OnlyOwn bool
	// Skip leaves puzzles out, such as those that the player has passed over.
	Skip []ID
}

func (f *Filter) admits(c *card) bool {
	return (len(f.Themes) == 0 || slices.Contains(f.Themes, c.theme)) &&
		(len(f.Variants) == 0 || slices.Contains(f.Variants, c.variant)) &&
		!slices.Contains(f.Skip, c.id)
}

// admitted yields what the filter admits: the player's own puzzles, then the built-in ones from the easiest.
func (p Progress) admitted(filter Filter) iter.Seq[card] {
	return func(yield func(card) bool) {
		for i := range p.own {
			if c := p.own[i].card(); filter.admits(&c) && !yield(c) {
				return
			}
		}
		if filter.OnlyOwn {
			return
		}
		for _, c := range builtin() {
			if filter.admits(&c) && !yield(c) {
				return
			}
		}
	}
}

// Tally counts the puzzles that the filter admits, and those of them that have been solved.
func (p Progress) Tally(filter Filter) (solved, all int) {
	for c := range p.admitted(filter) {
		solved, all = solved+min(1, p.history[c.id].Solved), all+1
	}
	return solved, all
}

// Next picks the puzzle to set, and is false only if the filter admits none. It gives the
// same answer until an attempt is recorded.
func (p Progress) Next(filter Filter) (Puzzle, bool) {
	var lastTheme Theme
	for c := range p.admitted(filter) {
		if p.played > 0 && p.history[c.id].last == p.played {
			lastTheme = c.theme
		}
	}
	var chosen card
	var best place
	for c := range p.admitted(filter) {
		here := p.placeOf(&c, lastTheme)
		if chosen.id == "" || cmp.Or(cmp.Compare(here.queue, best.queue), cmp.Compare(here.rank, best.rank)) < 0 {
			chosen, best = c, here
		}
	}
	if chosen.id == "" {
		return Puzzle{}, false
	}
	if i := indexOf(p.own, chosen.id); i >= 0 {
		return p.own[i], true
	}
	return chosen.puzzle(), true
}

// queue is a group of puzzles. An earlier one is served first.
type queue uint8

const (
	dueNow queue = iota
	untried
	dueNextTurn
	// tried are set again, from the longest ago, when nothing else is left.
	tried
)

type place struct {
	queue queue
	rank  int
}

func (p *Progress) placeOf(c *card, lastTheme Theme) place {
	// These are in rating points. They keep one theme from coming up again and again, and crowded boards for later.
	const sameTheme, perStone = 150, 2
	h := p.history[c.id]
	due := h.comesBack() && h.due <= p.played || h.Attempts == 0 && c.isOwn()
	switch {
	case due && p.played%2 == 0: // every other turn, so that a backlog does not crowd out new puzzles
		return place{dueNow, h.due}
	case due:
		return place{dueNextTurn, h.due}
	case h.Attempts > 0:
		return place{tried, h.last}
	}
	gap := max(c.rating-p.Rating(), p.Rating()-c.rating) + perStone*c.stones
	if c.theme == lastTheme {
		gap += sameTheme
	}
	return place{untried, gap}
}
