package gomocup

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gomoku/ai/engine"
	"gomoku/core"
)

const (
	leastServedSize = 5
	mostServedSize  = core.MaxSize
)

var (
	errNotStarted = errors.New("START must come first")
	errNeedsPoint = errors.New("a point is needed, as x,y")
)

// servedPass stands for a pass wherever a point may.
var servedPass = core.Point{X: -1, Y: -1}

// brainBoard is the game as the protocol tells it: the stones have owners, not
// colours, and nothing is judged but bounds and occupancy.
type brainBoard struct {
	size  int // 0 before START
	turns []brainTurn
}

type brainTurn struct {
	point core.Point
	own   bool
}

func (b brainBoard) point(x, y int) (core.Point, error) {
	switch {
	case b.size == 0:
		return core.Point{}, errNotStarted
	case x == -1 && y == -1:
		return servedPass, nil
	case x < 0 || y < 0 || x >= b.size || y >= b.size:
		return core.Point{}, fmt.Errorf("%d,%d is %w", x, y, core.ErrOffBoard)
	}
	return core.Point{X: x, Y: b.size - 1 - y}, nil
}

func (b brainBoard) parse(text string) (core.Point, error) {
	xy, ok := orderNumbers(text)
	if !ok || len(xy) != 2 {
		return core.Point{}, errNeedsPoint
	}
	return b.point(xy[0], xy[1])
}

func (b brainBoard) spell(p core.Point) string {
	if p == servedPass {
		return "-1,-1"
	}
	return fmt.Sprintf("%d,%d", p.X, b.size-1-p.Y)
}

// spellApart is for Yixin-Board's openings, which part the two numbers by a space.
func (b brainBoard) spellApart(p core.Point) string { return strings.Replace(b.spell(p), ",", " ", 1) }

// with returns the board after one more turn. b's own turns stay as they are.
func (b brainBoard) with(p core.Point, own bool) (brainBoard, error) {
	if p != servedPass && slices.ContainsFunc(b.turns, func(t brainTurn) bool { return t.point == p }) {
		return b, fmt.Errorf("%s is %w", b.spell(p), core.ErrOccupied)
	}
	if p == servedPass && len(b.turns) > 2*b.size*b.size {
		return b, errors.New("too many passes")
	}
	b.turns = append(b.turns, brainTurn{p, own})
	return b, nil
}

func (b brainBoard) withText(text string, own bool) (brainBoard, error) {
	p, err := b.parse(text)
	if err != nil {
		return b, err
	}
	return b.with(p, own)
}

func (b *brainBoard) remove(text string) error {
	p, err := b.parse(text)
	if err != nil {
		return err
	}
	for i, t := range slices.Backward(b.turns) {
		if t.point == p {
			b.turns = slices.Delete(b.turns, i, i+1)
			return nil
		}
	}
	return fmt.Errorf("there is no stone on %s", b.spell(p))
}

// forNextMover changes sides if the turns alternate and the last was the
// engine's, so that an analysis is for the side whose turn it is.
func (b brainBoard) forNextMover() brainBoard {
	changed := brainBoard{size: b.size}
	for i, t := range b.turns {
		if t.own != ((len(b.turns)-i)%2 == 1) {
			return b
		}
		changed.turns = append(changed.turns, brainTurn{t.point, !t.own})
	}
	return changed
}

// ownColor goes by the first turn under Renju, where turns come in order. Otherwise they may not, and are counted.
func (b brainBoard) ownColor(rules core.Rules) core.Color {
	lead := 0
	for _, t := range b.turns {
		if t.own {
			lead++
		} else {
			lead--
		}
		if rules.Variant == core.Renju {
			break
		}
	}
	if lead < 0 {
		return core.White
	}
	return core.Black
}

// request is the position with the engine to move.
func (b brainBoard) request(rules core.Rules) engine.Request {
	own := b.ownColor(rules)
	r := engine.Request{Position: core.NewPosition(rules, own)}
	for _, t := range b.turns {
		if r.Position.Passed = t.point == servedPass; r.Position.Passed {
			continue
		}
		color := own
		if !t.own {
			color = own.Other()
		}
		r.Position.Board.Set(t.point, color)
		r.Played = append(r.Played, t.point)
	}
	return r
}

func (b brainBoard) forbidden(rules core.Rules) []core.Point {
	pos := b.request(rules).Position
	return pos.Forbidden(core.Black)
}

func (b brainBoard) points() []core.Point {
	points := make([]core.Point, len(b.turns))
	for i, t := range b.turns {
		points[i] = t.point
	}
	return points
}

// inTurn returns a board of b's size on which stones were played from Black on, and the engine holds own.
func (b brainBoard) inTurn(stones []core.Point, own core.Color) brainBoard {
	board := brainBoard{size: b.size}
	for i, p := range stones {
		board.turns = append(board.turns, brainTurn{p, (i%2 == 0) == (own == core.Black)})
	}
	return board
}
