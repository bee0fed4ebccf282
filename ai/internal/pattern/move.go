package pattern

import "math/bits"

// undo is what one move changed.
type undo struct {
	before  state
	changed uint8
	// A stone reaches 48 cells at most; 64 spares the bounds checks.
	log [64]change
}

type change struct {
	was, now codes
	cell     Cell
}

// Make puts a stone of the side to move on an empty cell.
func (b *Board) Make(c Cell) {
	side := b.side
	u := b.begin(c)
	b.tally(c, -1)
	b.empty.Remove(c)
	b.empties--
	b.addStone(c, side)
	b.reshape(c, u)
	b.regrade(u.log[:u.changed])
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

// reshape looks up again the empty cells that see a new stone on c, and logs
// those that change. The search spends much of its time here and in regrade.
func (b *Board) reshape(c Cell, u *undo) {
	table, changed := b.shapes, uint8(0)
	line, place := c.lines()
	for d := range b.lines {
		window := bits.RotateLeft64(b.lines[d][line[d]%(2*stride)], middle-2*int(place[d]))
		shift, step := 4*uint(d)%16, Cell(steps[d])
		start, keep := c-middle/2*step, ^(firstShapes << shift)
		for free := table.free(window); free != 0; free &= free - 1 {
			bit := uint(bits.TrailingZeros64(free))
			cell := (start + Cell(bit/2)*step) % CellCount
			was := b.codes[cell]
			now := was&keep | table.at(window, bit)<<shift
			b.codes[cell], u.log[changed%64] = now, change{was, now, cell}
			if now != was {
				changed++
			}
		}
	}
	u.changed = changed
}

// regrade brings the totals up to date with the changes.
func (b *Board) regrade(changes []change) {
	black, white := b.grades[Black], b.grades[White]
	for i := range changes {
		c := &changes[i]
		b.swap(c.cell, Black, &black[c.was.of(Black)], &black[c.now.of(Black)])
		b.swap(c.cell, White, &white[c.was.of(White)], &white[c.now.of(White)])
	}
}

func (s *state) swap(c Cell, side Side, was, now *Grade) {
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
	for _, change := range u.log[:u.changed] {
		b.codes[change.cell%CellCount] = change.was
	}
	b.empty.Add(c)
	b.flip(c, b.side.stone())
}
