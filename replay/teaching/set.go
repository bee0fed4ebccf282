// Package teaching holds a teacher's sets of problems, the pupils' results, and the files of both, which docs/teaching.md describes.
//
// A set holds only positions and titles. What each one asks, and whether a move is right, is for [puzzle.Examine] to find out.
package teaching

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/replay/internal/typeface"
	"gomoku/replay/puzzle"
)

// The limits of a set.
const (
	MaxProblems = 200
	// LongestText is for a title or a name, in characters.
	LongestText = 80
)

// Why a problem is not added.
var (
	ErrFull  = fmt.Errorf("a set holds %d problems at most", MaxProblems)
	ErrTwice = errors.New("the set has this position already")
)

// Problem is a position that is set. It comes from NewProblem.
type Problem struct {
	ID       puzzle.ID
	Title    string
	Position core.Position
}

// NewProblem keeps of a position only its rules, its stones and the side to move.
func NewProblem(pos core.Position, title string) Problem {
	pos.Rules.FoulsLose, pos.Passed, pos.Result = false, false, core.Result{}
	return Problem{puzzle.IDOf(pos), Tidy(title), pos}
}

// Tidy makes a title or a name one line of limited length.
func Tidy(text string) string {
	letters := []rune(typeface.Plain(text))
	return strings.TrimSpace(string(letters[:min(len(letters), LongestText)]))
}

// Set is a value: each change returns a new one.
type Set struct {
	Title    string
	Problems []Problem
}

// SetID names a set by its positions, whatever their order and their titles.
type SetID string

func setID(ids []puzzle.ID) SetID {
	slices.Sort(ids)
	return SetID(digest(fmt.Sprint(ids)))
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

// ID changes when a problem is added or removed.
func (s Set) ID() SetID {
	ids := make([]puzzle.ID, len(s.Problems))
	for i := range s.Problems {
		ids[i] = s.Problems[i].ID
	}
	return setID(ids)
}

// Index returns the place of a problem, or -1.
func (s Set) Index(id puzzle.ID) int {
	return slices.IndexFunc(s.Problems, func(p Problem) bool { return p.ID == id })
}

// Add puts a problem at the end. The error is ErrTwice, for a mirror image too, or ErrFull.
func (s Set) Add(p Problem) (Set, error) {
	switch {
	case s.Index(p.ID) >= 0:
		return s, ErrTwice
	case len(s.Problems) >= MaxProblems:
		return s, ErrFull
	}
	s.Problems = append(slices.Clip(s.Problems), p)
	return s, nil
}

// Keep leaves the problems that are wanted.
func (s Set) Keep(wanted func(Problem) bool) Set {
	s.Problems = slices.DeleteFunc(slices.Clone(s.Problems), func(p Problem) bool { return !wanted(p) })
	return s
}

// Swap exchanges the places of two problems.
func (s Set) Swap(i, j int) Set {
	s.Problems = slices.Clone(s.Problems)
	s.Problems[i], s.Problems[j] = s.Problems[j], s.Problems[i]
	return s
}

// Rename gives a problem another title.
func (s Set) Rename(index int, title string) Set {
	s.Problems = slices.Clone(s.Problems)
	s.Problems[index].Title = Tidy(title)
	return s
}
