package view

import "gomoku/core"

// Result is what is known to come of a move, drawn on its point.
type Result struct {
	Point core.Point
	Kind  ResultKind
	Text  string
}

// ResultKind tells what is proven from what is only said.
type ResultKind uint8

// The kinds of result, for the player of the move.
const (
	ProvenWin ResultKind = iota + 1
	ProvenLoss
	Claimed // by another engine, or by an imported file
)
