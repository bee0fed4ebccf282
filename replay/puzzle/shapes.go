package puzzle

import (
	"slices"

	"gomoku/core"
)

// after returns the position once a move that is known to be legal has been played.
func after(pos core.Position, move core.Point) core.Position {
	_ = pos.Play(move)
	return pos
}

// passed gives the turn away, whether or not the rules allow that.
func passed(pos core.Position) core.Position {
	pos.ToMove = pos.ToMove.Other()
	return pos
}

// winningPoints lists where c would win at once.
func winningPoints(pos *core.Position, c core.Color) []core.Point {
	var points []core.Point
	for p := range pos.Board.Points() {
		if pos.Board.Free(p) && pos.Wins(p, c) {
			points = append(points, p)
		}
	}
	return points
}

// facesFour reports whether the side to move has a four against it.
func facesFour(pos core.Position) bool { return len(winningPoints(&pos, pos.ToMove.Other())) > 0 }

// facesThree reports whether the side to move has an open three against it.
func facesThree(pos core.Position) bool {
	return slices.ContainsFunc(pos.Threats(pos.ToMove.Other()), func(t core.Threat) bool { return t.Kind == core.OpenThree })
}

// made lists the threats of one kind in which a legal move would stand.
func made(pos core.Position, move core.Point, kind core.ThreatKind) []core.Threat {
	next := after(pos, move)
	return slices.DeleteFunc(next.Threats(pos.ToMove), func(t core.Threat) bool {
		return t.Kind != kind || !slices.Contains(t.Stones, move)
	})
}

// forbiddenBlock returns the foul that keeps the side to move from blocking a lone four, or nil.
func forbiddenBlock(pos core.Position) *core.Foul {
	if blocks := winningPoints(&pos, pos.ToMove.Other()); len(blocks) == 1 {
		if foul, forbidden := pos.Foul(blocks[0], pos.ToMove); forbidden {
			return &foul
		}
	}
	return nil
}

// legalMoves lists the moves, from the nearest to any of the given points.
func legalMoves(pos *core.Position, near ...core.Point) []core.Point {
	var moves []core.Point
	for p := range pos.Board.Points() {
		if pos.Check(p) == nil {
			moves = append(moves, p)
		}
	}
	slices.SortStableFunc(moves, func(a, b core.Point) int { return distance(a, near) - distance(b, near) })
	return moves
}

// distance is squared, and to the nearest of the points.
func distance(p core.Point, points []core.Point) int {
	least := 2 * core.MaxSize * core.MaxSize
	for _, q := range points {
		least = min(least, (p.X-q.X)*(p.X-q.X)+(p.Y-q.Y)*(p.Y-q.Y))
	}
	return least
}

// buildsLine reports whether a move leaves the mover two stones at most short of a line with room to win.
func buildsLine(pos *core.Position, move core.Point) bool {
	length := pos.Rules.Line
	for _, d := range core.Directions() {
		for back := range length {
			own, room := 1, true
			for n := range length {
				if p := move.Step(d, n-back); pos.Board.At(p) == pos.ToMove {
					own++
				} else if !pos.Board.Free(p) {
					room = false
				}
			}
			if room && own >= length-2 {
				return true
			}
		}
	}
	return false
}

// ownMoves counts the first player's moves in a line of both sides'.
func ownMoves(line []core.Point) int { return (len(line) + 1) / 2 }
