package database

import (
	"context"
	"math"
	"slices"

	"gomoku/core"
)

// Area is a rectangle of the board between two opposite corners, which belong to it.
type Area struct{ From, To core.Point }

// Points lists the area row by row, from the bottom left.
func (a Area) Points() (points []core.Point) {
	for y := min(a.From.Y, a.To.Y); y <= max(a.From.Y, a.To.Y); y++ {
		for x := min(a.From.X, a.To.X); x <= max(a.From.X, a.To.X); x++ {
			points = append(points, core.Point{X: x, Y: y})
		}
	}
	return points
}

// Shape is what stands in an area: its stones, and its empty points too.
type Shape struct {
	size   int // of the board
	images []pattern
}

// pattern is one image of a shape. Its cells count from the bottom left corner of its area.
type pattern struct {
	far     core.Point // the opposite corner
	stones  []step
	empties []cell
}

// ShapeIn returns the shape in an area of a board, unless that has no stone.
// With eitherColor it stands also for the same shape with the colours exchanged.
func ShapeIn(board *core.Board, area Area, eitherColor bool) (*Shape, bool) {
	shape := &Shape{size: board.Size()}
	for by := range core.Symmetries {
		shape.add(patternOf(board, area, by, false))
		if eitherColor {
			shape.add(patternOf(board, area, by, true))
		}
	}
	return shape, len(shape.images[0].stones) > 0
}

func patternOf(board *core.Board, area Area, by core.Symmetry, exchanged bool) (image pattern) {
	points := Area{by.Apply(area.From, board.Size()), by.Apply(area.To, board.Size())}.Points()
	for _, p := range points {
		image.far = core.Point{X: p.X - points[0].X, Y: p.Y - points[0].Y}
		switch color := board.At(by.Inverse().Apply(p, board.Size())); {
		case color == core.Empty:
			image.empties = append(image.empties, cellOf(image.far))
		case exchanged:
			image.stones = append(image.stones, stepOf(cellOf(image.far), color.Other()))
		default:
			image.stones = append(image.stones, stepOf(cellOf(image.far), color))
		}
	}
	return image
}

func (s *Shape) add(image pattern) {
	if !slices.ContainsFunc(s.images, func(known pattern) bool { return known.far == image.far && slices.Equal(known.stones, image.stones) }) {
		s.images = append(s.images, image)
	}
}

// On returns where the shape stands on a board, if it does.
func (s *Shape) On(board *core.Board) (Area, bool) {
	var h history
	for p := range board.Points() {
		if color := board.At(p); color != core.Empty {
			h.put(cellOf(p), color, 0)
		}
	}
	_, area, found := h.first(s, 0, 1)
	return area, found
}

// history is a board on which each stone knows the move that brought it. While no stone is removed, one look at the
// last position tells whether a shape ever stood: its stones must all be older than any on its empty points.
type history struct {
	color  [noPoint]core.Color
	since  [noPoint]uint16
	stones [core.White + 1][]cell
}

func (h *history) put(at cell, color core.Color, moves uint16) {
	if old := h.color[at]; old != core.Empty {
		h.stones[old] = slices.DeleteFunc(h.stones[old], func(c cell) bool { return c == at })
	}
	if h.color[at], h.since[at] = color, moves; color != core.Empty {
		h.stones[color] = append(h.stones[color], at)
	}
}

func (h *history) clear() {
	for color, cells := range h.stones {
		for _, at := range cells {
			h.color[at] = core.Empty
		}
		h.stones[color] = cells[:0]
	}
}

// search returns after how many moves of a line the shape first stands.
func (h *history) search(s *Shape, l line) (uint16, bool) {
	h.clear()
	var from, moves uint16
	for _, next := range l {
		if next.isMove() {
			moves++
		}
		if next.cell() == noPoint {
			continue
		}
		if h.color[next.cell()] != core.Empty && from < moves { // a set-up stone is about to change the past
			if at, _, found := h.first(s, from, moves); found {
				return at, true
			}
			from = moves
		}
		h.put(next.cell(), next.color(), moves)
	}
	at, _, found := h.first(s, from, math.MaxUint16)
	return at, found
}

// first returns the earliest move, from one and before another, after which the shape stands, and where.
func (h *history) first(s *Shape, from, before uint16) (moves uint16, area Area, found bool) {
	for i := range s.images {
		image := &s.images[i]
		anchor := image.stones[0].cell().point()
		for _, at := range h.stones[image.stones[0].color()] {
			corner := core.Point{X: at.point().X - anchor.X, Y: at.point().Y - anchor.Y}
			far := core.Point{X: corner.X + image.far.X, Y: corner.Y + image.far.Y}
			if min(corner.X, corner.Y) < 0 || max(far.X, far.Y) >= s.size {
				continue
			}
			if since, stands := h.stands(image, cellOf(corner), from); stands && since < before {
				before, area, found = since, Area{corner, far}, true
			}
		}
	}
	return before, area, found
}

func (h *history) stands(image *pattern, corner cell, from uint16) (since uint16, stands bool) {
	since = from
	for _, stone := range image.stones {
		at := corner + stone.cell()
		if h.color[at] != stone.color() {
			return 0, false
		}
		since = max(since, h.since[at])
	}
	for _, empty := range image.empties {
		if at := corner + empty; h.color[at] != core.Empty && h.since[at] <= since {
			return 0, false
		}
	}
	return since, true
}

// FindShape finds the games on a board of the same size in which a shape ever stands, anywhere and in any mirror image.
func (db *Database) FindShape(ctx context.Context, shape *Shape, filter Filter) (Found, error) {
	sieves, reached := filter.sieves(db.parts), make(reaches, db.Len())
	inParallel(ctx, len(db.parts), func(i int) {
		p, board := db.parts[i], new(history)
		for index := range p.games {
			if h := &p.games[index]; int(h.Size) == shape.size && sieves[i].passes(h) {
				if moves, found := board.search(shape, p.line(index)); found {
					reached[int(p.first)+index] = moves + 1
				}
			}
		}
	})
	var found Found
	for _, p := range db.parts {
		for index := range p.games {
			if reached[int(p.first)+index] != 0 {
				found.add(p.games[index].Outcome)
			}
		}
	}
	found.Hits = db.hits(reached, found.Games)
	return found, ctx.Err()
}
