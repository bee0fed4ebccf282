package proof

import (
	"iter"
	"math/bits"

	"gomoku/core"
)

// zone is a set of points, a row to a word. Adding to a nil zone does nothing.
type zone [core.MaxSize]uint32

func (z *zone) add(p core.Point) {
	if z != nil {
		z[p.Y] |= 1 << p.X
	}
}

func (z *zone) remove(p core.Point) { z[p.Y] &^= 1 << p.X }

func (z *zone) join(other *zone) {
	for y := 0; z != nil && y < len(z); y++ {
		z[y] |= other[y]
	}
}

func (z *zone) all() iter.Seq[core.Point] {
	return func(yield func(core.Point) bool) {
		for y, row := range z {
			for ; row != 0; row &= row - 1 {
				if !yield(core.Point{X: bits.TrailingZeros32(row), Y: y}) {
					return
				}
			}
		}
	}
}

func (c *checker) markIfFree(p core.Point, z *zone) {
	if c.pos.Board.Free(p) {
		z.add(p)
	}
}

// markEnds marks the points beyond the attacker's winning lines through p, under the rules that let them block.
func (c *checker) markEnds(p core.Point, z *zone) {
	if variant := c.pos.Rules.Variant; variant != core.Caro && variant != core.CaroOverline {
		return
	}
	for _, d := range core.Directions() {
		if run := c.pos.Board.RunThrough(p, d, c.attacker); run.Length >= c.pos.Rules.Line {
			c.markIfFree(run.From.Step(d, -1), z)
			c.markIfFree(run.To().Step(d, 1), z)
		}
	}
}

// markFoul marks every point that has a say in whether color may play p: its
// four lines and, if it looks like a double three, the same for each extension.
func (c *checker) markFoul(p core.Point, color core.Color, z *zone) {
	reach := c.pos.Rules.Line
	for _, d := range core.Directions() {
		for n := -reach; n <= reach; n++ {
			c.markIfFree(p.Step(d, n), z)
		}
	}
	if points, lines := c.extensions(p, color); lines > 1 {
		c.pos.Board.Set(p, color)
		for extension := range points.all() {
			c.markFoul(extension, color, z)
		}
		c.pos.Board.Set(p, core.Empty)
	}
}

// extensions returns the points that would make four in a row with free ends
// out of a stone on the empty point p, and on how many lines they lie. That
// covers every three, real or false.
func (c *checker) extensions(p core.Point, color core.Color) (points zone, lines int) {
	const four = 4
	board := &c.pos.Board
	for _, d := range core.Directions() {
		found := false
		for back := range four {
			window := core.Run{From: p.Step(d, -back), Direction: d, Length: four}
			if gaps, count := c.gaps(window, color); count == 2 && board.Free(window.From.Step(d, -1)) && board.Free(window.To().Step(d, 1)) {
				points.add(gaps[0])
				points.add(gaps[1])
				found = true
			}
		}
		if found {
			lines++
		}
	}
	points.remove(p)
	return points, lines
}
