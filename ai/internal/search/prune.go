package search

import (
	"math/bits"

	"gomoku/ai/engine"
	"gomoku/ai/internal/pattern"
)

const (
	// futilityMargin and razorMargin are how far an estimate may plausibly fall, or rise, in one ply.
	futilityMargin = 180
	razorMargin    = 240
	// marginDepth is the greatest depth at which those margins are trusted.
	marginDepth = 6 * onePly
	passDepth   = 4 * onePly
	// defenceCost is less than a ply, so that a series of threats is followed further.
	defenceCost = onePly * 3 / 8
)

// shortcut gives up on a node whose estimate is far outside the window.
func (w *worker) shortcut(n *node) (engine.Score, bool) {
	if n.principal || n.beta.IsWin() || n.alpha.IsLoss() {
		return 0, false
	}
	depth := engine.Score(n.depth)
	if n.depth <= marginDepth && n.estimate+razorMargin*depth/onePly <= n.alpha {
		return w.leaf(n.beta, n.ply), true
	}
	if n.choice.threatened() || n.estimate < n.beta {
		return 0, false
	}
	if n.depth <= marginDepth && n.estimate-futilityMargin*depth/onePly >= n.beta {
		return n.estimate, true
	}
	if n.depth < passDepth || w.frames[n.ply].played == pattern.NoCell {
		return 0, false
	}
	// A stone never harms its owner, so a position that holds after a pass holds.
	w.play(pattern.NoCell, n.ply)
	score := -w.search(-n.beta, -n.alpha, n.depth*2/3-3*onePly, n.ply+1)
	w.board.Unmake()
	return n.beta, score >= n.beta || w.spent
}

// enough reports whether the moves not yet searched are too far down the order to bother with.
func (n *node) enough() bool {
	if n.best.IsLoss() || n.choice.threatened() {
		return false
	}
	return n.searched >= 3+2*n.depth/onePly
}

func (n *node) moveCost() int {
	if n.choice.threatened() {
		return defenceCost
	}
	return onePly
}

// reduction returns by how much less than the first a later move is searched.
func (w *worker) reduction(n *node, move pattern.Cell) int {
	if n.searched == 0 || n.depth <= n.moveCost() {
		return 0
	}
	reduction := log2(n.depth/onePly+1) * log2(n.searched+1) * onePly / (3 * logScale * logScale)
	if n.principal {
		reduction -= onePly / 2
	}
	us := w.board.ToMove()
	switch threat := w.board.Grade(move, us).Threat; {
	case threat == pattern.Four:
		// A four that leads nowhere mostly pushes bad news past the horizon.
		reduction += onePly
	case threat >= pattern.Three:
		reduction -= onePly / 2
	}
	return reduction
}

const logScale = 16

// log2 returns about logScale times the logarithm, in integers, which are the same on every machine.
func log2(n int) int {
	whole := bits.Len(uint(n)) - 1
	return (whole-1)*logScale + n*logScale>>whole
}
