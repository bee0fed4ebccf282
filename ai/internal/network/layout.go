package network

import (
	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

// A block is a square of three points by three, and a region a square of two blocks by two. Regions overlap.
const (
	blockSide = 3
	// MaxBlocks is the most that lie along a side.
	MaxBlocks = core.MaxSize/blockSide + 2
)

// Blocks returns how many blocks lie along a side.
func Blocks(size int) int { return (size + 2*overhang(size)) / blockSide }

// overhang is how far the outer blocks stick out. It is the same at each edge, to keep the board's symmetry.
func overhang(size int) int { return size % blockSide }

func blockOf(p core.Point, size int) int {
	return (p.Y+overhang(size))/blockSide*Blocks(size) + (p.X+overhang(size))/blockSide
}

// neighbourCount is how many points see a stone.
const neighbourCount = 4*2*Reach + RingSize

// neighbour is one of those points. Opposite ones differ in the last bit of their number.
type neighbour struct {
	dx, dy, view int
	// adds is what a stone of ours, and one of theirs, adds to its window.
	adds [2]Window
}

var neighbours = func() (all []neighbour) {
	for view, d := range core.Directions() {
		for k := range Reach {
			p, worth := core.Point{}.Step(d, k+1), Window(place[k])
			ahead := [2]Window{Window(Ours) * worth, Window(Theirs) * worth}
			all = append(all, neighbour{-p.X, -p.Y, view, ahead}, neighbour{p.X, p.Y, view, [2]Window{ahead[0] * Rays, ahead[1] * Rays}})
		}
	}
	adds := [2]Window{RingOf(1, 0) - emptyRing, RingOf(0, 1) - emptyRing}
	for _, p := range []core.Point{{X: 1, Y: 2}, {X: 2, Y: 1}, {X: 2, Y: -1}, {X: 1, Y: -2}} {
		all = append(all, neighbour{p.X, p.Y, Views - 1, adds}, neighbour{-p.X, -p.Y, Views - 1, adds})
	}
	return all
}()

// change is what placing or lifting a stone does. The assembly knows its layout.
type change struct {
	// sign is -1 or 1 throughout: the stone's own point leaves its block, or comes back.
	sign  Vector
	steps [neighbourCount]step
}

// step is a change's effect on one neighbour.
type step struct {
	cell, view int16
	adds       Window
	stone      uint64 // its bit in the neighbour's sight.open
}

const (
	placing = iota
	lifting
)

// changes is by way, then ours and theirs.
var changes = func() (all [2][2]change) {
	for way, sign := range [2]int16{placing: 1, lifting: -1} {
		for owner := range all[way] {
			c := &all[way][owner]
			for i := range c.sign {
				c.sign[i] = -sign
			}
			for i, n := range neighbours {
				cell := int16(pattern.CellOf(core.Point{X: n.dx, Y: n.dy}))
				c.steps[i] = step{cell, int16(n.view), Window(sign) * n.adds[owner], 1 << (i ^ 1)}
			}
		}
	}
	return all
}()

// sight is what a point sees. The assembly knows its layout.
type sight struct {
	windows [Views]Window
	block   int32
	open    uint64 // a bit for each neighbour that is on the board and empty
}

func emptySight(b *core.Board, p core.Point) sight {
	s := sight{block: int32(blockOf(p, b.Size()))}
	var room [Views][2]int
	for i, n := range neighbours {
		if b.Contains(core.Point{X: p.X + n.dx, Y: p.Y + n.dy}) {
			s.open |= 1 << i
			room[n.view][i%2]++
		}
	}
	for view, r := range room {
		s.windows[view] = WindowOf(emptyRay(r[0]), emptyRay(r[1]))
	}
	s.windows[Views-1] = emptyRing
	return s
}
