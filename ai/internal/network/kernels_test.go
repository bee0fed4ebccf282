package network

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

func TestAssemblyAndGoGiveTheSameBits(t *testing.T) {
	best := instructions
	if best == plainGo {
		t.Skip("this processor has no kernels")
	}
	defer func() { instructions = best }()
	random := rand.New(rand.NewPCG(2, 2))
	for set := plainGo + 1; set <= best; set++ {
		// The greater weights overflow and saturate.
		for _, limit := range []int{600, 4000, math.MaxInt16} {
			for _, size := range []int{5, 15, core.MaxSize} {
				n, start, fast, plain := randomNetwork(random, limit), core.NewPosition(core.Gomoku(size), core.Black), new(Field), new(Field)
				fast.Load(n, &start, pattern.White)
				plain.Load(n, &start, pattern.White)
				wander(random, size, func(_ *core.Position, path, empty []pattern.Cell) {
					instructions = set
					fast.Follow(path)
					got := read(fast, empty)
					instructions = plainGo
					plain.Follow(path)
					if !got.equal(read(plain, empty)) || fast.points != plain.points || fast.sights != plain.sights || fast.inputs != plain.inputs {
						t.Fatalf("instruction set %d, weights up to %d, size %d, after %v", set, limit, size, path)
					}
				})
			}
		}
	}
}

// BenchmarkMoveAndValue numbers the instruction sets from 0, which is plain Go.
func BenchmarkMoveAndValue(b *testing.B) {
	best := instructions
	defer func() { instructions = best }()
	pos, f := core.NewPosition(core.Gomoku(15), core.Black), new(Field)
	f.Load(randomNetwork(rand.New(rand.NewPCG(1, 1)), 600), &pos, pattern.Black)
	for instructions = plainGo; instructions <= best; instructions++ {
		b.Run(fmt.Sprint("set=", instructions), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				f.Follow([]pattern.Cell{pattern.CellOf(core.Point{X: i % 15, Y: 7})})
				f.Value(0)
			}
		})
	}
}
