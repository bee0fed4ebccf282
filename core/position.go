package core

import (
	"errors"
	"fmt"
)

// Ending is the way a game ended.
type Ending uint8

// The endings.
const (
	Unfinished Ending = iota
	ByLine
	ByFullBoard
	ByResignation
	ByTime
	ByAgreement
	ByFoul   // Black played a forbidden point
	ByPasses // two in a row
	ByNoMove // every empty point is forbidden, under a rule with no pass
)

// Result is how a game stands. A finished game with no winner is a draw.
type Result struct {
	Ending Ending
	Winner Color
}

// Over reports whether the game has ended.
func (r Result) Over() bool { return r.Ending != Unfinished }

// Why a move or another action is refused.
var (
	ErrOffBoard   = errors.New("off the board")
	ErrOccupied   = errors.New("already taken")
	ErrForbidden  = errors.New("forbidden")
	ErrGameOver   = errors.New("the game is over")
	ErrNotAllowed = errors.New("not allowed at this point of the game")
)

// PointError says which point was refused, and why.
type PointError struct {
	Point  Point
	Reason error
}

func (e *PointError) Error() string { return fmt.Sprintf("%v: %v", e.Point, e.Reason) }

// Unwrap returns the reason.
func (e *PointError) Unwrap() error { return e.Reason }

// Position is a board under its rules. It is a plain value: assignment copies
// it. The side to move is stored, because set-up stones and passes make it
// impossible to count.
type Position struct {
	Rules  Rules
	Board  Board
	ToMove Color
	Result Result
	// Passed says that the last move was a pass.
	Passed bool
}

// NewPosition returns the empty board. The rules must be valid.
func NewPosition(rules Rules, first Color) Position {
	return Position{Rules: rules, Board: NewBoard(rules.Size), ToMove: first}
}

// Check returns why the side to move may not play p, or nil. The error for a
// forbidden point is a *FoulError; where fouls lose, such a point may be played.
func (pos *Position) Check(p Point) error {
	switch {
	case pos.Result.Over():
		return ErrGameOver
	case !pos.Board.Contains(p):
		return &PointError{p, ErrOffBoard}
	case pos.Board.At(p) != Empty:
		return &PointError{p, ErrOccupied}
	case pos.Rules.FoulsLose:
		return nil
	}
	if foul, forbidden := pos.Foul(p, pos.ToMove); forbidden {
		return &FoulError{foul}
	}
	return nil
}

// Play puts the mover's stone on p and judges it. A refused move changes nothing.
func (pos *Position) Play(p Point) error {
	if err := pos.Check(p); err != nil {
		return err
	}
	mover := pos.ToMove
	fouled := pos.Rules.FoulsLose && pos.IsForbidden(p, mover)
	pos.Board.Set(p, mover)
	pos.ToMove, pos.Passed = mover.Other(), false
	switch {
	case pos.Rules.Variant == Unjudged:
	case fouled:
		pos.Result = Result{ByFoul, mover.Other()}
	case pos.Wins(p, mover):
		pos.Result = Result{ByLine, mover}
	case pos.Board.Full():
		pos.Result = Result{Ending: ByFullBoard}
	case pos.Rules.Variant == Omok && !pos.hasLegalPoint():
		pos.Result = Result{Ending: ByNoMove}
	}
	return nil
}

func (pos *Position) hasLegalPoint() bool {
	for p := range pos.Board.Points() {
		if pos.Board.Free(p) && !pos.IsForbidden(p, pos.ToMove) {
			return true
		}
	}
	return false
}

// CanPass reports whether the side to move may pass: under Renju, from the fourth move on.
func (pos *Position) CanPass() bool {
	return !pos.Result.Over() && (pos.Rules.Variant == Unjudged || pos.Rules.Variant == Renju && pos.Board.Stones() >= 3)
}

// Pass gives the turn away, where the rules allow that.
func (pos *Position) Pass() error {
	switch {
	case pos.Result.Over():
		return ErrGameOver
	case !pos.CanPass():
		return ErrNotAllowed
	case pos.Passed && pos.Rules.Variant == Renju:
		pos.Result = Result{Ending: ByPasses}
	}
	pos.ToMove, pos.Passed = pos.ToMove.Other(), true
	return nil
}

// Wins reports whether a stone of c on p stands in a winning line. The stone
// need not have been played yet.
func (pos *Position) Wins(p Point, c Color) bool {
	for _, d := range Directions() {
		if pos.runWins(pos.Board.RunThrough(p, d, c), c) {
			return true
		}
	}
	return false
}

// WinningRuns returns the winning lines through the stone on p.
func (pos *Position) WinningRuns(p Point) []Run { return pos.longRuns(p, true) }

// VoidRuns returns the lines through the stone on p that are long enough to
// win and do not: overlines, and Caro's blocked fives.
func (pos *Position) VoidRuns(p Point) []Run { return pos.longRuns(p, false) }

func (pos *Position) longRuns(p Point, winning bool) []Run {
	c := pos.Board.At(p)
	if c == Empty {
		return nil
	}
	var runs []Run
	for _, d := range Directions() {
		if run := pos.Board.RunThrough(p, d, c); run.Length >= pos.Rules.Line && pos.runWins(run, c) == winning {
			runs = append(runs, run)
		}
	}
	return runs
}

func (pos *Position) runWins(run Run, c Color) bool {
	variant := pos.Rules.Variant
	switch {
	case run.Length < pos.Rules.Line:
		return false
	case run.Length > pos.Rules.Line:
		return variant == Freestyle || variant == Unjudged || variant == CaroOverline || variant == Renju && c == White
	case variant == Caro || variant == CaroOverline:
		before, after := run.ends()
		return pos.Board.At(before) != c.Other() || pos.Board.At(after) != c.Other()
	default:
		return true
	}
}
