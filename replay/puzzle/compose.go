package puzzle

import (
	"cmp"
	"context"
	"errors"

	"gomoku/core"
)

// Why a position makes no puzzle, besides core's reasons for refusing its rules.
var (
	// ErrNoWin says that no forced win was proven for the side to move.
	ErrNoWin = errors.New("no forced win was proven")
	// ErrUnsuitable says that the position has another theme, too many answers, or moves that are hard to judge.
	ErrUnsuitable = errors.New("the position makes no clear puzzle of this theme")
	// ErrNotPlayable says that the game is over, or has no rule or no side to move.
	ErrNotPlayable = errors.New("the position cannot be played")
)

// siftNodes must decide each first move that is weighed. It is far below verdictNodes,
// so that a player seldom meets a move that cannot be judged.
const siftNodes = 6000

// Compose proves and rates a puzzle of the given theme. It is as strict as the built-in
// set needs, so most positions get ErrUnsuitable. The answer is the same on every machine.
func Compose(ctx context.Context, pos core.Position, theme Theme) (Puzzle, error) {
	if err := cmp.Or(theme.validate(), playable(&pos)); err != nil {
		return Puzzle{}, err
	}
	compose := composeWin
	if theme.Goal() == Defend {
		compose = composeDefence
	}
	found, ok := compose(ctx, plain(pos), theme)
	if !ok || ctx.Err() != nil {
		return Puzzle{}, cmp.Or(ctx.Err(), ErrUnsuitable)
	}
	return found.puzzle(), nil
}

func playable(pos *core.Position) error {
	if err := pos.Rules.Validate(); err != nil {
		return err
	}
	if pos.Result.Over() || pos.Rules.Variant == core.Unjudged || pos.ToMove == core.Empty {
		return ErrNotPlayable
	}
	for p := range pos.Board.Points() {
		if len(pos.WinningRuns(p)) > 0 {
			return ErrNotPlayable
		}
	}
	return nil
}

// plain keeps only what a puzzle stores. Fouls are refused in a puzzle, and never lose.
func plain(pos core.Position) core.Position {
	pos.Rules.FoulsLose, pos.Passed = false, false
	return pos
}

// study is what is known about a position's first moves.
type study struct {
	position core.Position
	theme    Theme
	solution []core.Point
	// depth is how many of the attacker's moves must be foreseen.
	depth int
	// answers reach the goal, and decoys look as if they might.
	answers, decoys int
}

// grades hold each theme's rating on an empty board, and what each move of depth beyond three adds.
var grades = map[Theme]struct{ base, perMove int }{
	MakeFive: {350, 0}, StopFour: {420, 0}, OpenFour: {520, 0}, StopThree: {620, 0},
	DoubleFour: {740, 0}, FourThree: {800, 0}, DoubleThree: {880, 0},
	ShortVCF: {900, 110}, LongVCF: {1000, 80}, FoulTrap: {1100, 90},
	ShortVCT: {1100, 130}, LongVCT: {1200, 100}, Defence: {1000, 70},
}

func (s *study) puzzle() Puzzle {
	const perStone, perDecoy, perAnswer, highest = 4, 10, 30, 2600
	grade := grades[s.theme]
	rating := grade.base + grade.perMove*max(0, s.depth-3) + perStone*min(s.position.Board.Stones(), 60) +
		perDecoy*min(s.decoys, 20) - perAnswer*min(s.answers-1, 4)
	return Puzzle{ID: idOf(&s.position), Position: s.position, Theme: s.theme, Rating: min(rating, highest), solution: s.solution}
}
