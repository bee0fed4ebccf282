package network

import (
	"math"

	"gomoku/ai/internal/pattern"
)

// These define what the assembly computes, to the last bit, and serve where it cannot run.

func activation(sum int16) int16 { return min(max(sum, 0), Ceiling) }

// spreadGo applies a stone's change to its own point and to all that see it.
func spreadGo(f *Field, at int, c *change) {
	add := func(sums, plus, minus *Vector) {
		for i, was := range sums {
			sums[i] = was + plus[i] - minus[i]
			f.pool[i] += activation(sums[i]) - activation(was)
		}
	}
	see := func(at, direction int, difference Window) {
		window := &f.windows[at][direction]
		add(&f.sums[at], &f.network.embeddings[*window+difference], &f.network.embeddings[*window])
		*window += difference
	}
	add(&f.sums[at], &c.own, new(Vector))
	for d, step := range Steps {
		for k := range Reach {
			see(at-(k+1)*step, d, c.ahead[k])
			see(at+(k+1)*step, d, c.behind[k])
		}
	}
}

func halveGo(out, in *Vector) {
	for i, x := range in {
		out[i] = int16(uint16(x) >> 1)
	}
}

// layerGo multiplies the positive part of in by m.
func layerGo(out, in *Vector, m *Matrix, bias *Vector) {
	var sums [Width]int32
	for i := range m {
		even, odd := int32(max(in[2*i], 0)), int32(max(in[2*i+1], 0))
		for j, pair := range &m[i] {
			sums[j] += even*int32(pair[0]) + odd*int32(pair[1])
		}
	}
	for j, sum := range sums {
		out[j] = int16(min(max(sum>>matrixShift, math.MinInt16), math.MaxInt16)) + bias[j]
	}
}

// dotGo weighs the positive part of in.
func dotGo(in, weights *Vector) (sum int32) {
	for i, x := range in {
		sum += int32(max(x, 0)) * int32(weights[i])
	}
	return sum
}

// weighGo weighs each cell's activation.
func weighGo(f *Field, weights *Vector, cells []pattern.Cell, out []int32) {
	for k, c := range cells {
		out[k] = 0
		for i, sum := range &f.sums[margin+c%pattern.CellCount] {
			out[k] += int32(activation(sum)) * int32(weights[i])
		}
	}
}
