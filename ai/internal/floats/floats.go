// Package floats is the vector arithmetic in which the network is trained.
// Every processor gives the same bits, so that a seed decides the weights.
package floats

import "gomoku/ai/internal/network"

//go:generate go run ../asmgen -set floats -out kernels_amd64.s -stubs kernels_stubs_amd64.go -pkg floats

// Vector is a network.Vector before rounding.
type Vector [network.Width]float32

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
