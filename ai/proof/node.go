package proof

import (
	"sync/atomic"

	"gomoku/ai/internal/pattern"
)

// effort estimates the work left: to prove a position won for the attacker, and to refute that.
type effort struct{ prove, refute uint32 }

const never = 1 << 30

var proven, refuted = effort{0, never}, effort{never, 0}

func (e effort) settled() bool { return e.prove == 0 || e.refute == 0 }

// turn puts the mover's own aim first, so that both sides share one search. It is its own inverse.
func (e effort) turn(attacking bool) effort {
	if attacking {
		return e
	}
	return effort{e.refute, e.prove}
}

func (e effort) word() uint64 { return uint64(e.prove)<<32 | uint64(e.refute) }

func effortOf(word uint64) effort { return effort{uint32(word >> 32), uint32(word)} }

// ref is the place of a node's first word in its graph.
type ref uint32

const (
	untried ref = 0
	// lost is the one node of all positions that are refuted at sight.
	lost     ref = 1
	firstRef     = lost + headerWords
)

// node is a position in the search for threats: a header, and then a word for each edge.
// The words that change during a search are read and written atomically.
type node []uint64

const (
	keyWord = iota
	effortWord
	// shapeWord holds the number of edges above the link.
	shapeWord
	// loadWord holds the number of solvers below the node, above the moves that have been tried there.
	loadWord
	headerWords

	visitor = 1 << 52
)

func (n node) init(key uint64, e effort, edges []edge) {
	n[keyWord], n[effortWord], n[shapeWord], n[loadWord] = key, e.word(), uint64(len(edges))<<32, 0
	for i, each := range edges {
		n[headerWords+i] = uint64(each)
	}
}

func (n node) key() uint64 { return n[keyWord] }

func (n node) effort() effort { return effortOf(atomic.LoadUint64(&n[effortWord])) }

// setEffort leaves a settled node alone: another solver may have seen more than the caller.
func (n node) setEffort(e effort) {
	for {
		old := atomic.LoadUint64(&n[effortWord])
		if old == e.word() || effortOf(old).settled() || atomic.CompareAndSwapUint64(&n[effortWord], old, e.word()) {
			return
		}
	}
}

func (n node) edges() int { return int(atomic.LoadUint64(&n[shapeWord]) >> 32) }

func (n node) edge(i int) edge { return edge(atomic.LoadUint64(&n[headerWords+i])) }

func (n node) setEdge(i int, e edge) { atomic.StoreUint64(&n[headerWords+i], uint64(e)) }

// link is the next node of a chain in the index, or during reclaim the node's new place.
func (n node) link() ref { return ref(atomic.LoadUint64(&n[shapeWord])) }

func (n node) setLink(r ref) { atomic.StoreUint64(&n[shapeWord], uint64(n.edges())<<32|uint64(r)) }

func (n node) visitors() uint64 { return atomic.LoadUint64(&n[loadWord]) / visitor }

func (n node) work() uint64 { return atomic.LoadUint64(&n[loadWord]) % visitor }

func (n node) enter() { atomic.AddUint64(&n[loadWord], visitor) }

func (n node) addWork(work int64) { atomic.AddUint64(&n[loadWord], uint64(work)) }

func (n node) leave(work int64) { n.addWork(work - visitor) }

// edge is a move: its cell, a guess that stands in for its node's effort until it has been tried, and that node.
type edge uint64

const (
	guessBits    = 11
	largestGuess = 1<<guessBits - 1
)

func newEdge(c pattern.Cell, guess effort) edge {
	return (edge(c)<<(2*guessBits) | edge(min(guess.prove, largestGuess))<<guessBits | edge(min(guess.refute, largestGuess))) << 32
}

func (e edge) cell() pattern.Cell { return pattern.Cell(e >> (32 + 2*guessBits)) }

func (e edge) guess() effort {
	return effort{uint32(e>>(32+guessBits)) & largestGuess, uint32(e>>32) & largestGuess}
}

func (e edge) to() ref { return ref(e) }

func (e edge) leadingTo(r ref) edge { return e>>32<<32 | edge(r) }
