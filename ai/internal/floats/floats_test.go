package floats

import (
	"math/rand/v2"
	"testing"
)

func TestEveryProcessorGivesTheBitsOfPlainGo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		var got, other Vector
		for i := range got {
			got[i], other[i] = float32(random.NormFloat64()), float32(2*random.NormFloat64())
		}
		want, clipped, wantClipped := got, other, other
		got.AddScaled(&other, 0.3)
		addScaledGo(&want, &other, 0.3)
		clipped.Clip(2)
		clipGo(&wantClipped, 2)
		if got != want || clipped != wantClipped || got.Dot(&other) != dotGo(&want, &other) {
			t.Fatalf("got %v, want %v", got, want)
		}
		got.Gate(&clipped, 2)
		if gateGo(&want, &clipped, 2); got != want {
			t.Fatalf("gated to %v, want %v", got, want)
		}
	}
}
