package puzzle

import (
	"math/rand/v2"
	"time"

	"gomoku/core"
)

// A rush ends when its time is up, or at its last allowed miss, so that guessing does not pay.
const (
	RushTime   = 3 * time.Minute
	RushMisses = 3
)

// Rush is the puzzles of one run, from easy to hard.
type Rush struct{ cards []card }

// NewRush draws one puzzle from each step of the ratings. With no variants it draws from all.
func NewRush(seed uint64, variants []core.Variant) Rush {
	const step = 25
	var steps [][]card
	for c := range (Progress{}).admitted(Filter{Variants: variants}) {
		if len(steps) == 0 || steps[len(steps)-1][0].rating/step != c.rating/step {
			steps = append(steps, nil)
		}
		steps[len(steps)-1] = append(steps[len(steps)-1], c)
	}
	random := rand.New(rand.NewPCG(seed, 0))
	var r Rush
	for _, cards := range steps {
		r.cards = append(r.cards, cards[random.IntN(len(cards))])
	}
	return r
}

// Puzzle returns the nth puzzle, counted from 0. It is false past the hardest.
func (r Rush) Puzzle(n int) (Puzzle, bool) {
	if n >= len(r.cards) {
		return Puzzle{}, false
	}
	return r.cards[n].puzzle(), true
}

// Theme returns that of the nth puzzle, which must exist.
func (r Rush) Theme(n int) Theme { return r.cards[n].theme }

// Rushed keeps a rush's score, if it is the best. Nothing else of a rush counts.
func Rushed(score int) Change { return func(p *Progress) { p.bestRush = max(p.bestRush, score) } }

// BestRush is the most puzzles solved in one rush.
func (p Progress) BestRush() int { return p.bestRush }
