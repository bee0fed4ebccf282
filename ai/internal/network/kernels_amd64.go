//go:build !purego

package network

import (
	"golang.org/x/sys/cpu"

	"gomoku/ai/internal/pattern"
)

var useAVX2 = cpu.X86.HasAVX2

func spread(f *Field, at int, c *change) {
	if useAVX2 {
		spreadAVX2(&f.sums[at][0], (*int32)(&f.windows[at][0]), &f.network.embeddings[0][0], &c.own[0], &f.pool[0])
	} else {
		spreadGo(f, at, c)
	}
}

func halve(out, in *Vector) {
	if useAVX2 {
		halveAVX2(&out[0], &in[0])
	} else {
		halveGo(out, in)
	}
}

func layer(out, in *Vector, m *Matrix, bias *Vector) {
	if useAVX2 {
		layerAVX2(&out[0], &in[0], &m[0][0][0], &bias[0])
	} else {
		layerGo(out, in, m, bias)
	}
}

func dot(in, weights *Vector) int32 {
	if useAVX2 {
		return dotAVX2(&in[0], &weights[0])
	}
	return dotGo(in, weights)
}

func weigh(f *Field, weights *Vector, cells []pattern.Cell, out []int32) {
	if useAVX2 {
		weighAVX2(&f.sums[margin][0], &weights[0], (*uint16)(&cells[0]), &out[0], len(cells))
	} else {
		weighGo(f, weights, cells, out)
	}
}
