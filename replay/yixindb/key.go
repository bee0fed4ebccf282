package yixindb

import (
	"cmp"
	"slices"
	"strings"

	"gomoku/core"
)

// The boards that the format holds.
const (
	MinSize = 5
	MaxSize = 22
)

const (
	keyHead = 3    // the rule, the width and the height
	pass    = 0xFF // in place of both coordinates
)

// variants are indexed by the key's first byte.
var variants = [...]core.Variant{core.Freestyle, core.Standard, core.Renju}

// Key is a position in the file's own bytes: the rule, the width, the height, Black's points and then White's.
type Key string

// KeyOf returns a position's key, and the symmetry that turns its board into the key's.
// ok is false if the format lacks the rule or the board, or if the stones imply more than one pass.
func KeyOf(pos *core.Position) (key Key, turn core.Symmetry, ok bool) {
	rule, size := slices.Index(variants[:], pos.Rules.Variant), pos.Rules.Size
	if rule < 0 || pos.Rules.Line != 5 || size > MaxSize {
		return "", 0, false
	}
	var stones [2][]core.Point
	for p := range pos.Board.Points() {
		if c := pos.Board.At(p); c != core.Empty {
			stones[c-core.Black] = append(stones[c-core.Black], p)
		}
	}
	lead := len(stones[0]) - len(stones[1])
	if pos.ToMove == core.White {
		lead--
	}
	if lead < -1 || lead > 1 {
		return "", 0, false
	}
	for s := range core.Symmetries {
		image := []byte{byte(rule), byte(size), byte(size)}
		image = appendSide(image, stones[0], s, size, lead < 0)
		image = appendSide(image, stones[1], s, size, lead > 0)
		if s == 0 || string(image) < string(key) {
			key, turn = Key(image), s
		}
	}
	return key, turn, true
}

func appendSide(key []byte, stones []core.Point, s core.Symmetry, size int, passed bool) []byte {
	pairs := make([]uint16, 0, 32)
	for _, p := range stones {
		p = s.Apply(p, size)
		pairs = append(pairs, uint16(p.X<<8|p.Y))
	}
	slices.Sort(pairs)
	for _, pair := range pairs {
		key = append(key, byte(pair>>8), byte(pair))
	}
	if passed {
		key = append(key, pass, pass)
	}
	return key
}

// Position returns the key's position. ok is false for a key that names none.
func (k Key) Position() (pos core.Position, ok bool) {
	if len(k) < keyHead || len(k)%2 == 0 || int(k[0]) >= len(variants) || k[1] != k[2] || k[1] < MinSize || k[1] > MaxSize {
		return pos, false
	}
	pos = core.NewPosition(k.Rules(), core.Black+core.Color(k.Moves()%2))
	blacks, passes := (k.Moves()+1)/2, 0
	for i := range k.Moves() {
		p := core.Point{X: int(k[keyHead+2*i]), Y: int(k[keyHead+2*i+1])}
		switch {
		case p == core.Point{X: pass, Y: pass}:
			passes++
		case !pos.Board.Free(p):
			return pos, false
		case i < blacks:
			pos.Board.Set(p, core.Black)
		default:
			pos.Board.Set(p, core.White)
		}
	}
	return pos, passes <= 1
}

// Rules returns those of a key that names a position.
func (k Key) Rules() core.Rules { return core.Rules{Size: int(k[1]), Line: 5, Variant: variants[k[0]]} }

// Moves counts the stones and the pass.
func (k Key) Moves() int { return (len(k) - keyHead) / 2 }

// HasPass reports whether the side to move is not the one that the stones imply.
func (k Key) HasPass() bool { return strings.IndexByte(string(k), pass) >= 0 }

// Compare is the order of a file's entries.
func (k Key) Compare(other Key) int {
	return cmp.Or(cmp.Compare(k[:keyHead], other[:keyHead]), cmp.Compare(len(k), len(other)), cmp.Compare(k, other))
}
