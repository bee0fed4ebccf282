// Package floats is the vector arithmetic in which the network is trained.
// Every processor gives the same bits, so that a seed decides the weights.
package floats

import (
	"math"

	"gomoku/ai/internal/network"
)

//go:generate go run ../asmgen -set floats -out kernels_amd64.s -stubs kernels_stubs_amd64.go -pkg floats

// Vector is a network.Vector before rounding.
type Vector [network.Width]float32

// Pair is a network.Embedding before rounding.
type Pair [2]Vector

// Moments are what AdamW keeps for a vector: what it decays towards, and the running means of its gradient and of the square of that.
type Moments struct{ Anchor, mean, square Vector }

// Pace is a step of AdamW. The assembly knows its layout.
type Pace struct {
	Rate, Pull float32
	// floor keeps a number that is seldom seen from moving as fast as a common one.
	floor float32
	// tiny keeps the means out of the subnormal numbers, which are slow.
	tiny                                       float32
	keepMean, takeMean, keepSquare, takeSquare float32
}

// PaceAt returns the pace of a numbered step, from 1, with no pull.
func PaceAt(step int, rate float32) Pace {
	const keepMean, keepSquare = 0.9, 0.999
	unbiased := math.Sqrt(1-math.Pow(keepSquare, float64(step))) / (1 - math.Pow(keepMean, float64(step)))
	return Pace{rate * float32(unbiased), 0, 0.08, 1e-12, keepMean, 1 - keepMean, keepSquare, 1 - keepSquare}
}

// A conversion to float32 keeps the compiler from fusing a product with a sum.

func addScaledGo(to, from *Vector, factor float32) {
	for i, x := range from {
		to[i] += float32(x * factor)
	}
}

func dotGo(a, b *Vector) float32 {
	var lane [8]float32
	for i, x := range a {
		lane[i%8] += float32(x * b[i])
	}
	return (lane[0] + lane[4] + (lane[1] + lane[5])) + (lane[2] + lane[6] + (lane[3] + lane[7]))
}

func clipGo(v *Vector, top float32) {
	for i, x := range v {
		v[i] = min(max(x, 0), top)
	}
}

func gateGo(v, clipped *Vector, top float32) {
	for i, x := range clipped {
		if x <= 0 || x >= top {
			v[i] = 0
		}
	}
}

func addProductGo(to, a, b *Vector) {
	for i, x := range a {
		to[i] += float32(x * b[i])
	}
}

func (p *Pair) add(other *Pair) {
	addScaledGo(&p[0], &other[0], 1)
	addScaledGo(&p[1], &other[1], 1)
}

func sumRowsGo(p *Pair, table []Pair, numbers []uint16) {
	for _, row := range numbers {
		p.add(&table[row])
	}
}

func addToRowsGo(p *Pair, table []Pair, numbers []uint16) {
	for _, row := range numbers {
		table[row].add(p)
	}
}

func multiplyGo(p *Pair, product *Vector, top float32) {
	clipGo(&p[0], top)
	clipGo(&p[1], top)
	for i := range product {
		product[i] = p[0][i] * p[1][i]
	}
}

func unmultiplyGo(p *Pair, gradient *Vector, top float32) {
	clipped := *p
	for half := range p {
		for i, x := range gradient {
			p[half][i] = x * clipped[1-half][i]
		}
		gateGo(&p[half], &clipped[half], top)
	}
}

func adamGo(v, gradient *Vector, m *Moments, p *Pace) {
	for i, g := range gradient {
		g += p.tiny
		m.mean[i] = float32(p.keepMean*m.mean[i]) + float32(p.takeMean*g)
		m.square[i] = float32(p.keepSquare*m.square[i]) + float32(p.takeSquare*float32(g*g))
		v[i] -= float32(p.Pull*(v[i]-m.Anchor[i])) + p.Rate*m.mean[i]/(float32(math.Sqrt(float64(m.square[i])))+p.floor)
	}
}
