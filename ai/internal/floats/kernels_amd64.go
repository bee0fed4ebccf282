//go:build !purego

package floats

import "golang.org/x/sys/cpu"

// AddScaled adds from times factor.
func (v *Vector) AddScaled(from *Vector, factor float32) {
	if cpu.X86.HasAVX2 {
		addScaledAVX2(&v[0], &from[0], factor)
	} else {
		addScaledGo(v, from, factor)
	}
}

// Dot returns the sum of the products.
func (v *Vector) Dot(other *Vector) float32 {
	if cpu.X86.HasAVX2 {
		return dotAVX2(&v[0], &other[0])
	}
	return dotGo(v, other)
}

// Clip keeps each number between 0 and top.
func (v *Vector) Clip(top float32) {
	if cpu.X86.HasAVX2 {
		clipAVX2(&v[0], top)
	} else {
		clipGo(v, top)
	}
}

// Gate takes a gradient back through Clip.
func (v *Vector) Gate(clipped *Vector, top float32) {
	if cpu.X86.HasAVX2 {
		gateAVX2(&v[0], &clipped[0], top)
	} else {
		gateGo(v, clipped, top)
	}
}
