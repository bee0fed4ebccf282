package search

import (
	"math/bits"
	"sync/atomic"
	"unsafe"

	"gomoku/ai/engine"
	"gomoku/ai/internal/pattern"
	"gomoku/ai/internal/prefetch"
)

// bound says on which side of a stored score the true one lies.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
)

// entry is what is known of one position.
type entry struct {
	score int16 // a forced result is counted from this position, not from the root
	move  pattern.Cell
	depth int16
	bound bound // zero in an unused entry
	age   uint8
}

func (e entry) pack() uint64 {
	return uint64(uint16(e.score)) | uint64(e.move)<<16 | uint64(uint16(e.depth))<<32 | uint64(e.bound)<<48 | uint64(e.age)<<56
}

func unpack(data uint64) entry {
	return entry{int16(data), pattern.Cell(data >> 16), int16(data >> 32), bound(data >> 48), uint8(data >> 56)}
}

// slot holds the whole key, because a mistaken hit could announce a false win.
// The key is mixed with the data, so a slot torn by two threads matches nothing.
type slot struct{ check, data atomic.Uint64 }

// bucket fills one cache line.
type bucket [4]slot

// table is the hash table of searched positions, which all threads share.
type table struct {
	buckets []bucket
	age     uint8 // counts searches
}

func newTable(bytes int) *table {
	return &table{buckets: make([]bucket, max(1, bytes/int(unsafe.Sizeof(bucket{}))))}
}

func (t *table) bucket(key uint64) *bucket {
	index, _ := bits.Mul64(key, uint64(len(t.buckets)))
	return &t.buckets[index]
}

func (t *table) prefetch(key uint64) { prefetch.Line(unsafe.Pointer(t.bucket(key))) }

// probe returns an entry with no bound and no move for an unknown position.
func (t *table) probe(key uint64) entry {
	b := t.bucket(key)
	for i := range b {
		if data := b[i].data.Load(); b[i].check.Load()^data == key && data != 0 {
			return unpack(data)
		}
	}
	return entry{move: pattern.NoCell}
}

// store replaces key's entry, or else the one that is least worth keeping.
func (t *table) store(key uint64, n *node, score engine.Score, move pattern.Cell, kind bound) {
	b := t.bucket(key)
	victim, least := 0, int(infinite)
	for i := range b {
		data := b[i].data.Load()
		old := unpack(data)
		if data == 0 || b[i].check.Load()^data == key {
			if victim = i; move == pattern.NoCell && data != 0 {
				move = old.move
			}
			break
		}
		if worth := int(old.depth) - 4*onePly*int(t.age-old.age); worth < least {
			victim, least = i, worth
		}
	}
	data := entry{int16(delay(score, -n.ply)), move, int16(n.depth), kind, t.age}.pack()
	b[victim].data.Store(data)
	b[victim].check.Store(key ^ data)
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

// refine returns the stored score in place of an estimate that it shows to be off.
func (e *entry) refine(estimate engine.Score) engine.Score {
	score := engine.Score(e.score)
	if score > estimate && e.bound&atLeast != 0 || score < estimate && e.bound&atMost != 0 {
		return min(max(score, probableLoss), -probableLoss)
	}
	return estimate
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
