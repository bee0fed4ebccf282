package gomocup

import (
	"errors"
	"fmt"
	"slices"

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

// stoneListing gathers the lines between BOARD, YXBOARD or SWAP2BOARD and DONE.
type stoneListing struct {
	opened order
	board  brainBoard
	// refused says that ERROR was the answer, so the rest is skipped.
	refused bool
}

func (b *brain) openListing(o order) error {
	b.listing = &stoneListing{opened: o, board: brainBoard{size: b.board.size}, refused: b.board.size == 0}
	if b.listing.refused {
		return errNotStarted
	}
	return nil
}

func (b *brain) continueListing(o order) error {
	l := b.listing
	if o.word == "DONE" {
		b.listing = nil
	}
	switch {
	case l.refused:
		return nil
	case o.word != "DONE":
		err := l.add(o.word + " " + o.rest)
		l.refused = err != nil
		return err
	}
	o.arrived = l.opened.arrived
	switch l.opened.word {
	case "BOARD":
		return b.answer(o, l.board, 1)
	case "SWAP2BOARD":
		return b.answerSwap2(o, l.board)
	default:
		b.board = l.board
		return nil
	}
}

func (l *stoneListing) add(line string) (err error) {
	if l.opened.word == "SWAP2BOARD" {
		l.board, err = l.board.withText(line, false)
		return err
	}
	fields, ok := orderNumbers(line)
	if !ok || len(fields) != 3 || fields[2] != 1 && fields[2] != 2 {
		return errors.New("a stone is needed, as x,y,1 or x,y,2")
	}
	p, err := l.board.point(fields[0], fields[1])
	if err == nil {
		l.board, err = l.board.with(p, fields[2] == 1)
	}
	return err
}
