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

func TestPairsAndStepsGiveTheBitsOfPlainGo(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	type state struct {
		table          [3]Pair
		pair           Pair
		product, value Vector
		moments        Moments
	}
	var got state
	for step := range 200 {
		for i := range got.value {
			for row := range got.table {
				got.table[row][0][i], got.table[row][1][i] = float32(random.NormFloat64()), float32(random.NormFloat64())
			}
		}
		want, rows, pace := got, []uint16{2, 0, 2}, PaceAt(step+1, 0.01)
		pace.Pull = 0.001
		got.pair.AddRows(got.table[:], rows)
		got.pair.Multiply(&got.product, 2)
		got.product.AddProduct(&got.pair[0], &got.table[1][0])
		got.pair.Unmultiply(&got.product, 2)
		got.pair.AddToRows(got.table[:], rows)
		got.value.Descend(&got.table[2][1], &got.moments, &pace)
		sumRowsGo(&want.pair, want.table[:], rows)
		multiplyGo(&want.pair, &want.product, 2)
		addProductGo(&want.product, &want.pair[0], &want.table[1][0])
		unmultiplyGo(&want.pair, &want.product, 2)
		addToRowsGo(&want.pair, want.table[:], rows)
		adamGo(&want.value, &want.table[2][1], &want.moments, &pace)
		if got != want || got.value == (Vector{}) {
			t.Fatalf("step %d: got %v, want %v", step, got, want)
		}
	}
}
