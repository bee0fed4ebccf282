package puzzle

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"gomoku/ai/proof"
	"gomoku/core"
)

// Why Examine makes no puzzle of a position, besides ErrNotPlayable.
var (
	// ErrQuiet says that the side to move has no win by threats, and faces none.
	ErrQuiet = errors.New("neither side has a win by threats")
	// ErrLost says that the opponent has a proven win after every move.
	ErrLost = errors.New("no move stops the opponent's win")
	// ErrUndecided says that the search ended without an answer.
	ErrUndecided = errors.New("the position is too hard to decide")
)

// examineNodes is for each search of a position that a person has chosen, which may be far harder than a built-in one.
const examineNodes = 2_000_000

// Kind is the sort of answer that a puzzle has.
type Kind uint8

// The kinds.
const (
	ByFours Kind = iota
	ByThrees
	ByDefence
)

// IDOf returns the id that a puzzle of this position has.
func IDOf(pos core.Position) ID { return idOf(&pos) }

// Solution returns both sides' moves up to the winning stone, or up to the move that defends.
func (p Puzzle) Solution() []core.Point { return slices.Clone(p.solution) }

// Kind tells the sort of the solution.
func (p Puzzle) Kind() Kind {
	switch {
	case p.Theme.Goal() == Defend:
		return ByDefence
	case outlineOf(p.Position, p.solution).allFours:
		return ByFours
	default:
		return ByThrees
	}
}

// Examine finds what any position asks of the side to move: a win by fours, else a win by threes, else a defence.
// It may take some seconds, and so may a verdict on a move in the puzzle. The answer is the same on every machine.
func Examine(ctx context.Context, pos core.Position) (Puzzle, error) {
	if playable(&pos) != nil || pos.Board.Full() {
		return Puzzle{}, ErrNotPlayable
	}
	s := study{position: plain(pos), answers: 1}
	err := s.examine(ctx)
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return Puzzle{}, err
	}
	p := s.puzzle()
	p.nodes = examineNodes
	return p, nil
}

func (s *study) examine(ctx context.Context) error {
	win := proof.Solve(ctx, s.position, proof.VCF, proof.Limits{Nodes: examineNodes})
	if win.Verdict != proof.Proven {
		win = proof.Solve(ctx, s.position, proof.VCT, proof.Limits{Nodes: examineNodes})
	}
	switch win.Verdict {
	case proof.Proven:
		s.adopt(win.Line)
		return nil
	case proof.Unknown:
		return ErrUndecided
	case proof.Refuted:
	}
	threat := findWin(ctx, passed(s.position), examineNodes)
	switch threat.Verdict {
	case proof.Refuted:
		return ErrQuiet
	case proof.Unknown:
		return ErrUndecided
	case proof.Proven:
	}
	if s.theme, s.depth = Defence, ownMoves(threat.Line); facesFour(s.position) {
		s.theme = StopFour
	}
	search := defenceSearch{nodes: examineNodes}
	var err error
	s.solution, err = search.hold(ctx, s.position, threat.Line)
	return err
}

// defenceSearch shares its nodes among all the moves that it tries.
type defenceSearch struct{ nodes int64 }

// hold returns a defence to a threat, after any fours that must come first, or else ErrLost or ErrUndecided.
func (d *defenceSearch) hold(ctx context.Context, pos core.Position, threat []core.Point) ([]core.Point, error) {
	var open, fours []core.Point
	for _, move := range legalMoves(&pos, threat...) {
		if facesFour(after(pos, move)) {
			fours = append(fours, move)
		} else {
			open = append(open, move)
		}
	}
	// A glance at every move comes first, so that one hard move does not hide an easy defence.
	for _, nodes := range []int64{siftNodes, verdictNodes} {
		var undecided []core.Point
		for _, move := range open {
			switch d.findWin(ctx, after(pos, move), nodes).Verdict {
			case proof.Refuted:
				return []core.Point{move}, nil
			case proof.Unknown:
				undecided = append(undecided, move)
			case proof.Proven:
			}
		}
		open = undecided
	}
	failure := ErrLost
	if len(open) > 0 {
		failure = ErrUndecided
	}
	for _, four := range fours {
		line, err := d.holdAfterFour(ctx, pos, four)
		if err == nil {
			return line, nil
		}
		if errors.Is(err, ErrUndecided) {
			failure = err
		}
	}
	return nil, failure
}

// holdAfterFour plays a four and its block, which may only have put the threat off.
func (d *defenceSearch) holdAfterFour(ctx context.Context, pos core.Position, four core.Point) ([]core.Point, error) {
	next := after(pos, four)
	switch d.findWin(ctx, next, verdictNodes).Verdict {
	case proof.Proven:
		return nil, ErrLost
	case proof.Unknown:
		return nil, ErrUndecided
	case proof.Refuted:
	}
	block := winningPoints(&next, pos.ToMove)[0]
	if next.Play(block) != nil || next.Result.Over() {
		return []core.Point{four}, nil //nolint:nilerr // a block that the rules refuse leaves the four standing
	}
	switch threat := d.findWin(ctx, passed(next), verdictNodes); threat.Verdict {
	case proof.Refuted:
		return []core.Point{four}, nil
	case proof.Proven:
		rest, err := d.hold(ctx, next, threat.Line)
		return append([]core.Point{four, block}, rest...), err
	default:
		return nil, ErrUndecided
	}
}

func (d *defenceSearch) findWin(ctx context.Context, pos core.Position, most int64) proof.Result {
	// Setting a search up costs about as much as this many nodes, which bounds a long chain of idle fours.
	const setUp = 100
	if d.nodes <= 0 {
		return proof.Result{}
	}
	result := findWin(ctx, pos, min(most, d.nodes))
	d.nodes -= result.Nodes + setUp
	return result
}

// OtherAnswers lists the first moves, besides the solution's, that a short search shows to be right. There may be more.
func (p Puzzle) OtherAnswers(ctx context.Context) []core.Point {
	pos, first := p.Position, p.solution[0]
	right := func(move core.Point) bool {
		if p.Theme.Goal() == Win {
			return buildsLine(&pos, move) && findWinFrom(ctx, pos, move, siftNodes).Verdict == proof.Proven
		}
		next := after(pos, move)
		return !facesFour(next) && findWin(ctx, next, siftNodes).Verdict == proof.Refuted
	}
	return slices.DeleteFunc(legalMoves(&pos, first), func(move core.Point) bool { return move == first || !right(move) })
}

// StartsWin reports whether a short search proves a win by threats that begins with move.
func StartsWin(ctx context.Context, pos core.Position, move core.Point) bool {
	return findWinFrom(ctx, plain(pos), move, glanceNodes).Verdict == proof.Proven
}
