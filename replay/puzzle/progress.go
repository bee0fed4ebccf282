package puzzle

import (
	"maps"
	"math"
	"slices"
	"time"

	"gomoku/core"
)

const (
	firstRating  = 600
	lowestRating = 100
	// A puzzle that was not solved cleanly comes back after firstWait others, and once
	// it has been, one last time after secondWait more.
	firstWait, secondWait = 5, 25
)

// Progress is a snapshot of what the player has done. The zero value is a new player's.
type Progress struct {
	// SetAside is the path of a stored file that is damaged or from a newer release, and was
	// therefore not used. Tell the player. A damaged one is reported only by the call that finds it.
	SetAside string

	rating  int // 0 before the first attempt
	played  int
	history map[ID]History
	own     []Puzzle
	lessons []LessonID
	ratings []RatingPoint
	// days are those whose puzzle was solved, in order.
	days     []Day
	bestRush int
	metRenju bool
}

// RatingPoint is the player's rating from a moment on.
type RatingPoint struct {
	Time   time.Time `json:"time"`
	Rating int       `json:"rating"`
}

// History is the player's record with one puzzle.
type History struct {
	Attempts, Solved int

	// last and due count attempts at any puzzle. A due of 0 is never.
	last, due int
	// lapsed says that the last attempt was not clean.
	lapsed bool
}

// comesBack reports whether the puzzle is waiting to be set again.
func (h History) comesBack() bool { return h.due > 0 }

// Rating is the player's strength. A puzzle of the same rating is solved about half the time.
func (p Progress) Rating() int {
	if p.rating == 0 {
		return firstRating
	}
	return p.rating
}

// Ratings lists the rating after each rated attempt, from the oldest.
func (p Progress) Ratings() []RatingPoint { return slices.Clone(p.ratings) }

// MetRenju reports whether the player has played Renju, done its lesson or asked for its puzzles.
func (p Progress) MetRenju() bool {
	return p.metRenju || p.Learned(LessonFouls) || p.Learned(LessonFoulTraps) ||
		slices.ContainsFunc(p.own, func(own Puzzle) bool { return own.Position.Rules.Variant == core.Renju })
}

// History returns the zero value for a puzzle that was never tried.
func (p Progress) History(id ID) History { return p.history[id] }

// Own lists the puzzles made from the player's games, from the oldest.
func (p Progress) Own() []Puzzle { return slices.Clone(p.own) }

// Learned reports whether a lesson has been finished.
func (p Progress) Learned(id LessonID) bool { return slices.Contains(p.lessons, id) }

// Change is something that the player has done. [Store.Apply] stores it.
type Change func(*Progress)

// After returns what [Store.Apply] will store, so that it can be shown without waiting for the disk.
func (p Progress) After(change Change) Progress {
	p.history, p.own, p.days = maps.Clone(p.history), slices.Clone(p.own), slices.Clone(p.days)
	p.lessons, p.ratings = slices.Clip(p.lessons), slices.Clip(p.ratings)
	change(&p)
	return p
}

// Attempted counts an attempt. Apply it once for each; a Pending one changes nothing.
func Attempted(puzzle Puzzle, outcome Outcome, at time.Time) Change {
	return func(p *Progress) {
		if outcome != Pending {
			p.record(puzzle, outcome, at)
		}
	}
}

// Finished marks a lesson as done.
func Finished(id LessonID) Change {
	return func(p *Progress) {
		if !p.Learned(id) {
			p.lessons = append(p.lessons, id)
		}
	}
}

// Removed forgets one of the player's own puzzles. Any other id changes nothing.
func Removed(id ID) Change {
	return func(p *Progress) {
		if i := indexOf(p.own, id); i >= 0 {
			p.metRenju = p.MetRenju()
			p.own = slices.Delete(p.own, i, i+1)
			delete(p.history, id)
		}
	}
}

// MeetRenju is the Change that lets Renju's puzzles come.
func MeetRenju(p *Progress) { p.metRenju = true }

func indexOf(puzzles []Puzzle, id ID) int {
	return slices.IndexFunc(puzzles, func(p Puzzle) bool { return p.ID == id })
}

func (p *Progress) record(puzzle Puzzle, outcome Outcome, at time.Time) {
	h := p.history[puzzle.ID]
	// A position that the player has seen before says little about strength.
	if _, builtIn := findBuiltin(puzzle.ID); h.Attempts == 0 && builtIn && indexOf(p.own, puzzle.ID) < 0 {
		p.rate(puzzle.Rating, outcome)
		p.noteRating(at)
	}
	p.played++
	switch {
	case outcome != Clean:
		h.due = p.played + firstWait
	case h.lapsed:
		h.due = p.played + secondWait
	default:
		h.due = 0
	}
	if outcome != Failed {
		h.Solved++
	}
	h.Attempts, h.last, h.lapsed = h.Attempts+1, p.played, outcome != Clean
	if p.history == nil {
		p.history = map[ID]History{}
	}
	p.history[puzzle.ID] = h
}

// rate is Elo's update, with long steps at first so that a strong player soon leaves the easy puzzles.
func (p *Progress) rate(difficulty int, outcome Outcome) {
	const firstStep, shrink, lastStep = 200, 8, 32
	score := map[Outcome]float64{Clean: 1, Hinted: 0.5}[outcome]
	expected := 1 / (1 + math.Pow(10, float64(difficulty-p.Rating())/400))
	step := max(lastStep, firstStep-shrink*len(p.history))
	p.rating = max(lowestRating, p.Rating()+int(math.Round(float64(step)*(score-expected))))
}

func (p *Progress) noteRating(at time.Time) {
	p.ratings = append(p.ratings, RatingPoint{at.UTC().Truncate(time.Second), p.Rating()})
}
