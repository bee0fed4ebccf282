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
	// Played lists the stones' points in the order of play, as far as that is
	// known. Engines in other processes need it, and the adapting opponent looks where the last one fell.
	Played []core.Point
	// Barred are moves that must not be chosen now. Later in a line they may be
	// played. Engines in other processes are told of them only in an analysis.
	Barred []core.Point
	Limits Limits
	// Lines asks for that many best moves. Less than 1 means 1.
	Lines int
	// Progress, unless nil, receives each finished depth on the goroutine
	// that called Search. It may keep the result.
	Progress func(Result)
}

// Limits end a search when the first of them is reached. Zero means no limit.
type Limits struct {
	Time time.Duration
	// Aim is for a clock that keeps what a move does not use: about how long to
	// take. An easy move takes less, and a hard one more, up to Time.
	Aim   time.Duration
	Nodes int64
	Depth int
}

// Result is what a search has found.
type Result struct {
	Move  core.Point
	Score Score
	// Rating stands in for Score where the engine is another program.
	Rating Rating
	// Line is the expected play of both sides, from Move on. It may stop
	// short of the end that Score announces.
	Line  []core.Point
	Depth int
	Nodes int64
	// Others are the next best moves, best first, if Request.Lines asked for
	// them. Each has a Move, a Score and a Line.
	Others []Result
}
