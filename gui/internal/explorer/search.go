package explorer

import (
	"context"

	"gomoku/core"
	"gomoku/replay"
	"gomoku/replay/database"
)

// MostListed is how many games of an answer get a row.
const MostListed = 1000

// Shape is what stands in an area of a board.
type Shape struct {
	*database.Shape
	Board       core.Board
	Area        database.Area
	EitherColor bool
}

// NewShape returns nil if the area has no stone.
func NewShape(board core.Board, area database.Area, eitherColor bool) *Shape {
	shape, hasStones := database.ShapeIn(&board, area, eitherColor)
	if !hasStones {
		return nil
	}
	return &Shape{shape, board, area, eitherColor}
}

// question is all that calls for another search when it changes.
type question struct {
	db       *database.Database
	filter   database.Filter
	shape    *Shape
	position core.Position // zero with a shape
}

// Answer is what a search has found.
type Answer struct {
	database.Found
	DB *database.Database
	// Shape is what was looked for, or if that is nil, Position.
	Shape    *Shape
	Position core.Position
	// Listed describes the first of the Hits.
	Listed []Game
	Err    error
}

// Game is what a list shows of a hit.
type Game struct {
	replay.Summary
	Day database.Date
}

// Look searches for the shape, or else for a position, unless that was the last search.
func (e *Explorer) Look(position core.Position) {
	if e.source() != e.wanted {
		e.Refresh()
	}
	if e.opened == nil || e.opened.DB == nil {
		e.search.Stop()
		e.asked, e.answer = question{}, nil
		return
	}
	q := question{db: e.opened.DB, filter: e.Filter, shape: e.Shape}
	if q.shape == nil {
		q.position = position
	}
	if q == e.asked {
		return
	}
	if q.shape != nil || e.asked.shape != nil { // that takes too long to leave the old answer in sight
		e.answer = nil
	}
	e.asked = q
	e.search.Start(func(ctx context.Context) func() {
		answer := q.search(ctx)
		return func() { e.answer = answer }
	})
}

// Answer returns the last one, or nil. It stays while the next position is looked up, so that lists do not flicker, but is then not current.
func (e *Explorer) Answer() (answer *Answer, current bool) {
	return e.answer, e.answer != nil && !e.search.Running()
}

func (q *question) search(ctx context.Context) *Answer {
	a := &Answer{DB: q.db, Shape: q.shape, Position: q.position}
	if q.shape != nil {
		a.Found, a.Err = q.db.FindShape(ctx, q.shape.Shape, q.filter)
	} else {
		a.Found, a.Err = q.db.Explore(&q.position, q.filter)
	}
	for _, hit := range a.Hits[:min(len(a.Hits), MostListed)] {
		listed := Game{Summary: q.db.Summary(hit.Game)}
		listed.Day, _ = database.ParseDate(listed.Date)
		a.Listed = append(a.Listed, listed)
	}
	return a
}
