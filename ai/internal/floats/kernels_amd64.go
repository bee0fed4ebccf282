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

// AddProduct adds a times b, number by number.
func (v *Vector) AddProduct(a, b *Vector) {
	if cpu.X86.HasAVX2 {
		addProductAVX2(&v[0], &a[0], &b[0])
	} else {
		addProductGo(v, a, b)
	}
}

// Descend takes a step against a gradient.
func (v *Vector) Descend(gradient *Vector, m *Moments, p *Pace) {
	if cpu.X86.HasAVX2 {
		adamAVX2(&v[0], &gradient[0], &m.Anchor[0], &p.Rate)
	} else {
		adamGo(v, gradient, m, p)
	}
}

// AddRows adds the numbered rows of a table, which must have them.
func (p *Pair) AddRows(table []Pair, numbers []uint16) {
	if cpu.X86.HasAVX2 && len(numbers) > 0 {
		sumRowsAVX2(&p[0][0], &table[0][0][0], &numbers[0], len(numbers))
	} else {
		sumRowsGo(p, table, numbers)
	}
}

// AddToRows adds the pair to each of the numbered rows of a table, which must have them.
func (p *Pair) AddToRows(table []Pair, numbers []uint16) {
	if cpu.X86.HasAVX2 && len(numbers) > 0 {
		addToRowsAVX2(&p[0][0], &table[0][0][0], &numbers[0], len(numbers))
	} else {
		addToRowsGo(p, table, numbers)
	}
}

// Multiply clips both halves, and writes their product.
func (p *Pair) Multiply(product *Vector, top float32) {
	if cpu.X86.HasAVX2 {
		multiplyAVX2(&p[0][0], &product[0], top)
	} else {
		multiplyGo(p, product, top)
	}
}

// Unmultiply takes the gradient of the product back through Multiply, and replaces the halves with theirs.
func (p *Pair) Unmultiply(gradient *Vector, top float32) {
	if cpu.X86.HasAVX2 {
		unmultiplyAVX2(&p[0][0], &gradient[0], top)
	} else {
		unmultiplyGo(p, gradient, top)
	}
}
