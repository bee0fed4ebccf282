//go:build !(amd64 || arm64) || purego

package network

import "gomoku/ai/internal/pattern"

var instructions = plainGo

func spread(f *Field, at pattern.Cell, c *change) { spreadGo(f, at, c) }

func pool(f *Field, side int) { poolGo(f, side) }

func layer(out *Vector, in []Vector, matrices []Matrix, bias *Vector) {
	layerGo(out, in, matrices, bias)
}

func dot(in, weights *Vector) int32 { return dotGo(in, weights) }

func weigh(f *Field, cells []pattern.Cell, out []int32) { weighGo(f, cells, out) }
