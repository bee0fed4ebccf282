package database

import (
	"iter"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// maxMoves is how far a game is searched. Only passes can make one longer.
const maxMoves = 1000

// cell is a point in ten bits.
type cell uint16

const (
	// noPoint is a pass, or a step that puts nothing on the board.
	noPoint cell = 1<<10 - 1
	// noMove follows the last position of a game.
	noMove cell = noPoint - 1
)

func cellOf(p core.Point) cell { return cell(p.Y<<5 | p.X) }

func (c cell) point() core.Point { return core.Point{X: int(c & 31), Y: int(c >> 5)} }

// step is one change of the board, and is stored: a cell, the colour that it gets (two bits),
// the side to move if a position then stands (two bits), and whether it is a move and no set-up stone.
type step uint16

const moveStep step = 1 << 14

func stepOf(at cell, color core.Color) step { return step(at) | step(color)<<10 }

func (s step) cell() cell         { return cell(s) & noPoint }
func (s step) color() core.Color  { return core.Color(s >> 10 & 3) }
func (s step) toMove() core.Color { return core.Color(s >> 12 & 3) }
func (s step) isMove() bool       { return s&moveStep != 0 }

// fits reports whether a step that was read can be played on a board.
func (s step) fits(size int) bool {
	p := s.cell().point()
	return s.color() <= core.White && (s.cell() == noPoint || p.X < size && p.Y < size)
}

// line is the positions of one game, free of its rule.
type line []step

// lineOf follows the steps that core has judged.
func lineOf(record *game.Record, steps []game.Step, final core.Color) line {
	board := core.NewBoard(record.Rules.Size)
	l := append(make(line, 0, len(steps)+1), stepOf(noPoint, core.Empty))
	setUp := func(node game.NodeID) {
		for _, stone := range record.Note(node).Setup {
			board.Set(stone.Point, stone.Color)
			l = append(l, stepOf(cellOf(stone.Point), stone.Color))
		}
	}
	stand := func(toMove core.Color) { l[len(l)-1] |= step(toMove) << 12 }
	setUp(game.Root)
	for _, s := range steps {
		if !s.Action.IsMove() {
			continue
		}
		if stand(s.Color); s.Number > maxMoves {
			return l
		}
		at := noPoint
		if s.Action.PutsStone() && board.Free(s.Action.Point) { // a move on a taken point only gives the turn away
			board.Set(s.Action.Point, s.Color)
			at = cellOf(s.Action.Point)
		}
		l = append(l, stepOf(at, s.Color)|moveStep)
		setUp(s.Node)
	}
	stand(final)
	return l
}

// visit is a game's coming to a position.
type visit struct {
	key   core.Key
	moves int  // played so far
	next  cell // as it lies in the key's image
}

// visits yields every position, from the first.
func (l line) visits(size int) iter.Seq[visit] {
	return func(yield func(visit) bool) {
		board, images, moves := core.NewBoard(size), core.NewImages(size), 0
		for i, s := range l {
			if s.isMove() {
				moves++
			}
			if p := s.cell().point(); s.cell() != noPoint {
				for _, color := range [...]core.Color{board.At(p), s.color()} {
					if color != core.Empty {
						images.Toggle(p, color)
					}
				}
				board.Set(p, s.color())
			}
			if s.toMove() == core.Empty {
				continue
			}
			v := visit{moves: moves, next: noMove}
			if v.key, _ = images.Key(s.toMove()); i+1 < len(l) {
				if v.next = l[i+1].cell(); v.next != noPoint {
					v.next = cellOf(images.Normal(v.next.point()))
				}
			}
			if !yield(v) {
				return
			}
		}
	}
}

// opening recognises the first three moves of a game that Black starts on an empty board.
func (l line) opening(rules core.Rules) (opening.Named, bool) {
	var moves [3]core.Point
	if len(l) <= len(moves) || l[0].toMove() != core.Black {
		return 0, false
	}
	for i, s := range l[1 : len(moves)+1] {
		if !s.isMove() || s.cell() == noPoint {
			return 0, false
		}
		moves[i] = s.cell().point()
	}
	return opening.Recognise(rules, moves)
}

// turned returns the line in a mirror image.
func (l line) turned(by core.Symmetry, size int, into line) line {
	into = append(into[:0], l...)
	for i, s := range l {
		if s.cell() != noPoint {
			into[i] = s&^step(noPoint) | step(cellOf(by.Apply(s.cell().point(), size)))
		}
	}
	return into
}
