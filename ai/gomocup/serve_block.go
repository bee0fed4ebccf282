package gomocup

import (
	"errors"
	"slices"

	"gomoku/core"
)

const mostBlockedPaths = 4096

// moveBars are the moves that the manager has ruled out. They outlast START,
// which Yixin-Board sends before a search, but not a change of the board's size.
type moveBars struct {
	points []core.Point
	// Each path bars its last point where the others have been played, in that order.
	paths [][]core.Point
}

func (m *moveBars) at(board brainBoard) []core.Point {
	barred, played := slices.Clone(m.points), board.points()
	for _, path := range m.paths {
		if last := len(path) - 1; slices.Equal(path[:last], played) {
			barred = append(barred, path[last])
		}
	}
	return barred
}

func (m *moveBars) dropPoints(points []core.Point) {
	m.points = slices.DeleteFunc(m.points, func(p core.Point) bool { return slices.Contains(points, p) })
}

func (m *moveBars) dropPath(path []core.Point) {
	m.paths = slices.DeleteFunc(m.paths, func(known []core.Point) bool { return slices.Equal(known, path) })
}

func (b *brain) block(_ order, listed brainBoard) error {
	b.bars.dropPoints(listed.points())
	b.bars.points = append(b.bars.points, listed.points()...)
	return nil
}

func (b *brain) unblock(_ order, listed brainBoard) error {
	b.bars.dropPoints(listed.points())
	return nil
}

func (b *brain) resetBlocks(order) error {
	b.bars.points = nil
	return nil
}

func (b *brain) blockPath(_ order, listed brainBoard) error {
	path := listed.points()
	b.bars.dropPath(path)
	switch {
	case len(path) == 0:
		return errNeedsPoint
	case len(b.bars.paths) == mostBlockedPaths:
		return errors.New("too many paths are blocked")
	}
	b.bars.paths = append(b.bars.paths, path)
	return nil
}

func (b *brain) unblockPath(_ order, listed brainBoard) error {
	b.bars.dropPath(listed.points())
	return nil
}

func (b *brain) resetBlockedPaths(order) error {
	b.bars.paths = nil
	return nil
}
