package twin

import (
	"context"
	"math/bits"
	"slices"

	"gomoku/core"
	"gomoku/core/game"
)

// maxEdits is how many nodes may differ from the indexed version. Following that many takes a few milliseconds.
const maxEdits = 10_000

// Index finds the twins in one version of a record. It never changes, so any goroutine may use it. The zero value
// knows no record, but can Follow a small one.
type Index struct {
	record *game.Record
	table  *table
	// edited holds the positions that table lacks. Either may name nodes that are gone or changed, so Twins checks them.
	edited map[core.Key][]game.NodeID
}

// table is a hash table of one version's nodes, in 16 to 20 bytes for each.
type table struct {
	record *game.Record
	keys   []core.Key // by node, and 0 for a deleted one
	// A bucket's first node, and each node's next one, plus one.
	first, next []game.NodeID
}

// Build indexes a valid record, which must not change afterwards. The error is the context's.
func Build(ctx context.Context, record *game.Record) (Index, error) {
	const checkEvery = 1 << 14
	count := record.Len()
	t := &table{record, make([]core.Key, count), make([]game.NodeID, 1<<bits.Len(uint(count))), make([]game.NodeID, count)}
	visited := 0
	cursorAt(record, game.Root).walk(game.Root, func(id game.NodeID, key core.Key) bool {
		t.keys[id] = key
		visited++
		return visited%checkEvery != 0 || ctx.Err() == nil
	})
	if err := ctx.Err(); err != nil {
		return Index{}, err
	}
	for id, key := range slices.Backward(t.keys) {
		if key != 0 {
			bucket := t.bucket(key)
			*bucket, t.next[id] = game.NodeID(id+1), *bucket
		}
	}
	return Index{record: record, table: t}, nil
}

func (t *table) bucket(key core.Key) *game.NodeID { return &t.first[key&core.Key(len(t.first)-1)] }

func (t *table) has(id game.NodeID) bool { return int(id) < len(t.keys) && t.keys[id] != 0 }

// Follow returns the index of another version of the record, at the cost of the edits alone. It fails if those are many: then Build anew.
func (x Index) Follow(record *game.Record) (next Index, followed bool) {
	if x.record != nil && record.SameAs(&x.record.Tree) {
		x.record = record
		return x, true
	}
	starts, few := []game.NodeID{game.Root}, record.Count() <= maxEdits
	next = Index{record: record, edited: map[core.Key][]game.NodeID{}}
	if !few && x.table != nil {
		next.table = x.table
		starts, few = x.table.departures(record)
	}
	done := map[game.NodeID]bool{}
	add := func(id game.NodeID, key core.Key) bool {
		if !done[id] {
			done[id], next.edited[key] = true, append(next.edited[key], id)
		}
		return len(done) <= maxEdits+1
	}
	for _, start := range starts {
		if few && !done[start] && record.Holds(start) {
			few = cursorAt(record, start).walk(start, add)
		}
	}
	if !few {
		return Index{}, false
	}
	return next, true
}

// departures lists the nodes from which on a record may have positions that the table lacks.
func (t *table) departures(record *game.Record) (starts []game.NodeID, few bool) {
	edits, listed := 0, map[game.NodeID]bool{}
	for id, another := range record.Edits(&t.record.Tree) {
		if edits++; edits > maxEdits {
			return nil, false
		}
		if another {
			starts = append(starts, id)
			continue
		}
		// Undo links a deleted branch in again, and leaves its own nodes alone.
		for _, parent := range [...]game.NodeID{id, record.Parent(id)} {
			if !listed[parent] {
				listed[parent] = true
				starts = append(starts, slices.DeleteFunc(slices.Collect(record.Children(parent)), t.has)...)
			}
		}
	}
	slices.Sort(starts) // parents first
	return starts, true
}

// Twin is another node with the same position.
type Twin struct {
	Node game.NodeID
	// Turn takes the twin's board, with its moves and labels, to the one that was asked about.
	Turn core.Symmetry
}

// Twins lists at most limit twins of a node, the oldest first, and says whether there are more. A swap or
// the like has the position of the move before it, and is no twin.
func (x Index) Twins(id game.NodeID, limit int) (twins []Twin, more bool) {
	if x.record == nil {
		return nil, false
	}
	here := cursorAt(x.record, id)
	for !x.isPosition(id) {
		id = x.record.Parent(id)
	}
	for _, other := range x.candidates(here.key()) {
		if other == id || !x.record.Holds(other) || !x.isPosition(other) {
			continue
		}
		turn, fits := Fit(&cursorAt(x.record, other).Position, &here.Position)
		if fits && len(twins) == limit {
			return twins, true
		}
		if fits {
			twins = append(twins, Twin{other, turn})
		}
	}
	return twins, false
}

func (x Index) isPosition(id game.NodeID) bool {
	return id == game.Root || x.record.Action(id).IsMove()
}

func (x Index) candidates(key core.Key) []game.NodeID {
	found := slices.Clone(x.edited[key])
	if t := x.table; t != nil {
		for link := *t.bucket(key); link != 0; link = t.next[link-1] {
			if t.keys[link-1] == key {
				found = append(found, link-1)
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}
