// Package engine says what a move-choosing program is asked and what it
// answers, whether it is built in or runs as another process.
package engine

import (
	"context"
	"errors"
	"time"

	"gomoku/core"
)

// Engine chooses moves. It serves one request at a time.
type Engine interface {
	// Search returns a legal move for the side to move. Cancelling ctx acts as
	// one more limit: Search soon returns the best move so far, with no error.
	Search(ctx context.Context, request Request) (Result, error)
}

// ErrNoMove is returned when the game is over or no point may be played.
var ErrNoMove = errors.New("no move can be played")

// Request is a position to think about.
type Request struct {
	Position core.Position
	Limits   Limits
	// Progress, unless nil, receives each finished depth on the goroutine
	// that called Search. It may keep the result.
	Progress func(Result)
}

// Limits end a search when the first of them is reached. Zero means no limit.
type Limits struct {
	Time  time.Duration
	Nodes int64
	Depth int
}

// Result is what a search has found.
type Result struct {
	Move  core.Point
	Score Score
	// Line is the expected play of both sides, from Move on. It may stop
	// short of the end that Score announces.
	Line  []core.Point
	Depth int
	Nodes int64
}
