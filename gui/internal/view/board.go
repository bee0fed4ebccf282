package view

import (
	"gomoku/core"
)

// Style is the way stones are drawn.
type Style uint8

// The styles.
const (
	StyleStones Style = iota
	StyleCrosses
	StyleCharacters
)

// Look is the players' choice of stones. Black is X and White is O.
type Look struct {
	Style Style
	// BlackMark and WhiteMark are one character each, for StyleCharacters.
	// An empty mark falls back to X or O.
	BlackMark, WhiteMark string
	// HighContrast draws flat stones and heavy marks on a plain ground.
	HighContrast bool
}

// Board is everything that a board shows. Points off the board are ignored.
type Board struct {
	Board     core.Board
	InCells   bool // marks stand in cells, and StyleStones draws X and O
	Look      Look
	Ghost     core.Color // shown under the pointer on empty points
	Last      *core.Point
	Numbers   map[core.Point]int
	Alarm     []core.Point // the stones of a threat, ringed in red: nothing else is red
	Ringed    []core.Point // stones ringed in blue
	Won       []core.Run   // the lines that have won, on a golden band
	Celebrate bool         // they glow, and the rest is dimmed
	Lines     []core.Run   // the shapes of a foul, in purple
	Void      []core.Run   // dashed in blue: long enough, and yet no win
	Fives     []core.Point // where a foul's fours would become five
	Forbidden []core.Point // crossed out
	Shaded    []core.Point // the area that an opening rule allows
	Offers    []core.Point // black stones that are not played yet, lettered in this order
	Cursor    *core.Point  // the keyboard's cursor
	Pending   *core.Point  // a stone of colour Ghost that waits for a second click
	Branches  []Branch
	Labels    []Label
	Verdict   Verdict

	Candidates []Candidate
	Barred     []core.Point // left out of the search: grey discs with a cross
	Losing     []core.Point // lose to a threat: small dots, where nothing else is marked
	Sequence   Sequence
	Results    []Result // under the candidates, and hidden by a sequence
}

// Verdict is a review's grade, shown on the stone that earned it. The zero value is none.
type Verdict struct {
	Point core.Point
	Grade Grade
}

// Branch is a move that the record has from this position.
type Branch struct {
	Point  core.Point
	Letter string // without one it is a small square
	OnLine bool   // the line on screen goes on here
}

// Label is a short text on a point. On a stone it takes the number's place.
type Label struct {
	Point core.Point
	Text  string
}

// OfferLetter names an offer by its index: A to Z, then AA and so on.
func OfferLetter(index int) string {
	const letters = 26
	if index < letters {
		return string(rune('A' + index))
	}
	return OfferLetter(index/letters-1) + OfferLetter(index%letters)
}

// Candidate is a move that the computer suggests, drawn as a disc with a short text.
type Candidate struct {
	Point core.Point
	Text  string
	Best  bool // larger, and green
}

// Sequence is moves that are not played, drawn as faint stones numbered from 1. The colours take turns.
type Sequence struct {
	First  core.Color
	Points []core.Point
}
