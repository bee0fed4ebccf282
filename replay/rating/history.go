package rating

import (
	"math"
	"slices"
	"time"

	"gomoku/ai"
	"gomoku/ai/glicko"
	"gomoku/core"
)

// Step is a result, with the rating before and after it.
type Step struct {
	Result
	Before, After glicko.Rating
	// First says that no game was rated earlier, so Before is only a guess that the player never saw.
	First bool
}

// History is a profile's results in the order of their ends. The zero value is a newcomer's.
type History struct {
	steps  []Step
	places map[int64]int // by Started
	rated  int
	last   time.Time // the end of the last rated game
}

// Add takes the results of games that it does not know yet, and returns those.
func (h *History) Add(results ...Result) (added []Result) {
	if h.places == nil {
		h.places = make(map[int64]int, len(results))
	}
	from := len(h.steps)
	h.steps = slices.Grow(h.steps, len(results))
	for _, result := range results {
		if _, known := h.places[result.Started.UnixNano()]; !known {
			h.places[result.Started.UnixNano()] = len(h.steps)
			h.steps, added = append(h.steps, Step{Result: result}), append(added, result)
		}
	}
	byEnd := func(a, b Step) int { return a.Ended.Compare(b.Ended) }
	if !slices.IsSortedFunc(h.steps[max(0, from-1):], byEnd) {
		slices.SortStableFunc(h.steps, byEnd)
		from, h.rated = 0, 0
	}
	for i := from; i < len(h.steps); i++ {
		h.rate(i)
	}
	return added
}

// rate makes each game a rating period, and each day since the last one another without games.
func (h *History) rate(i int) {
	step := &h.steps[i]
	h.places[step.Started.UnixNano()], step.Before, step.First = i, h.before(i), h.rated == 0
	if step.After = step.Before; step.Why != Rated {
		return
	}
	if !step.First {
		step.After = step.After.Rested(step.Ended.Round(0).Sub(h.last).Hours() / 24) // by the wall clock, as after a relaunch
	}
	step.After = step.After.After(step.game())
	h.rated, h.last = h.rated+1, step.Ended
}

func (h *History) before(i int) glicko.Rating {
	if i == 0 {
		return ai.NewcomerRating()
	}
	return h.steps[i-1].After
}

// Rating returns the present one.
func (h *History) Rating() glicko.Rating { return h.before(len(h.steps)) }

// At returns the rating as it stood just before a moment.
func (h *History) At(moment time.Time) glicko.Rating {
	i, _ := slices.BinarySearchFunc(h.steps, moment, func(s Step, t time.Time) int { return s.Ended.Compare(t) })
	return h.before(i)
}

// Rated counts the games that the rating rests on.
func (h *History) Rated() int { return h.rated }

// Steps lists all results. The caller must not change or keep the list.
func (h *History) Steps() []Step { return h.steps }

// Find returns the result of the game that began at a moment.
func (h *History) Find(started time.Time) (Step, bool) {
	if i, known := h.places[started.UnixNano()]; known {
		return h.steps[i], true
	}
	return Step{}, false
}

// AgainstComputer lists what the adapting opponent goes by, on the boards that keep accepts. It gets only their size and line.
func (h *History) AgainstComputer(keep func(core.Rules) bool) (results []ai.Result) {
	for i := range h.steps {
		if s := &h.steps[i]; s.steers() && keep(core.Rules{Size: s.Size, Line: s.Line}) {
			results = append(results, ai.Result{Opponent: ai.Strength(s.Opponent), Score: s.Score, TakeBacks: s.TakeBacks})
		}
	}
	return results
}

// Figure is a rating as a player sees it.
func Figure(r glicko.Rating) int {
	const lowest = 100
	return max(lowest, int(math.Round(r.Value)))
}

// Provisional reports whether a rating rests on too few recent games to be trusted.
func Provisional(r glicko.Rating) bool { return r.Deviation > 150 }
