package classic

import "gomoku/core"

// rayKind is what lies to one side of a point.
type rayKind uint8

const (
	edge rayKind = iota
	gapThenEdge
	empty
	touchingRun
	runAfterGap
)

type ray struct {
	kind      rayKind
	length    int // of a run
	own, open bool
}

func (r ray) isRun() bool { return r.kind >= touchingRun }

// decisive is the value of a line that makes or stops a win.
const decisive = 10000

// runValues is indexed by gap, by closed and by the opponent's, and then runs
// from four stones short of a win to one short.
var runValues = [2][2][2][4]int{
	{
		{{40, 400, 3000, decisive}, {30, 300, 2500, 5000}},
		{{6, 10, 600, decisive}, {2, 8, 300, 8000}},
	},
	{
		{{20, 120, 200, 0}, {26, 160, 0, 0}},
		{{6, 10, 500, 0}, {4, 20, 300, 0}},
	},
}

func tableScore(pos *core.Position, p core.Point) int {
	sum := 0
	for _, d := range core.Directions() {
		sum += lineValue(look(pos, p, d, -1), look(pos, p, d, 1), pos.Rules.Line)
	}
	return sum
}

func look(pos *core.Position, p core.Point, d core.Direction, way int) ray {
	board := &pos.Board
	kind, start := touchingRun, p.Step(d, way)
	if !board.Contains(start) {
		return ray{kind: edge}
	}
	if board.Free(start) {
		kind, start = runAfterGap, start.Step(d, way)
	}
	switch {
	case !board.Contains(start):
		return ray{kind: gapThenEdge}
	case board.Free(start):
		return ray{kind: empty}
	}
	length := runFrom(board, start, d, way)
	return ray{kind, length, board.At(start) == pos.ToMove, board.Free(start.Step(d, way*length))}
}

func lineValue(a, b ray, line int) int {
	if !a.isRun() {
		a, b = b, a
	}
	switch {
	case !a.isRun():
		return 0
	case b.kind == empty:
		return a.value(line) + 5
	case b.kind == edge:
		return a.value(line) / 2
	case b.kind == gapThenEdge:
		return a.value(line) / 3
	case a.kind == touchingRun && b.kind == touchingRun:
		return valueBetween(a, b, line)
	default:
		return a.value(line) + b.value(line)
	}
}

// valueBetween is for a point that two runs touch.
func valueBetween(a, b ray, line int) int {
	if a.own != b.own {
		if a.own {
			a, b = b, a
		}
		if max(a.length, b.length) >= line-1 {
			return decisive
		}
		return a.value(line) + b.value(line)/4
	}
	joint := ray{touchingRun, a.length + b.length, a.own, a.open && b.open}
	switch {
	case a.open || b.open:
		return joint.value(line)
	case joint.length >= line-1:
		return decisive
	default:
		return 0
	}
}

func (r ray) value(line int) int {
	missing := min(max(line-r.length, 1), 4)
	return runValues[bit(r.kind == runAfterGap)][bit(!r.open)][bit(!r.own)][4-missing]
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
