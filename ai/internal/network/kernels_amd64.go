//go:build !purego

package network

import (
	"golang.org/x/sys/cpu"

	"gomoku/ai/internal/pattern"
)

// The instruction sets that have kernels. Each implies those before it.
const (
	avx2 = plainGo + 1 + iota
	avx512
)

var instructions = func() instructionSet {
	switch x := &cpu.X86; {
	// The processors before VBMI2 slow their clocks for wide vectors.
	case x.HasAVX2 && x.HasAVX512BW && x.HasAVX512VNNI && x.HasAVX512VBMI2:
		return avx512
	case x.HasAVX2:
		return avx2
	default:
		return plainGo
	}
}()

func spread(f *Field, at pattern.Cell, c *change) {
	point, sight, embeddings, blocks := &f.points[at].sums[0][0], (*int32)(&f.sights[at].windows[0]), &f.network.embeddings[0][0][0], &f.blocks[0][0]
	switch instructions {
	case avx512:
		spreadAVX512(point, sight, embeddings, blocks, &c.sign[0])
	case avx2:
		spreadAVX2(point, sight, embeddings, blocks, &c.sign[0])
	default:
		spreadGo(f, at, c)
	}
}

func pool(f *Field, side int) {
	switch instructions {
	case avx512:
		poolAVX512(&f.inputs[0][0], &f.blocks[0][0], side)
	case avx2:
		poolAVX2(&f.inputs[0][0], &f.blocks[0][0], side)
	default:
		poolGo(f, side)
	}
}

func layer(out *Vector, in []Vector, matrices []Matrix, bias *Vector) {
	switch instructions {
	case avx512:
		layerAVX512(&out[0], &in[0][0], &matrices[0][0][0][0], &bias[0], len(in))
	case avx2:
		layerAVX2(&out[0], &in[0][0], &matrices[0][0][0][0], &bias[0], len(in))
	default:
		layerGo(out, in, matrices, bias)
	}
}

// Wider registers gain nothing in dot and weigh, which mostly add across one.

func dot(in, weights *Vector) int32 {
	if instructions >= avx2 {
		return dotAVX2(&in[0], &weights[0])
	}
	return dotGo(in, weights)
}

func weigh(f *Field, cells []pattern.Cell, out []int32) {
	if instructions >= avx2 {
		weighAVX2(&f.points[0].activation[0], &f.weights[0], (*uint16)(&cells[0]), &out[0], len(cells))
	} else {
		weighGo(f, cells, out)
	}
}
