//go:build !purego

package network

import "gomoku/ai/internal/pattern"

const neon = plainGo + 1

// Every 64-bit Arm processor that Go runs on has NEON. The tests turn it off, to compare.
var instructions = neon

//go:noescape
func spreadNEON(own *point, ownSight *sight, embeddings *Embedding, blocks *Vector, c *change)

//go:noescape
func poolNEON(inputs *[2]Vector, blocks *Vector, side int)

//go:noescape
func layerNEON(out, in *Vector, matrices *Matrix, bias *Vector, count int)

//go:noescape
func dotNEON(in, weights *Vector) int32

func spread(f *Field, at pattern.Cell, c *change) {
	if instructions == neon {
		spreadNEON(&f.points[at], &f.sights[at], &f.network.embeddings[0], &f.blocks[0], c)
	} else {
		spreadGo(f, at, c)
	}
}

func pool(f *Field, side int) {
	if instructions == neon {
		poolNEON(&f.inputs, &f.blocks[0], side)
	} else {
		poolGo(f, side)
	}
}

func layer(out *Vector, in []Vector, matrices []Matrix, bias *Vector) {
	if instructions == neon {
		layerNEON(out, &in[0], &matrices[0], bias, len(in))
	} else {
		layerGo(out, in, matrices, bias)
	}
}

func dot(in, weights *Vector) int32 {
	if instructions == neon {
		return dotNEON(in, weights)
	}
	return dotGo(in, weights)
}

func weigh(f *Field, cells []pattern.Cell, out []int32) {
	if instructions != neon {
		weighGo(f, cells, out)
		return
	}
	for k, c := range cells {
		out[k] = dotNEON(&f.points[c%pattern.CellCount].activation, &f.weights)
	}
}
