package core_test

import (
	"testing"

	"pgregory.net/rapid"

	"gomoku/core"
)

type laidStone struct {
	at    core.Point
	color core.Color
}

func drawStones(t *rapid.T) (size int, stones []laidStone) {
	size = rapid.IntRange(core.MinSize, core.MaxSize).Draw(t, "size")
	for i, n := range rapid.SliceOfNDistinct(rapid.IntRange(0, size*size-1), 0, min(30, size*size-1), rapid.ID).Draw(t, "points") {
		stones = append(stones, laidStone{core.Point{X: n % size, Y: n / size}, core.Black + core.Color(i%2)})
	}
	return size, stones
}

func turned(size int, stones []laidStone, s core.Symmetry) (core.Board, core.Images) {
	board, images := core.NewBoard(size), core.NewImages(size)
	for _, stone := range stones {
		board.Set(s.Apply(stone.at, size), stone.color)
		images.Toggle(s.Apply(stone.at, size), stone.color)
	}
	return board, images
}

func TestAKeyIsTheSameInEveryOrderAndImage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size, stones := drawStones(t)
		board, images := turned(size, stones, 0)
		pos := core.Position{Board: board, ToMove: core.White}
		want, toNormal := pos.Key()
		normal, _ := turned(size, stones, toNormal)
		point := core.Point{X: rapid.IntRange(0, size-1).Draw(t, "x"), Y: rapid.IntRange(0, size-1).Draw(t, "y")}
		for s := range core.Symmetries {
			_, other := turned(size, rapid.Permutation(stones).Draw(t, "order"), s)
			got, back := other.Key(core.White)
			if image, _ := turned(size, stones, s.Then(back)); got != want || image != normal {
				t.Fatalf("symmetry %d: got %x, want %x", s, got, want)
			}
			if got, want := other.Normal(s.Apply(point, size)), images.Normal(point); got != want {
				t.Fatalf("symmetry %d: %v is at %v, want %v", s, point, got, want)
			}
		}
	})
}

func TestAKeyTellsPositionsApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size, stones := drawStones(t)
		board, images := turned(size, stones, 0)
		key, _ := images.Key(core.Black)
		if other, _ := images.Key(core.White); other == key {
			t.Fatal("the side to move makes no difference")
		}
		// Two moves lead to one key just when a symmetry makes them equal.
		moves := map[core.Key]core.Point{}
		normals := map[core.Point]bool{}
		for p := range board.Points() {
			if !board.Free(p) {
				continue
			}
			after := images
			after.Toggle(p, core.Black)
			next, _ := after.Key(core.Black)
			if next == key {
				t.Fatalf("%v makes no difference", p)
			}
			if normal := images.Normal(p); !normals[normal] {
				normals[normal], moves[next] = true, p
			} else if _, known := moves[next]; !known {
				t.Fatalf("%v is equal to another move, but leads elsewhere", p)
			}
			if after.Toggle(p, core.Black); after != images {
				t.Fatalf("%v cannot be taken back", p)
			}
		}
	})
}

func TestStoredKeysKeepTheirValues(t *testing.T) {
	stones := []laidStone{{core.Point{X: 7, Y: 7}, core.Black}, {core.Point{X: 8, Y: 8}, core.White}, {core.Point{X: 9, Y: 6}, core.Black}}
	_, images := turned(15, stones, 0)
	_, larger := turned(20, stones, 0)
	key, _ := images.Key(core.White)
	other, _ := larger.Key(core.White)
	got := [...]core.Key{key, other, key.Under(core.Gomoku(15)), key.Under(core.Rules{Size: 15, Line: 5, Variant: core.Renju, FoulsLose: true})}
	if want := [...]core.Key{0xf44a85adfe468db0, 0xe81f15b139bd2a0f, 0x4c5ca9e28ce5c0ed, 0x42f0e5c1e877d76f}; got != want {
		t.Errorf("got %#x, want %#x", got, want)
	}
}
