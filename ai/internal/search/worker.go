package search

import (
	"gomoku/ai/engine"
	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

const (
	// onePly is the unit of depth, which lets a move cost part of a ply.
	onePly = 16
	// maxPly is the longest line that is searched.
	maxPly   = pattern.MaxMoves - 2
	infinite = engine.Score(32000)
)

// worker is everything that one thread of search changes, allocated once.
type worker struct {
	budget
	params  Params
	board   pattern.Board
	table   *table
	judge   eval.Judge
	history history
	frames  [pattern.MaxMoves + 1]frame // by ply
	noise   engine.Score
	salt    uint64
	// foursLeft is how many more fours the current leaf may try.
	foursLeft int
}

// frame is one ply's scratch space.
type frame struct {
	played pattern.Cell // the move that led here, or NoCell
	killer pattern.Cell // the last refutation at this ply
	length int          // of line
	line   [pattern.MaxMoves]pattern.Cell
	moves  [core.MaxSize * core.MaxSize]ranked
}

// play makes a move, or passes with NoCell, from a position at the given ply.
func (w *worker) play(move pattern.Cell, ply int) {
	w.countNode()
	if move == pattern.NoCell {
		w.board.Pass()
	} else {
		w.board.Make(move)
	}
	next := &w.frames[ply+1]
	next.played, next.length = move, 0
}

// extendLine makes move, followed by the line just found below it, the best line at ply.
func (w *worker) extendLine(move pattern.Cell, ply int) {
	here, next := &w.frames[ply], &w.frames[ply+1]
	here.line[0] = move
	here.length = 1 + copy(here.line[1:], next.line[:next.length])
}

// evaluate adds noise that depends on the position, so that transpositions agree.
func (w *worker) evaluate() engine.Score {
	chance := (w.board.Hash() ^ w.salt) * 0x2545f4914f6cdd1d >> 32
	return w.judge.Evaluate(&w.board) + w.correction() + engine.Score(chance*uint64(2*w.noise+1)>>32) - w.noise
}
