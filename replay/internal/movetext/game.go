// Package movetext reads games as people type them, and as small programs
// write them: move lists, score sheets, chat logs, links, tables, JSON, XML and
// diagrams. Whatever it leaves out that might be a move gets a Doubt.
//
// A line is cut into tokens (lexer.go) and parsed as a phrase (phrase.go).
// Phrases, a table's rows and a document's elements all add to a draft, whose
// move numbers and colours are checked when its game is complete (draft.go).
package movetext

import (
	"errors"
	"fmt"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// Move is a point in two bytes, counted as a core.Point is. It may lie off the board.
type Move struct{ X, Y int8 }

// Pass is the move without a stone.
var Pass = Move{-128, -128}

func moveAt(x, y int) Move { return Move{int8(max(-99, min(x, 99))), int8(max(-99, min(y, 99)))} }

func (m Move) point() core.Point { return core.Point{X: int(m.X), Y: int(m.Y)} }

// Action returns the move as a record holds it.
func (m Move) Action() core.Action {
	if m == Pass {
		return core.Action{Kind: core.Pass}
	}
	return core.PlaceAt(m.point())
}

func (m Move) String() string { return m.Action().String() }

func (m Move) onLargestBoard() bool { return min(m.X, m.Y) >= 0 && max(m.X, m.Y) < core.MaxSize }

// pointSet holds points of the largest board.
type pointSet [core.MaxSize]uint32

func (s *pointSet) has(m Move) bool { return m.onLargestBoard() && s[m.Y]&(1<<m.X) != 0 }

func (s *pointSet) add(m Move) {
	if m.onLargestBoard() {
		s[m.Y] |= 1 << m.X
	}
}

func (s *pointSet) remove(m Move) {
	if m.onLargestBoard() {
		s[m.Y] &^= 1 << m.X
	}
}

// Line is moves whose colours alternate, and what stands between them.
type Line struct {
	Moves  []Move
	Asides []Aside // in the order of After
}

// Aside is an opening's action, a note or a variation.
type Aside struct {
	After     int         // the number of moves before it
	Action    core.Action // a Pick stands for the next move
	Note      *game.Note
	Variation *Line // in place of the next move
}

// Facts is what a text states about a game. Any of it may be zero.
type Facts struct {
	Size, Line   int
	Rule         string // as it was named
	FoulsLose    bool
	Opening      opening.Rule
	First        core.Color
	Black, White string
	Title, Event string
	Site, Round  string
	Date         string // as it was written
	Outcome      game.Outcome
	Ending       core.ActionKind // Resign, Timeout or AgreeDraw
}

// Game is one game of a text.
type Game struct {
	Line
	Facts  *Facts // never nil, and shared between games
	Doubts []Doubt
}

// File is what a text holds.
type File struct {
	Games  []Game
	Size   int // of the games that state none
	Doubts []Doubt
}

// DoubtKind says why a text may not mean what was read.
type DoubtKind uint8

// The kinds of doubt.
const (
	LeftOut        DoubtKind = iota + 1 // the game goes on without Text
	UnreadMove                          // the game stops before Text, which might be a move
	OutOfOrder                          // the game stops before Text, whose number or colour does not fit
	LateStart                           // the first move, Text, has a number above 1
	ColourAsWinner                      // the leading colour, Text, may be meant as the first mover
	NumberedPoints                      // points are pairs of numbers, as Text is
	NoLetterI
	LinesJoined
)

// Doubt is something that the user should check.
type Doubt struct {
	Kind DoubtKind
	Line int // from 1, or 0
	Text string
}

// The reasons for refusing a text.
var (
	ErrNoGame   = errors.New("no moves")
	ErrLinkOnly = errors.New("a link without moves")
	ErrTooMany  = errors.New("too many moves or games")
	ErrSwollen  = errors.New("far more text than moves")
	ErrDamaged  = errors.New("damaged")
	ErrCutShort = errors.New("cut short")
)

// Error is a refusal and its place.
type Error struct {
	Reason error // one of the above
	Line   int   // from 1, or 0
	Detail error // may be nil
}

func (e *Error) Error() string { return fmt.Sprintf("%v (line %d): %v", e.Reason, e.Line, e.Detail) }

// Unwrap returns the reason.
func (e *Error) Unwrap() error { return e.Reason }

func damaged(line int, detail string, args ...any) error {
	return &Error{Reason: ErrDamaged, Line: line, Detail: fmt.Errorf(detail, args...)}
}

func errLongLine(line int) error {
	return &Error{Reason: ErrTooMany, Line: line, Detail: fmt.Errorf("a line or a value may have %d bytes", maxLineBytes)}
}

// excerpt shortens text for a message, and lets the file's text go.
func excerpt(text string) string {
	const most = 40
	if text = strings.TrimSpace(text); len(text) > most {
		return strings.ToValidUTF8(text[:most], "") + "…"
	}
	return strings.Clone(text)
}
