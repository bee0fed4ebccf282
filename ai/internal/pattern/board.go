package pattern

import (
	"math/bits"

	"gomoku/core"
)

// MaxMoves is how many moves, passes included, can be made on a loaded board.
const MaxMoves = 128

// Board is a position with its patterns. It does not judge: the caller makes
// moves on empty cells only, and stops at a win. Load must be called first.
type Board struct {
	state
	shapes   *shapeTable
	grades   [2]*Grades
	geometry *geometry

	bans       [2]Ban
	restricted [2]bool
	blockable  bool // a line blocked at both ends does not win

	// lines holds each line as a ring of 32 slots, so the same walls pad both its ends.
	lines [4][2 * stride]uint64
	// codes is right for empty cells. A stone freezes its cell's until it is taken back.
	codes [CellCount]codes
	empty Set

	made    int
	path    [MaxMoves]Cell
	history [MaxMoves]undo
	effects [4]effects // by direction
}

// state is what Unmake restores by copying.
type state struct {
	hash    uint64
	side    Side
	empties int16
	counts  [2][ThreatCount]int16
	movers  [2]int32 // the sums of Grade.Mover
	waiters [2]int32
	fours   [2]Set // the cells whose threat is Four or more
	near    Set
}

// sideKey is in the hash when White is to move.
const sideKey = 0x9e3779b97f4a7c15

// Load sets up pos, graded for each side by its own table, which must be made for its BanOf.
func (b *Board) Load(pos *core.Position, grades [2]*Grades) {
	rules := pos.Rules
	if shapes := shapeTableFor(rules); shapes != b.shapes {
		b.shapes = shapes
		clear(b.effects[:])
	}
	b.grades, b.geometry = grades, sharedGeometry()
	b.bans = [2]Ban{BanOf(rules, Black), BanOf(rules, White)}
	b.restricted = [2]bool{b.bans[Black] != NoBan, b.bans[White] != NoBan}
	b.blockable = rules.Variant == core.Caro || rules.Variant == core.CaroOverline
	b.state, b.empty, b.made = state{side: SideOf(pos.ToMove)}, Set{}, 0
	// With the rules in the hash, a hash table needs no clearing between games.
	b.hash = uint64(rules.Size<<16|rules.Line<<8|int(rules.Variant))*0xd1342543de82ef95 ^ uint64(b.side)*sideKey
	for d := range b.lines {
		for i := range b.lines[d] {
			b.lines[d][i] = ^uint64(0)
		}
	}
	for p := range pos.Board.Points() {
		c := CellOf(p)
		b.flip(c, wall)
		if color := pos.Board.At(p); color != core.Empty {
			b.addStone(c, SideOf(color))
		} else {
			b.empty.Add(c)
			b.empties++
		}
	}
	for c := range b.empty.All() {
		b.codes[c] = 0
		for d := range steps {
			b.codes[c] |= b.shapes.at(b.window(c, d)) << (4 * d)
		}
		b.tally(c, 1)
	}
}

// flip toggles the given bits of c's slot in its four lines.
func (b *Board) flip(c Cell, s slot) {
	x, y := uint(c%stride), uint(c/stride%stride)
	bit := uint64(s) << (2 * x)
	b.lines[0][y] ^= bit
	b.lines[1][x] ^= uint64(s) << (2 * y)
	b.lines[2][x+stride-y] ^= bit
	b.lines[3][x+y] ^= bit
}

// window returns the line through c, turned so that c is in the middle.
func (b *Board) window(c Cell, direction int) uint64 {
	line, place := int(c/stride), int(c%stride)
	switch direction {
	case 1:
		line, place = place, line
	case 2:
		line = place + stride - line
	case 3:
		line += place
	}
	return bits.RotateLeft64(b.lines[direction][line&(2*stride-1)], middle-2*place)
}

func (b *Board) addStone(c Cell, side Side) {
	b.flip(c, side.stone())
	b.hash ^= b.geometry.keys[c][side]
	b.near.Join(&b.geometry.near[c])
}

// tally adds an empty cell to the running totals, or with a sign of -1 takes it out.
func (b *Board) tally(c Cell, sign int16) {
	for side := range White + 1 {
		grade := b.Grade(c, side)
		b.counts[side][grade.Threat] += sign
		b.movers[side] += int32(sign * grade.Mover)
		b.waiters[side] += int32(sign * grade.Waiter)
		if grade.Threat >= Four {
			b.fours[side][c/64] ^= 1 << (c % 64)
		}
	}
}

// ToMove returns the side to move.
func (b *Board) ToMove() Side { return b.side }

// Path returns the moves made since Load, with NoCell for a pass. The next move overwrites it.
func (b *Board) Path() []Cell { return b.path[:b.made] }

// LastMoves returns the last of Path and the one before it, with NoCell for a move that there is not.
func (b *Board) LastMoves() [2]Cell {
	last := [2]Cell{NoCell, NoCell}
	for back := range min(2, b.made) {
		last[back] = b.path[b.made-1-back]
	}
	return last
}

// Hash identifies the stones, the side to move and the rules.
func (b *Board) Hash() uint64 { return b.hash }

// HashAfter returns what Hash would after a move.
func (b *Board) HashAfter(c Cell) uint64 {
	return b.hash ^ sideKey ^ b.geometry.keys[c%CellCount][b.side&1]
}

// Code returns the shapes that side would make on an empty cell.
func (b *Board) Code(c Cell, side Side) Code { return b.codes[c%CellCount].of(side) }

// Grade returns the grade of side's stone on an empty cell.
func (b *Board) Grade(c Cell, side Side) *Grade { return &b.grades[side&1][b.Code(c, side)] }

// Count returns on how many cells side would make exactly that threat.
func (b *Board) Count(side Side, t Threat) int { return int(b.counts[side&1][t]) }

// HasFour reports whether side can make a four or more.
func (b *Board) HasFour(side Side) bool {
	n := &b.counts[side&1]
	return n[Four]|n[FourPlus]|n[FourThree]|n[Unstoppable]|n[Five] != 0
}

// Drawn reports whether neither side has room for a win, as on a full board.
func (b *Board) Drawn() bool {
	return b.counts[Black][Dead] == b.empties && b.counts[White][Dead] == b.empties
}

// Balance returns the value of all empty cells to the side to move, less their value to the other.
func (b *Board) Balance() int32 { return b.movers[b.side&1] - b.waiters[b.side.Other()&1] }

// Empty returns the empty cells.
func (b *Board) Empty() Set { return b.empty }

// Fours returns the cells on which side would make a four or more.
func (b *Board) Fours(side Side) Set { return b.fours[side] }

// Near returns the empty cells that are close to a stone.
func (b *Board) Near() Set {
	near := b.near
	near.Keep(&b.empty)
	return near
}

// Linked returns the cells that are close to c or could share a winning line with it.
func (b *Board) Linked(c Cell) *Set { return &b.geometry.linked[c] }
