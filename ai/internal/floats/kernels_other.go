//go:build !amd64 || purego

package floats

// AddScaled adds from times factor.
func (v *Vector) AddScaled(from *Vector, factor float32) { addScaledGo(v, from, factor) }

// Dot returns the sum of the products.
func (v *Vector) Dot(other *Vector) float32 { return dotGo(v, other) }

// Clip keeps each number between 0 and top.
func (v *Vector) Clip(top float32) { clipGo(v, top) }

// Gate takes a gradient back through Clip.
func (v *Vector) Gate(clipped *Vector, top float32) { gateGo(v, clipped, top) }
