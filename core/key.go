package core

// Key names a position, whatever the order of its moves and however the board is turned.
// Keys are stored, so their values must never change.
type Key uint64

// Under returns the key of the position under a rule, for what is true only there, such as a score.
func (k Key) Under(rules Rules) Key {
	rule := uint64(rules.Variant)<<16 | uint64(rules.Line)<<8
	if rules.FoulsLose {
		rule |= 1
	}
	return Key(scramble(uint64(k) ^ scramble(ruleSalt|rule)))
}

// Key returns the position's key, and a symmetry that turns its board into the image which the key was taken from.
func (pos *Position) Key() (Key, Symmetry) {
	images := ImagesOf(&pos.Board)
	return images.Key(pos.ToMove)
}

// Images holds a hash of each of a board's eight images. It follows a game at eight look-ups a move, and assignment copies it.
type Images struct {
	size   int
	hashes [Symmetries]uint64
}

// NewImages returns those of an empty board.
func NewImages(size int) Images { return Images{size: size} }

// ImagesOf returns those of any board.
func ImagesOf(b *Board) Images {
	images := NewImages(b.size)
	for p := range b.Points() {
		if c := b.At(p); c != Empty {
			images.Toggle(p, c)
		}
	}
	return images
}

// Toggle puts a stone on the board, or takes it off again.
func (m *Images) Toggle(p Point, c Color) {
	for s := range Symmetries {
		image := s.Apply(p, m.size)
		m.hashes[s] ^= stoneHashes[c-Black][image.Y*MaxSize+image.X]
	}
}

// Key returns the key with a side to move, and the first symmetry that gives the image with the least hash.
func (m *Images) Key(toMove Color) (Key, Symmetry) {
	var least Symmetry
	for s := range Symmetries {
		if m.hashes[s] < m.hashes[least] {
			least = s
		}
	}
	return Key(scramble(m.hashes[least] ^ scramble(turnSalt|uint64(m.size)<<8|uint64(toMove)))), least
}

// Normal returns where a point lies in the key's image. Points that a symmetrical board makes equal get the same answer.
// To turn it back, apply the inverse of the symmetry that Key returns.
func (m *Images) Normal(p Point) Point {
	_, least := m.Key(Empty)
	normal := least.Apply(p, m.size)
	for s := least + 1; s < Symmetries; s++ {
		if m.hashes[s] != m.hashes[least] {
			continue
		}
		if image := s.Apply(p, m.size); image.Y < normal.Y || image.Y == normal.Y && image.X < normal.X {
			normal = image
		}
	}
	return normal
}

// The salts keep the numbers that are scrambled for stones, turns and rules apart.
const (
	stoneSalt = (iota + 1) << 32
	turnSalt
	ruleSalt
)

var stoneHashes = func() (hashes [2][MaxSize * MaxSize]uint64) {
	for colour := range hashes {
		for i := range hashes[colour] {
			hashes[colour][i] = scramble(uint64(stoneSalt | colour<<16 | i/MaxSize<<8 | i%MaxSize))
		}
	}
	return hashes
}()

// scramble is a step of the SplitMix64 generator, which maps no two numbers to the same one.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
