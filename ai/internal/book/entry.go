package book

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"gomoku/ai/engine"
	"gomoku/core"
)

// Entry is one position and what is known of it.
type Entry struct {
	Variant core.Variant
	// Stones take turns, from Black's.
	Stones []core.Point
	// Moves are at least one, by falling score and no two symmetrical. The first is the best that there is.
	Moves []Move
}

// Move has its score for the side that plays it.
type Move struct {
	Point core.Point
	Score engine.Score
}

// String writes the entry on one line: "renju h8 h9 i9 g7:-120 i8:-135".
func (e Entry) String() string {
	line := fmt.Append(nil, e.Variant)
	for _, p := range e.Stones {
		line = fmt.Appendf(line, " %v", p)
	}
	for _, move := range e.Moves {
		line = fmt.Appendf(line, " %v:%d", move.Point, move.Score)
	}
	return string(line)
}

var errNoMoves = errors.New("no move with a score")

func parseEntry(line string) (e Entry, err error) {
	variant, rest, _ := strings.Cut(line, " ")
	if e.Variant, err = core.ParseVariant(variant); err != nil {
		return e, err
	}
	pos := e.position()
	for word := range strings.FieldsSeq(rest) {
		name, number, scored := strings.Cut(word, ":")
		p, err := core.ParsePoint(name)
		if err != nil {
			return e, err
		}
		if scored {
			var score int
			score, err = strconv.Atoi(number)
			e.Moves, err = append(e.Moves, Move{p, engine.Score(score)}), errors.Join(err, pos.Check(p))
		} else {
			e.Stones, err = append(e.Stones, p), pos.Play(p)
		}
		if err != nil {
			return e, err
		}
	}
	if len(e.Moves) == 0 {
		return e, errNoMoves
	}
	return e, nil
}

func (e Entry) position() core.Position {
	pos := core.NewPosition(core.Rules{Size: size, Line: 5, Variant: e.Variant}, core.Black)
	for _, p := range e.Stones {
		_ = pos.Play(p) // judged when the entry was made
	}
	return pos
}

// nextStones lists the mover's stones that pos lacks, if it has none but the entry's, turned so.
func (e Entry) nextStones(pos *core.Position, turn core.Symmetry) (points []core.Point) {
	shared, color := 0, core.Black
	for _, p := range e.Stones {
		if p = turn.Apply(p, size); pos.Board.At(p) == color {
			shared++
		} else if color == pos.ToMove {
			points = append(points, p)
		}
		color = color.Other()
	}
	if shared != pos.Board.Stones() {
		return nil
	}
	return points
}
