package puzzle

import (
	"cmp"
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

func (f *Filter) admits(p *Puzzle) bool {
	return (len(f.Themes) == 0 || slices.Contains(f.Themes, p.Theme)) &&
		(len(f.Variants) == 0 || slices.Contains(f.Variants, p.Position.Rules.Variant)) &&
		!slices.Contains(f.Skip, p.ID)
}

// admitted lists what the filter admits: the player's own puzzles, then the built-in ones from the easiest.
func (p Progress) admitted(filter Filter) []Puzzle {
	all := p.Own()
	if !filter.OnlyOwn {
		all = append(all, builtin()...)
	}
	return slices.DeleteFunc(all, func(puzzle Puzzle) bool { return !filter.admits(&puzzle) })
}

// Tally counts the puzzles that the filter admits, and those of them that have been solved.
func (p Progress) Tally(filter Filter) (solved, all int) {
	lists := [][]Puzzle{p.own}
	if !filter.OnlyOwn {
		lists = append(lists, builtin())
	}
	for _, list := range lists {
		for i := range list {
			if filter.admits(&list[i]) {
				solved, all = solved+min(1, p.history[list[i].ID].Solved), all+1
			}
		}
	}
	return solved, all
}

// Next picks the puzzle to set, and is false only if the filter admits none. It gives the
// same answer until an attempt is recorded.
func (p Progress) Next(filter Filter) (Puzzle, bool) {
	puzzles := p.admitted(filter)
	if len(puzzles) == 0 {
		return Puzzle{}, false
	}
	var lastTheme Theme
	for _, puzzle := range puzzles {
		if p.played > 0 && p.history[puzzle.ID].last == p.played {
			lastTheme = puzzle.Theme
		}
	}
	return slices.MinFunc(puzzles, func(a, b Puzzle) int {
		x, y := p.placeOf(&a, lastTheme), p.placeOf(&b, lastTheme)
		return cmp.Or(cmp.Compare(x.queue, y.queue), cmp.Compare(x.rank, y.rank))
	}), true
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

func (p *Progress) placeOf(puzzle *Puzzle, lastTheme Theme) place {
	// sameTheme is in rating points. It keeps one theme from coming up again and again.
	const sameTheme = 150
	h := p.history[puzzle.ID]
	due := h.comesBack() && h.due <= p.played || h.Attempts == 0 && indexOf(p.own, puzzle.ID) >= 0
	switch {
	case due && p.played%2 == 0: // every other turn, so that a backlog does not crowd out new puzzles
		return place{dueNow, h.due}
	case due:
		return place{dueNextTurn, h.due}
	case h.Attempts > 0:
		return place{tried, h.last}
	}
	gap := max(puzzle.Rating-p.Rating(), p.Rating()-puzzle.Rating)
	if puzzle.Theme == lastTheme {
		gap += sameTheme
	}
	return place{untried, gap}
}
