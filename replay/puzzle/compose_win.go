package puzzle

import (
	"cmp"
	"context"

	"gomoku/ai/proof"
	"gomoku/core"
)

const (
	// shortWin is the most moves in a short VCF or VCT.
	shortWin = 5
	// mostWins is how many first moves may win before a puzzle needs no thought.
	mostWins = 4
	// ownNodes is spent on proving a position from the player's own game.
	ownNodes = 500_000
)

func composeWin(ctx context.Context, pos core.Position, theme Theme) (study, bool) {
	win := winByFours(ctx, pos)
	if theme.needsThrees() {
		if win.Verdict != proof.Refuted {
			return study{}, false
		}
		win = findWin(ctx, pos, siftNodes)
	}
	// A first move that is forced gives nothing to find.
	if win.Verdict != proof.Proven || theme != MakeFive && facesFour(pos) {
		return study{}, false
	}
	s := study{position: pos}
	if s.adopt(win.Line); !theme.needsThrees() && s.theme != theme {
		return s, false
	}
	return s, s.weighAttacks(ctx, true) && s.theme == theme
}

// composeAnyWin takes whatever win there is, however untidy.
func composeAnyWin(ctx context.Context, pos core.Position) (Puzzle, error) {
	if err := playable(&pos); err != nil {
		return Puzzle{}, err
	}
	s := study{position: plain(pos)}
	win := findWin(ctx, s.position, ownNodes)
	if win.Verdict != proof.Proven {
		return Puzzle{}, cmp.Or(ctx.Err(), ErrNoWin)
	}
	s.adopt(win.Line)
	s.weighAttacks(ctx, false)
	return s.puzzle(), ctx.Err()
}

// weighAttacks tries each move that makes a three or a four, and keeps the easiest win. It
// reports whether all were decided and few win; if strict, it stops as soon as that fails.
func (s *study) weighAttacks(ctx context.Context, strict bool) bool {
	pos, first, tidy := s.position, s.solution[0], true
	moves := legalMoves(&pos, first)
	// The farthest point stands for all idle moves: if it wins, so does nearly anything.
	idle := moves[len(moves)-1]
	s.answers = 1
	for i := len(moves) - 1; i > 0 && (tidy || !strict); i-- {
		move := moves[i]
		if move != idle && !buildsLine(&pos, move) {
			continue
		}
		switch result := findWinFrom(ctx, pos, move, siftNodes); result.Verdict {
		case proof.Proven:
			s.answers++
			tidy = tidy && move != idle && s.answers <= mostWins
			if effort(pos, result.Line) < effort(pos, s.solution) {
				s.adopt(result.Line)
			}
		case proof.Refuted:
			if len(made(pos, move, core.Four))+len(made(pos, move, core.OpenThree)) > 0 {
				s.decoys++
			}
		default:
			tidy = false
		}
	}
	return tidy
}

// effort orders wins. One by fours is easier to see than one by threes that is a move shorter.
func effort(pos core.Position, line []core.Point) int {
	if outlineOf(pos, line).allFours {
		return 2 * ownMoves(line)
	}
	return 2*ownMoves(line) + 3
}

// outline is what a winning line consists of.
type outline struct {
	// moves leaves out the attacker's blocks, which the defender's fours draw to no purpose.
	moves              int
	allFours, foulTrap bool
}

func outlineOf(pos core.Position, line []core.Point) outline {
	o := outline{allFours: true}
	for i, move := range line {
		blocks := facesFour(pos)
		if pos = after(pos, move); i%2 == 1 {
			continue
		}
		forcing := pos.Result.Over() || facesFour(pos)
		if forcing || !blocks {
			o.moves++
		}
		o.allFours = o.allFours && forcing
		if !pos.Result.Over() {
			o.foulTrap = forbiddenBlock(pos) != nil
		}
	}
	return o
}

// adopt makes a winning line the solution, and names its theme.
func (s *study) adopt(line []core.Point) {
	o := outlineOf(s.position, line)
	fours, threes := len(made(s.position, line[0], core.Four)), len(made(s.position, line[0], core.OpenThree))
	s.solution, s.depth = line, o.moves
	switch {
	case len(line) == 1:
		s.theme = MakeFive
	case o.foulTrap:
		s.theme = FoulTrap
	case len(line) == 3 && fours > 1:
		s.theme = DoubleFour
	case len(line) == 3:
		s.theme = OpenFour
	case o.moves == 3 && fours > 0 && threes > 0:
		s.theme = FourThree
	case o.moves == 3 && threes > 1:
		s.theme = DoubleThree
	case o.allFours && o.moves <= shortWin:
		s.theme = ShortVCF
	case o.allFours:
		s.theme = LongVCF
	case o.moves <= shortWin:
		s.theme = ShortVCT
	default:
		s.theme = LongVCT
	}
}
