//go:build !amd64 || purego

package network

import "gomoku/ai/internal/pattern"

func spread(f *Field, at int, c *change) { spreadGo(f, at, c) }

func halve(out, in *Vector) { halveGo(out, in) }

func layer(out, in *Vector, m *Matrix, bias *Vector) { layerGo(out, in, m, bias) }

func dot(in, weights *Vector) int32 { return dotGo(in, weights) }

func weigh(f *Field, weights *Vector, cells []pattern.Cell, out []int32) {
	weighGo(f, weights, cells, out)
}
