package teaching

import (
	"crypto/rand"
	"errors"
	"slices"
	"time"

	"gomoku/replay/puzzle"
)

// Mark is what a pupil has done with one problem.
type Mark struct {
	ID       puzzle.ID `json:"id"`
	Title    string    `json:"title,omitempty"`
	Mistakes int       `json:"mistakes,omitempty"`
	// Hinted says that the pupil was told what to look for, and Shown that a move or the solution was given away.
	Hinted bool `json:"hinted,omitempty"`
	Shown  bool `json:"shown,omitempty"`
	Solved bool `json:"solved,omitempty"`
}

// Grade sums a mark up.
type Grade uint8

// The grades.
const (
	Untried Grade = iota
	// Unsolved follows a mistake or a hint. The pupil may still solve it.
	Unsolved
	Shown
	AfterMistakes
	AfterHint
	AtOnce
)

// Solved reports whether the pupil found the answer.
func (g Grade) Solved() bool { return g >= AfterMistakes }

// Final reports whether nothing that the pupil does can change the grade.
func (g Grade) Final() bool { return g >= Shown }

// Grade goes by the most help that the pupil needed.
func (m Mark) Grade() Grade {
	switch {
	case m.Shown:
		return Shown
	case m.Solved && m.Mistakes > 0:
		return AfterMistakes
	case m.Solved && m.Hinted:
		return AfterHint
	case m.Solved:
		return AtOnce
	case m.Mistakes > 0 || m.Hinted:
		return Unsolved
	default:
		return Untried
	}
}

// Results are one pupil's work on one set. They are a value: each change returns a new one.
type Results struct {
	// Title is the set's.
	Title string `json:"title"`
	Pupil string `json:"pupil"`
	// Work is drawn at random when the pupil first opens the set. It tells two pupils of one name apart.
	Work  string    `json:"work"`
	Saved time.Time `json:"saved,omitzero"`
	// At is the problem that was open last.
	At    puzzle.ID `json:"at,omitempty"`
	Marks []Mark    `json:"problems"`
}

// SetID names the set that was worked on.
func (r Results) SetID() SetID {
	ids := make([]puzzle.ID, len(r.Marks))
	for i, mark := range r.Marks {
		ids[i] = mark.ID
	}
	return setID(ids)
}

// Mark returns that of a problem, which may be untried.
func (r Results) Mark(id puzzle.ID) Mark {
	if i := slices.IndexFunc(r.Marks, func(m Mark) bool { return m.ID == id }); i >= 0 {
		return r.Marks[i]
	}
	return Mark{ID: id}
}

// Solved counts the problems whose answer the pupil found.
func (r Results) Solved() (n int) {
	for _, mark := range r.Marks {
		if mark.Grade().Solved() {
			n++
		}
	}
	return n
}

// For gives results, which may be the zero value, the order and the titles of a set.
func (r Results) For(set Set) Results {
	marks := make([]Mark, len(set.Problems))
	for i, p := range set.Problems {
		marks[i] = r.Mark(p.ID)
		marks[i].Title = p.Title
	}
	if r.Title, r.Marks = set.Title, marks; r.Work == "" {
		r.Work = rand.Text()
	}
	return r
}

// With changes the mark at an index, unless its grade is final.
func (r Results) With(index int, change func(*Mark)) Results {
	if !r.Marks[index].Grade().Final() {
		r.Marks = slices.Clone(r.Marks)
		change(&r.Marks[index])
	}
	return r
}

type resultsDocument struct {
	header
	Results
}

// Write saves the results whole, or not at all.
func (r Results) Write(path string) error {
	return writeDocument(path, resultsDocument{header{ResultsFormat, version}, r})
}

// ReadResults opens a pupil's results. Nothing can show them to be honest.
func ReadResults(path string) (Results, error) {
	d, err := readDocument[resultsDocument](path, ResultsFormat)
	r := d.Results
	switch {
	case err != nil:
		return Results{}, err
	case len(r.Marks) > MaxProblems:
		return Results{}, ErrFull
	case len(r.Marks) == 0:
		return Results{}, damaged(errors.New("it lists no problems"))
	}
	r.Title, r.Pupil = Tidy(r.Title), Tidy(r.Pupil)
	listed := map[puzzle.ID]bool{"": true}
	for i, mark := range r.Marks {
		if listed[mark.ID] || mark.Mistakes < 0 {
			return Results{}, damaged(errors.New("a problem has no id of its own, or fewer than no mistakes"))
		}
		listed[mark.ID], r.Marks[i].Title = true, Tidy(mark.Title)
	}
	return r, nil
}
