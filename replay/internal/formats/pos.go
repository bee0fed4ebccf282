package formats

import (
	"gomoku/core"
	"gomoku/core/game"
)

const (
	posPoints = RenjuSize * RenjuSize // any higher byte is a pass
	posPass   = 0xF0
	// MaxPosMoves is what the first byte can count.
	MaxPosMoves = 255
)

// isPos wants the length that the first byte gives, and no point twice but for an impossible last move.
func isPos(data []byte) bool {
	if len(data) != int(data[0])+1 {
		return false
	}
	var taken [posPoints]bool
	for _, b := range data[1:max(1, len(data)-1)] {
		if b < posPoints {
			if taken[b] {
				return false
			}
			taken[b] = true
		}
	}
	return true
}

func (r *reading) readPos(data []byte) error {
	r.Kind = Pos
	g := newGame(RenjuSize)
	for _, b := range data[1:] {
		m := passMove
		if b < posPoints {
			m = moveAt(int(b%RenjuSize), RenjuSize-1-int(b/RenjuSize))
		}
		g.moves = append(g.moves, m)
	}
	return r.add(g)
}

// PosLine is what a .pos file holds: 255 moves, of which only the last may be on a taken point.
func PosLine(record *game.Record) []core.Action {
	line, taken := WholeLine(record), map[core.Point]bool{}
	for i, action := range line {
		if i == MaxPosMoves-1 || action.PutsStone() && taken[action.Point] {
			return line[:i+1]
		}
		taken[action.Point] = taken[action.Point] || action.PutsStone()
	}
	return line
}

// WritePos writes the main line of a game on 15×15.
func WritePos(record *game.Record) []byte {
	line := PosLine(record)
	out := []byte{byte(len(line))}
	for _, action := range line {
		if action.Kind == core.Pass {
			out = append(out, posPass)
		} else {
			out = append(out, byte((RenjuSize-1-action.Point.Y)*RenjuSize+action.Point.X))
		}
	}
	return out
}
