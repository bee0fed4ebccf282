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
}

// NewPosition returns the empty board. The rules must be valid.
func NewPosition(rules Rules, first Color) Position {
	return Position{Rules: rules, Board: NewBoard(rules.Size), ToMove: first}
}

// Check returns why the side to move may not play p, or nil.
func (pos *Position) Check(p Point) error {
	switch {
	case pos.Result.Over():
		return ErrGameOver
	case !pos.Board.Contains(p):
		return &PointError{p, ErrOffBoard}
	case pos.Board.At(p) != Empty:
		return &PointError{p, ErrOccupied}
	}
	return nil
}

// Play puts the mover's stone on p and judges it. A refused move changes nothing.
func (pos *Position) Play(p Point) error {
	if err := pos.Check(p); err != nil {
		return err
	}
	mover := pos.ToMove
	pos.Board.Set(p, mover)
	pos.ToMove = mover.Other()
	switch {
	case pos.Rules.Variant == Unjudged:
	case pos.Wins(p, mover):
		pos.Result = Result{ByLine, mover}
	case pos.Board.Full():
		pos.Result = Result{Ending: ByFullBoard}
	}
	return nil
}

// Pass gives the turn away, where the rules allow that.
func (pos *Position) Pass() error {
	switch {
	case pos.Result.Over():
		return ErrGameOver
	case pos.Rules.Variant != Unjudged:
		return ErrNotAllowed
	}
	pos.ToMove = pos.ToMove.Other()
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
func (pos *Position) WinningRuns(p Point) []Run {
	c := pos.Board.At(p)
	if c == Empty {
		return nil
	}
	var runs []Run
	for _, d := range Directions() {
		if run := pos.Board.RunThrough(p, d, c); pos.runWins(run, c) {
			runs = append(runs, run)
		}
	}
	return runs
}

func (pos *Position) runWins(run Run, _ Color) bool { return run.Length >= pos.Rules.Line }
