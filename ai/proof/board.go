package proof

import (
	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

// board is a pattern.Board with no limit on a line's length: composed wins by
// fours outrun its history, so each full board hands over to a fresh one.
type board struct {
	*pattern.Board
	root   *core.Position
	boards []*pattern.Board
	path   []pattern.Cell // NoCell for a pass
}

func (b *board) load(pos *core.Position, first *pattern.Board) {
	b.root, b.boards = pos, []*pattern.Board{first}
	b.handOver()
}

func (b *board) handOver() {
	pos := *b.root
	for _, c := range b.path {
		if c != pattern.NoCell {
			pos.Board.Set(c.Point(), pos.ToMove)
		}
		pos.ToMove = pos.ToMove.Other()
	}
	index := len(b.path) / pattern.MaxMoves
	if index == len(b.boards) {
		b.boards = append(b.boards, new(pattern.Board))
	}
	b.Board = b.boards[index]
	b.Load(&pos, eval.Grades(pos.Rules))
}

// play makes a move, or with NoCell passes.
func (b *board) play(c pattern.Cell) {
	if c == pattern.NoCell {
		b.Pass()
	} else {
		b.Make(c)
	}
	if b.path = append(b.path, c); len(b.path)%pattern.MaxMoves == 0 {
		b.handOver()
	}
}

func (b *board) undo() {
	if len(b.path)%pattern.MaxMoves == 0 {
		b.Board = b.boards[len(b.path)/pattern.MaxMoves-1]
	}
	b.path = b.path[:len(b.path)-1]
	b.Unmake()
}

func (b *board) canWin(side pattern.Side) bool { return b.Count(side, pattern.Five) > 0 }

func (b *board) omok() bool { return b.root.Rules.Variant == core.Omok }

// stalemate reports whether the game is drawn for want of a legal point.
func (b *board) stalemate() bool {
	if !b.omok() {
		return false
	}
	empty := b.Empty()
	for c := range empty.All() {
		if !b.Forbidden(c, b.ToMove()) {
			return false
		}
	}
	return true
}

// blocks returns the legal moves that stop all the opponent's fours, of which there must be one.
func (b *board) blocks() (cells pattern.Set) {
	switch c, kind := b.ForcedBlock(); kind {
	case pattern.OneBlock:
		cells.Add(c)
	case pattern.ManyBlocks:
		cells, _ = b.Defences()
	default:
	}
	return cells
}

// line returns the empty cells within a winning line's length of c, along one direction.
func (b *board) line(c pattern.Cell, direction int) (cells pattern.Set) {
	reach, d := b.root.Rules.Line, core.Directions()[direction]
	for n := -reach; n <= reach; n++ {
		if p := c.Point().Step(d, n); b.root.Board.Contains(p) {
			cells.Add(pattern.CellOf(p))
		}
	}
	empty := b.Empty()
	cells.Keep(&empty)
	return cells
}
