package network

import (
	"math"
	"math/bits"

	"gomoku/ai/internal/pattern"
)

// These define what the assembly computes, to the last bit, and serve where it cannot run.

// product multiplies, and rounds 15 bits away.
func product(a, b int16) int16 { return int16((int32(a)*int32(b) + 1<<14) >> 15) }

func saturate(x int32) int16 { return int16(min(max(x, math.MinInt16), math.MaxInt16)) }

// spreadGo applies a stone's change to its own point and to the empty ones that see it.
func spreadGo(f *Field, at pattern.Cell, c *change) {
	own := &f.sights[at]
	for i, x := range &f.points[at].activation {
		f.blocks[own.block][i] += c.sign[i] * x
	}
	for open := own.open; open != 0; open &= open - 1 {
		step := &c.steps[bits.TrailingZeros64(open)]
		p, s := &f.points[int16(at)+step.cell], &f.sights[int16(at)+step.cell]
		window, block := &s.windows[step.view], &f.blocks[s.block]
		was, now := &f.network.embeddings[*window], &f.network.embeddings[*window+step.adds]
		*window += step.adds
		s.open ^= step.stone
		for i := range Width {
			low, high := p.sums[0][i]+now[0][i]-was[0][i], p.sums[1][i]+now[1][i]-was[1][i]
			activation := product(min(max(low, 0), Ceiling), min(max(high, 0), Ceiling))
			block[i] += activation - p.activation[i]
			p.sums[0][i], p.sums[1][i], p.activation[i] = low, high, activation
		}
	}
}

// poolGo sets the inputs: the sum of all blocks, and that of the regions' squares. side is at least 2.
func poolGo(f *Field, side int) {
	var total, squares [Width]int32
	for at := range side * side {
		for i, x := range &f.blocks[at] {
			total[i] += int32(x)
		}
		if at < side || at%side == 0 {
			continue
		}
		for i, x := range &f.blocks[at] {
			// Four times the sum, so that its square keeps enough bits.
			region := saturate(4 * int32(x+f.blocks[at-1][i]+f.blocks[at-side][i]+f.blocks[at-side-1][i]))
			squares[i] += int32(product(region, region))
		}
	}
	for i := range Width {
		f.inputs[0][i], f.inputs[1][i] = saturate(total[i]), saturate(squares[i])
	}
}

// layerGo multiplies the positive part of each input by its matrix.
func layerGo(out *Vector, in []Vector, matrices []Matrix, bias *Vector) {
	var sums [Width]int32
	for k := range in {
		for i := range &matrices[k] {
			even, odd := int32(max(in[k][2*i], 0)), int32(max(in[k][2*i+1], 0))
			for j, pair := range &matrices[k][i] {
				sums[j] += even*int32(pair[0]) + odd*int32(pair[1])
			}
		}
	}
	for j, sum := range sums {
		out[j] = saturate(sum>>matrixShift) + bias[j]
	}
}

// dotGo weighs the positive part of in.
func dotGo(in, weights *Vector) (sum int32) {
	for i, x := range in {
		sum += int32(max(x, 0)) * int32(weights[i])
	}
	return sum
}

// weighGo weighs each cell's activation by the field's weights.
func weighGo(f *Field, cells []pattern.Cell, out []int32) {
	for k, c := range cells {
		out[k] = dotGo(&f.points[c%pattern.CellCount].activation, &f.weights)
	}
}

// instructionSet says which kernels run. Each architecture numbers its own.
type instructionSet uint8

const plainGo instructionSet = 0
