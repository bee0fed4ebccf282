package network

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

func randomVector(random *rand.Rand, limit int) (v Vector) {
	for i := range v {
		v[i] = int16(random.IntN(2*limit+1) - limit)
	}
	return v
}

func hasStone(r Ray) bool {
	slots := r.Slots()
	return slices.Contains(slots[:], Ours) || slices.Contains(slots[:], Theirs)
}

func randomNetwork(random *rand.Rand, limit int) *Network {
	w := &Weights{FirstBias: randomVector(random, limit)}
	w.SecondBias, w.PolicyBias, w.Value = randomVector(random, limit), randomVector(random, limit), randomVector(random, limit)
	for window := range Window(Windows) {
		if window > emptyRing || window < emptyRing && (hasStone(Ray(window/Rays)) || hasStone(Ray(window%Rays))) {
			w.Embeddings[window.Line()] = Embedding{randomVector(random, min(limit, MaxEmbedding)), randomVector(random, min(limit, MaxEmbedding))}
		}
	}
	for _, m := range []*Matrix{&w.First[0], &w.First[1], &w.Second[0], &w.Policy[0]} {
		for i := range Width {
			for j, weight := range randomVector(random, limit) {
				m[i/2][j][i%2] = weight
			}
		}
	}
	for bit := range w.Situation {
		w.Situation[bit] = randomVector(random, limit)
	}
	return New(w)
}

// reading is all that a field says of a position.
type reading struct {
	value int32
	ranks []int32
}

func read(f *Field, cells []pattern.Cell) reading {
	r := reading{f.Value(5), make([]int32, len(cells))}
	f.Rank(5, cells, r.ranks)
	return r
}

func (r reading) equal(other reading) bool {
	return r.value == other.value && slices.Equal(r.ranks, other.ranks)
}

// wander plays and takes back random moves and passes, and shows each position with its path.
func wander(random *rand.Rand, size int, visit func(pos *core.Position, path, empty []pattern.Cell)) {
	var path []pattern.Cell
	for range 60 {
		path = path[:max(0, len(path)-random.IntN(3))]
		for range random.IntN(5) {
			c := pattern.CellOf(core.Point{X: random.IntN(size), Y: random.IntN(size)})
			if slices.Contains(path, c) {
				c = pattern.NoCell
			}
			path = append(path, c)
		}
		pos := core.NewPosition(core.Gomoku(size), core.Black)
		for _, c := range path {
			if c != pattern.NoCell {
				pos.Board.Set(c.Point(), pos.ToMove)
			}
			pos.ToMove = pos.ToMove.Other()
		}
		var empty []pattern.Cell
		for p := range pos.Board.Points() {
			if pos.Board.Free(p) {
				empty = append(empty, pattern.CellOf(p))
			}
		}
		visit(&pos, path, empty)
	}
}

func TestFollowingMovesEqualsLoadingUnderEverySymmetry(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	n, following, fresh := randomNetwork(random, 600), new(Field), new(Field)
	for _, size := range []int{5, 9, 15, 19, core.MaxSize} {
		start, side := core.NewPosition(core.Gomoku(size), core.Black), pattern.Side(size%2)
		following.Load(n, &start, side)
		values := map[int32]bool{}
		wander(random, size, func(pos *core.Position, path, empty []pattern.Cell) {
			following.Follow(path)
			got, s, turned := read(following, empty), core.Symmetry(random.IntN(int(core.Symmetries))), start
			for p := range pos.Board.Points() {
				turned.Board.Set(s.Apply(p, size), pos.Board.At(p))
			}
			for i, c := range empty {
				empty[i] = pattern.CellOf(s.Apply(c.Point(), size))
			}
			if fresh.Load(n, &turned, side); !got.equal(read(fresh, empty)) {
				t.Fatalf("size %d, symmetry %d, after %v", size, s, path)
			}
			values[got.value] = true
		})
		if len(values) < 20 {
			t.Errorf("size %d gave only %d values", size, len(values))
		}
	}
}

func TestEachRayHasItsOwnSlots(t *testing.T) {
	seen := map[[Reach]Slot]bool{}
	for r := range Ray(Rays) {
		seen[r.Slots()] = true
	}
	if len(seen) != Rays || emptyRay(2).Slots() != [Reach]Slot{Vacant, Vacant, Wall, Wall} {
		t.Errorf("%d rays; two points from the edge is %v", len(seen), emptyRay(2).Slots())
	}
}
