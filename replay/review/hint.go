package review

import (
	"context"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/game"
)

// Hint is advice in two steps: first Clue with Stones, then Move.
type Hint struct {
	Clue Clue
	// Stones are those that the clue is about. They may be marked without giving the move away.
	Stones []core.Point
	// Win is the player's for ClueWin, and for ClueStopWin what the opponent
	// would have after a pass. Its Kind and Fours belong to the first step.
	Win  game.Win
	Move core.Point
}

// Clue says what to look for.
type Clue uint8

// The clues, from the most urgent.
const (
	// ClueWin: there is a proven win, of Win.Kind.
	ClueWin Clue = iota + 1
	// ClueBlockFour: the opponent has a four.
	ClueBlockFour
	// ClueBlockForbidden: the opponent has a four, and its only block is forbidden. Move cannot save the game.
	ClueBlockForbidden
	// ClueStopThree: the opponent has an open three.
	ClueStopThree
	// ClueMakeFour: the move makes a four, though no win is proven.
	ClueMakeFour
	// ClueStopWin: the opponent threatens a proven win, of Win.Kind.
	ClueStopWin
	// ClueMakeThree: the move makes an open three, though no win is proven.
	ClueMakeThree
	// ClueBuild: nothing is urgent, so improve the position.
	ClueBuild
)

// Suggest returns a hint for the side to move, within about half a second. An
// unjudged position is taken as freestyle. It knows no opening rule, so do not ask
// while one is active. The error is the context's, the rules', or engine.ErrNoMove.
func Suggest(ctx context.Context, pos core.Position) (Hint, error) {
	if err := pos.Rules.Validate(); err != nil {
		return Hint{}, err
	}
	pos.Rules = judgedBy(pos.Rules, core.Freestyle)
	a := newAnalyst(ctx, DefaultNodes)
	l := a.look(pos, a.nodes)
	a.nodes = coachNodes
	a.settle(l)
	var hint Hint
	move, ok := l.choice()
	if ok {
		hint = a.clue(l, move)
		hint.Move = move
	}
	switch {
	case ctx.Err() != nil:
		return Hint{}, ctx.Err()
	case !ok:
		return Hint{}, engine.ErrNoMove
	default:
		return hint, nil
	}
}

func (a *analyst) clue(l *look, move core.Point) Hint {
	if l.hasWin() {
		win := describe(l)
		return Hint{Clue: ClueWin, Stones: win.Stones, Win: win}
	}
	opponent := l.pos.ToMove.Other()
	if fours := threatsOf(&l.pos, opponent, core.Four); len(fours) > 0 {
		if _, foul := forbiddenBlock(&l.pos); foul != 0 {
			return about(ClueBlockForbidden, move, fours)
		}
		return about(ClueBlockFour, move, fours)
	}
	if threes := threatsOf(&l.pos, opponent, core.OpenThree); len(threes) > 0 {
		return about(ClueStopThree, move, threes)
	}
	then := after(l.pos, core.PlaceAt(move))
	if fours := threatsThrough(&then, move, core.Four); len(fours) > 0 {
		return about(ClueMakeFour, move, fours)
	}
	passed := l.pos
	passed.ToMove = opponent
	threat, threes := a.at(passed), threatsThrough(&then, move, core.OpenThree)
	switch {
	// An open three is faster than any threat but one of fours.
	case a.solve(threat, a.nodes/solverShare) && (threat.byFours || len(threes) == 0):
		win := describe(threat)
		return Hint{Clue: ClueStopWin, Stones: win.Stones, Win: win}
	case len(threes) > 0:
		return about(ClueMakeThree, move, threes)
	default:
		return Hint{Clue: ClueBuild}
	}
}

func about(clue Clue, move core.Point, threats []core.Threat) Hint {
	return Hint{Clue: clue, Stones: stonesOf(move, threats)}
}
