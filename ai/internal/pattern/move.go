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

// reshape applies a new stone's effects to the cells that see it, and logs them. The search spends much
// of its time here and in regrade, mostly on branches that it cannot foresee, so both have few.
func (b *Board) reshape(c Cell, u *undo) {
	var turns [64 + 2*maxReach]turn
	count := uint8(0)
	for d := range b.effects {
		e := b.effects[d].of(b.window(c, d), d, b.shapes)
		*(*[2 * maxReach]turn)(turns[count%64:]) = e.turns
		count += e.count
	}
	for i, t := range turns[:count%64] {
		cell := (c + t.offset) % CellCount
		was := b.codes[cell]
		now := was ^ spreadShapes(t.difference)<<(t.shift%16)
		b.codes[cell], u.log[i%64] = now, change{was, now, cell}
	}
	u.changed = count
}

// regrade brings the totals up to date with the changes.
func (b *Board) regrade(changes []change) {
	var recounts uint64 // a bit for each change that alters a threat
	var blackMover, blackWaiter, whiteMover, whiteWaiter int32
	black, white := b.grades[Black], b.grades[White]
	for i := range changes {
		c := &changes[i]
		was, now := &black[c.was.of(Black)], &black[c.now.of(Black)]
		blackMover, blackWaiter = blackMover+int32(now.Mover-was.Mover), blackWaiter+int32(now.Waiter-was.Waiter)
		altered := uint64(was.Threat ^ now.Threat)
		was, now = &white[c.was.of(White)], &white[c.now.of(White)]
		whiteMover, whiteWaiter = whiteMover+int32(now.Mover-was.Mover), whiteWaiter+int32(now.Waiter-was.Waiter)
		recounts = recounts<<1 | -(altered|uint64(was.Threat^now.Threat))>>63
	}
	b.movers[Black], b.waiters[Black] = b.movers[Black]+blackMover, b.waiters[Black]+blackWaiter
	b.movers[White], b.waiters[White] = b.movers[White]+whiteMover, b.waiters[White]+whiteWaiter
	for ; recounts != 0; recounts &= recounts - 1 {
		c := &changes[len(changes)-1-bits.TrailingZeros64(recounts)]
		b.recount(c.cell, Black, black[c.was.of(Black)].Threat, black[c.now.of(Black)].Threat)
		b.recount(c.cell, White, white[c.was.of(White)].Threat, white[c.now.of(White)].Threat)
	}
}

func (s *state) recount(c Cell, side Side, was, now Threat) {
	s.counts[side][was]--
	s.counts[side][now]++
	s.fours[side][c/64] ^= uint64((was-Four)^(now-Four)) >> 7 << (c % 64) // below Four, the difference wraps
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
