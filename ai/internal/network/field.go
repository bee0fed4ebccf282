package network

import (
	"slices"

	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

const (
	// Stride is the difference between a cell and the one above it.
	Stride = 32
	// margin pads a field, so that a stone's reach needs no test.
	margin    = Reach * (Stride + 1)
	fieldSize = pattern.CellCount + 2*margin
)

// Steps are core.Directions() as differences between cells.
var Steps = [4]int{1, Stride, 1 + Stride, 1 - Stride}

// Field is a board as the network sees it when one given side is to move. It
// catches up with the moves only when asked, since most nodes never ask.
type Field struct {
	sums    [fieldSize]Vector // of each point's four embeddings
	windows [fieldSize][4]Window
	pool    Vector // the sum of all activations, unsigned
	hidden  Vector

	network *Network
	side    pattern.Side
	board   core.Board   // as loaded
	first   pattern.Side // makes the first move of path
	path    []pattern.Cell
}

// Load sets up pos for side, which need not be the one to move. A position like the last one costs little.
func (f *Field) Load(n *Network, pos *core.Position, side pattern.Side) {
	if f.network != n || f.side != side || f.board.Size() != pos.Board.Size() {
		f.clear(n, pos.Board.Size(), side)
	}
	f.Follow(nil)
	for p := range pos.Board.Points() {
		was, now := f.board.At(p), pos.Board.At(p)
		if was != now && was != core.Empty {
			f.change(pattern.CellOf(p), pattern.SideOf(was), lifting)
		}
		if was != now && now != core.Empty {
			f.change(pattern.CellOf(p), pattern.SideOf(now), placing)
		}
	}
	f.board, f.first = pos.Board, pattern.SideOf(pos.ToMove)
}

func (f *Field) clear(n *Network, size int, side pattern.Side) {
	f.network, f.side, f.board, f.path = n, side, core.NewBoard(size), slices.Grow(f.path[:0], pattern.MaxMoves)
	f.pool = Vector{}
	for i := range f.sums {
		f.sums[i], f.windows[i] = covered, [4]Window{openWindow, openWindow, openWindow, openWindow}
	}
	// A line without stones has no embedding, so an empty board's sums are zero.
	for p := range f.board.Points() {
		i := margin + pattern.CellOf(p)
		f.sums[i] = Vector{}
		for d, step := range core.Directions() {
			f.windows[i][d] = WindowOf(emptyRay(room(&f.board, p, step, -1)), emptyRay(room(&f.board, p, step, 1)))
		}
	}
}

var openWindow = WindowOf(emptyRay(Reach), emptyRay(Reach))

func room(b *core.Board, p core.Point, d core.Direction, way int) (points int) {
	for points < Reach && b.Contains(p.Step(d, way*(points+1))) {
		points++
	}
	return points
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
		i := margin + c%pattern.CellCount
		spread(f, int(i), &changes[way][(owner^f.side)&1])
	}
}

// Lines returns what a cell sees in its four directions.
func (f *Field) Lines(c pattern.Cell) [4]Line {
	w := &f.windows[margin+c]
	return [4]Line{w[0].Line(), w[1].Line(), w[2].Line(), w[3].Line()}
}

// Value returns what to add to the logarithm of the odds of winning, times HiddenOne*ValueOne.
func (f *Field) Value(situation int) int32 {
	f.think(situation)
	return dot(&f.hidden, &f.network.value)
}

// Rank writes for each cell what to add to the logarithm of its chance to be
// best, times ActivationOne*HiddenOne.
func (f *Field) Rank(situation int, cells []pattern.Cell, ranks []int32) {
	if len(cells) == 0 {
		return
	}
	var weights Vector
	f.think(situation)
	layer(&weights, &f.hidden, &f.network.policy, &f.network.policyBias)
	weigh(f, &weights, cells, ranks[:len(cells)])
}

func (f *Field) think(situation int) {
	var pooled Vector
	halve(&pooled, &f.pool)
	layer(&f.hidden, &pooled, &f.network.hidden, &f.network.biases[situation%len(f.network.biases)])
}

// change is what placing or lifting a stone adds: to the windows that see it
// ahead and behind, by its distance, and to its own point's sums.
type change struct {
	own           Vector
	ahead, behind [Reach]Window
}

const (
	placing = iota
	lifting
)

// changes is by way, then ours and theirs.
var changes, covered = func() (all [2][2]change, silent Vector) {
	for way, sign := range [2]int32{placing: 1, lifting: -1} {
		for i, stone := range [2]Slot{Ours, Theirs} {
			c := &all[way][i]
			for k := range Reach {
				c.ahead[k] = Window(sign * int32(stone) * place[k])
				c.behind[k] = c.ahead[k] * Rays
			}
			for k := range c.own {
				c.own[k] = int16(-sign * cover)
			}
		}
	}
	return all, all[placing][0].own
}()
