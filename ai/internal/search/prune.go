package search

import (
	"math/bits"

	"gomoku/ai/engine"
	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/pattern"
)

// probableLoss is the score of a position whose likely moves all lose, when the
// others were not tried. Only a window that reaches below it pays for the proof.
const probableLoss = -2 * eval.Limit

// shortcut gives up on a node whose estimate is far outside the window.
func (w *worker) shortcut(n *node) (engine.Score, bool) {
	if n.principal || n.beta > -probableLoss || n.alpha < probableLoss {
		return 0, false
	}
	if n.estimate+engine.Score(w.params.razorBase+w.params.razorStep*n.depth/onePly) <= n.alpha && n.depth <= marginDepth {
		if score, ok := w.winByFours(n.ply); ok {
			return score, true
		}
		return n.estimate, true
	}
	if n.choice.threatened() || n.estimate < n.beta {
		return 0, false
	}
	if n.estimate-engine.Score(w.params.futilityBase+w.params.futilityStep*n.depth/onePly) >= n.beta && n.depth <= marginDepth {
		return n.estimate, true
	}
	if n.depth < passDepth || w.frames[n.ply].played == pattern.NoCell || n.estimate < n.beta+engine.Score(w.params.passMargin) {
		return 0, false
	}
	// A stone hardly ever harms its owner, so a position that holds after a pass holds.
	w.play(pattern.NoCell, n.ply)
	score := -w.search(-n.beta, -n.alpha, n.depth*2/3-w.params.passReduction, n.ply+1)
	w.board.Unmake()
	return n.beta, score >= n.beta || w.spent
}

const (
	// marginDepth is the greatest depth at which the margins are trusted.
	marginDepth = 8 * onePly
	passDepth   = 4 * onePly
)

// enough reports whether a move and those after it are too far down the order
// to bother with. lag is how far it ranks below the first.
func (w *worker) enough(n *node, lag int) bool {
	count, allowedLag := w.params.countBase+w.params.countStep*n.depth/onePly, w.params.lagBase+w.params.lagStep*n.depth/onePly
	// The further the estimate is below alpha, the less a late move is likely to reach it.
	const widestGap = 400
	allowedLag -= min(max(int(n.alpha-n.estimate), -widestGap), widestGap) * w.params.gapLag / 256
	switch {
	case n.searched == 0:
		return false
	case n.choice.threatened():
		return n.best > probableLoss && lag > allowedLag-w.params.lagBase+w.params.defenceLag
	case n.best > probableLoss:
		return n.searched*8 >= count || lag > allowedLag
	case n.alpha < probableLoss:
		return false
	}
	// There is a hidden threat, and its defence may look like nothing.
	if n.searched*8 < count+w.params.lostCount {
		return false
	}
	n.best = probableLoss
	return true
}

// waits reports whether a move at the root ranks too low to be searched at this depth. A later depth takes it up.
func (w *worker) waits(n *node, move pattern.Cell, lag int) bool {
	// Noise is meant to let poor moves through, so it widens the choice.
	const fewest, noisePerRank = 3, 8
	allowedLag := w.params.rootLag + w.params.lagStep*n.depth/(2*onePly) + int(w.noise)/noisePerRank
	return n.searched >= fewest && n.best > probableLoss && lag > allowedLag && w.board.Grade(move, w.board.ToMove()).Threat < pattern.Four
}

func (w *worker) moveCost(n *node) int {
	if n.choice.threatened() {
		return w.params.defenceCost
	}
	return onePly
}

// reduction returns by how much less than the first a later move is searched.
func (w *worker) reduction(n *node, move pattern.Cell, lag int) int {
	// A shorter win than the one in hand often starts with a move that ranks low.
	if n.searched == 0 || n.depth <= w.moveCost(n) || n.alpha.IsWin() {
		return 0
	}
	reduction := log2(n.depth/onePly+1)*log2(n.searched+1)*w.params.lateFactor/(16*logScale*logScale) + lag*w.params.lagFactor/(8*eval.OddsRank)
	if n.principal {
		reduction += w.params.principalReduction
	}
	if n.choice.threatened() {
		reduction += w.params.threatenedReduction
	}
	switch threat := w.board.Grade(move, w.board.ToMove()).Threat; {
	case threat == pattern.Four:
		// A four that leads nowhere mostly pushes bad news past the horizon.
		reduction += w.params.fourReduction
	case threat >= pattern.Three:
		reduction -= w.params.threatBonus
	}
	return reduction
}

const logScale = 16

// log2 returns about logScale times the logarithm, in integers, which are the same on every machine.
func log2(n int) int {
	whole := bits.Len(uint(n)) - 1
	return (whole-1)*logScale + n*logScale>>whole
}
