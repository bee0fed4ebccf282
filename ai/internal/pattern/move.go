package pattern

import "math/bits"

// undo is what one move changed.
type undo struct {
	before  state
	changed uint8
	// A stone reaches 48 cells at most; 64 spares the bounds checks.
	cells [64]Cell
	codes [64]codes
}

// Make puts a stone of the side to move on an empty cell.
func (b *Board) Make(c Cell) {
	side := b.side
	u := b.begin(c)
	b.tally(c, -1)
	b.empty.Remove(c)
	b.empties--
	b.addStone(c, side)
	for d := range steps {
		b.refresh(c, d, u)
	}
}

// Pass gives the turn away.
func (b *Board) Pass() { b.begin(NoCell) }

func (b *Board) begin(c Cell) *undo {
	u := &b.history[b.made]
	b.path[b.made] = c
	b.made++
	u.before, u.changed = b.state, 0
	b.side = b.side.Other()
	b.hash ^= sideKey
	return u
}

// refresh looks up again the empty cells that see a new stone on c along one
// direction. The search spends much of its time in this loop.
func (b *Board) refresh(c Cell, direction int, u *undo) {
	window, shift := b.window(c, direction), 4*uint(direction)%16
	table, black, white := b.shapes, b.grades[Black], b.grades[White]
	for free := table.free(window); free != 0; free &= free - 1 {
		bit := uint(bits.TrailingZeros64(free))
		cell := c.along(direction, bit)
		was := b.codes[cell]
		now := was&^(firstShapes<<shift) | table.at(window, bit)<<shift
		b.codes[cell] = now
		u.cells[u.changed%64], u.codes[u.changed%64] = cell, was
		u.changed++
		b.regrade(cell, Black, &black[was.of(Black)], &black[now.of(Black)])
		b.regrade(cell, White, &white[was.of(White)], &white[now.of(White)])
	}
}

func (s *state) regrade(c Cell, side Side, was, now *Grade) {
	s.movers[side] += int32(now.Mover - was.Mover)
	s.waiters[side] += int32(now.Waiter - was.Waiter)
	if was.Threat != now.Threat {
		s.counts[side][was.Threat]--
		s.counts[side][now.Threat]++
		if (was.Threat >= Four) != (now.Threat >= Four) {
			s.fours[side][c/64] ^= 1 << (c % 64)
		}
	}
}

// Unmake takes back the last move or pass.
func (b *Board) Unmake() {
	b.made--
	u, c := &b.history[b.made], b.path[b.made]
	b.state = u.before
	if c == NoCell {
		return
	}
	for i := range u.changed {
		b.codes[u.cells[i%64]%CellCount] = u.codes[i%64]
	}
	b.empty.Add(c)
	b.flip(c, b.side.stone())
}
