package search

import (
	"math/bits"
	"unsafe"

	"gomoku/ai/engine"
	"gomoku/ai/internal/pattern"
)

// bound says on which side of a stored score the true one lies.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
)

// entry keeps the whole key, because a mistaken hit could announce a false win.
type entry struct {
	key   uint64
	score int16 // a forced result is counted from this position, not from the root
	move  pattern.Cell
	depth int16
	bound bound // zero in an unused entry
	age   uint8
}

// bucket fills one cache line.
type bucket [4]entry

// table is the hash table of searched positions.
type table struct {
	buckets []bucket
	age     uint8 // counts searches
}

func newTable(bytes int) table {
	return table{buckets: make([]bucket, max(1, bytes/int(unsafe.Sizeof(bucket{}))))}
}

// slot returns key's entry, or else the one that is least worth keeping.
func (t *table) slot(key uint64) *entry {
	index, _ := bits.Mul64(key, uint64(len(t.buckets)))
	b := &t.buckets[index]
	worst := &b[0]
	for i := range b {
		e := &b[i]
		if e.key == key || e.bound == 0 {
			return e
		}
		if t.worth(e) < t.worth(worst) {
			worst = e
		}
	}
	return worst
}

func (t *table) worth(e *entry) int { return int(e.depth) - 4*onePly*int(t.age-e.age) }

// probe returns an entry with no bound and no move for an unknown position.
func (t *table) probe(key uint64) entry {
	if e := t.slot(key); e.key == key && e.bound != 0 {
		return *e
	}
	return entry{move: pattern.NoCell}
}

func (t *table) store(key uint64, n *node, score engine.Score, move pattern.Cell, b bound) {
	e := t.slot(key)
	if move == pattern.NoCell && e.key == key {
		move = e.move
	}
	*e = entry{key, int16(delay(score, -n.ply)), move, int16(n.depth), b, t.age}
}

// settles returns the stored score if it makes searching n needless. A proof
// holds at any depth.
func (e *entry) settles(n *node) (engine.Score, bool) {
	score, deep := delay(engine.Score(e.score), n.ply), int(e.depth) >= n.depth
	if score >= n.beta {
		return score, e.bound&atLeast != 0 && (deep || score.IsWin())
	}
	return score, score <= n.alpha && e.bound&atMost != 0 && (deep || score.IsLoss())
}

// delay puts a forced result off by some moves.
func delay(score engine.Score, moves int) engine.Score {
	switch {
	case score.IsWin():
		return score - engine.Score(moves)
	case score.IsLoss():
		return score + engine.Score(moves)
	default:
		return score
	}
}
