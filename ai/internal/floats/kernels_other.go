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

// AddProduct adds a times b, number by number.
func (v *Vector) AddProduct(a, b *Vector) { addProductGo(v, a, b) }

// Descend takes a step against a gradient.
func (v *Vector) Descend(gradient *Vector, m *Moments, p *Pace) { adamGo(v, gradient, m, p) }

// AddRows adds the numbered rows of a table, which must have them.
func (p *Pair) AddRows(table []Pair, numbers []uint16) { sumRowsGo(p, table, numbers) }

// AddToRows adds the pair to each of the numbered rows of a table, which must have them.
func (p *Pair) AddToRows(table []Pair, numbers []uint16) { addToRowsGo(p, table, numbers) }

// Multiply clips both halves, and writes their product.
func (p *Pair) Multiply(product *Vector, top float32) { multiplyGo(p, product, top) }

// Unmultiply takes the gradient of the product back through Multiply, and replaces the halves with theirs.
func (p *Pair) Unmultiply(gradient *Vector, top float32) { unmultiplyGo(p, gradient, top) }
