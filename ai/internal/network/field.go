package network

import (
	"slices"

	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

// point is what a sight's embeddings come to. The assembly knows its layout.
type point struct {
	sums       Embedding
	activation Vector
}

// Field is a board as the network sees it when one given side is to move. It
// catches up with the moves only when asked, since most nodes never ask.
// A stone freezes its own point, so stones are lifted in the reverse order of their placing.
type Field struct {
	// The vectors come first, so that each fills one cache line.
	points  [pattern.CellCount]point
	blocks  [MaxBlocks * MaxBlocks]Vector // the sums of the empty points' activations
	inputs  [2]Vector
	hidden  [2]Vector
	weights Vector
	sights  [pattern.CellCount]sight
	network *Network
	side    pattern.Side
	board   core.Board   // as loaded
	first   pattern.Side // makes the first move of path
	path    []pattern.Cell
}

// Load sets up pos for side, which need not be the one to move. A later position of the same game costs little.
func (f *Field) Load(n *Network, pos *core.Position, side pattern.Side) {
	if f.network != n || f.side != side || !grewInto(&f.board, &pos.Board) {
		f.clear(n, pos.Board.Size(), side)
	}
	f.Follow(nil)
	for p := range pos.Board.Points() {
		if color := pos.Board.At(p); color != f.board.At(p) {
			f.change(pattern.CellOf(p), pattern.SideOf(color), placing)
		}
	}
	f.board, f.first = pos.Board, pattern.SideOf(pos.ToMove)
}

func grewInto(was, now *core.Board) bool {
	for p := range was.Points() {
		if color := was.At(p); color != core.Empty && color != now.At(p) {
			return false
		}
	}
	return was.Size() == now.Size()
}

func (f *Field) clear(n *Network, size int, side pattern.Side) {
	f.network, f.side, f.board, f.path = n, side, core.NewBoard(size), slices.Grow(f.path[:0], pattern.MaxMoves)
	clear(f.blocks[:])
	// A view without stones has no embedding.
	var untouched point
	for i := range untouched.sums[1] {
		untouched.sums[1][i] = SumOne
	}
	for p := range f.board.Points() {
		c := pattern.CellOf(p)
		f.points[c], f.sights[c] = untouched, emptySight(&f.board, p)
	}
}

// Follow brings the field to the position after path, which are the moves since Load. NoCell is a pass.
func (f *Field) Follow(path []pattern.Cell) {
	same := 0
	for same < len(path) && same < len(f.path) && path[same] == f.path[same] {
		same++
	}
	for i := len(f.path) - 1; i >= same; i-- {
		f.change(f.path[i], f.first^pattern.Side(i&1), lifting)
	}
	f.path = f.path[:same]
	for i := same; i < len(path); i++ {
		f.change(path[i], f.first^pattern.Side(i&1), placing)
		f.path = append(f.path, path[i])
	}
}

func (f *Field) change(c pattern.Cell, owner pattern.Side, way int) {
	if c != pattern.NoCell {
		spread(f, c%pattern.CellCount, &changes[way][(owner^f.side)&1])
	}
}

// Windows returns what an empty cell sees.
func (f *Field) Windows(c pattern.Cell) *[Views]Window { return &f.sights[c].windows }

// Block numbers a cell's block, row by row.
func (f *Field) Block(c pattern.Cell) uint8 { return uint8(f.sights[c].block) }

// Value returns what to add to the logarithm of the odds of winning, times HiddenOne*ValueOne.
func (f *Field) Value(situation int) int32 {
	f.think(situation)
	return dot(&f.hidden[1], &f.network.Value)
}

// Rank writes for each empty cell what to add to the logarithm of its chance to be
// best, times ActivationOne*HiddenOne.
func (f *Field) Rank(situation int, cells []pattern.Cell, ranks []int32) {
	if len(cells) == 0 {
		return
	}
	f.think(situation)
	layer(&f.weights, f.hidden[1:], f.network.Policy[:], &f.network.PolicyBias)
	weigh(f, cells, ranks[:len(cells)])
}

func (f *Field) think(situation int) {
	n := f.network
	pool(f, Blocks(f.board.Size()))
	layer(&f.hidden[0], f.inputs[:], n.First[:], &n.biases[situation%len(n.biases)])
	layer(&f.hidden[1], f.hidden[:1], n.Second[:], &n.SecondBias)
}
