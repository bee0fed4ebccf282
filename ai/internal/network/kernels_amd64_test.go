//go:build !purego

package network

import (
	"math"
	"math/rand/v2"
	"testing"

	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

func TestAssemblyAndGoGiveTheSameBits(t *testing.T) {
	if !useAVX2 {
		t.Skip("this processor has no AVX2")
	}
	defer func() { useAVX2 = true }()
	random := rand.New(rand.NewPCG(2, 2))
	// The greater weights overflow and saturate.
	for _, limit := range []int{60, 1000, math.MaxInt16} {
		n, start, fast, plain := randomNetwork(random, limit), core.NewPosition(core.Gomoku(core.MaxSize), core.Black), new(Field), new(Field)
		fast.Load(n, &start, pattern.White)
		plain.Load(n, &start, pattern.White)
		wander(random, core.MaxSize, func(_ *core.Position, path, empty []pattern.Cell) {
			useAVX2 = true
			fast.Follow(path)
			got := read(fast, empty)
			useAVX2 = false
			plain.Follow(path)
			if !got.equal(read(plain, empty)) || fast.sums != plain.sums || fast.pool != plain.pool {
				t.Fatalf("weights up to %d, after %v", limit, path)
			}
		})
	}
}
