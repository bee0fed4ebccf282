package learn

import (
	"slices"

	"gomoku/core"
	"gomoku/gui/internal/view"
	"gomoku/replay/puzzle"
)

// exerciseStage is how far the player has come with a puzzle or a lesson's step.
type exerciseStage uint8

const (
	stageAsking exerciseStage = iota
	stageJudging
	// stageMissed shows a wrong move and what would follow, until it is taken back.
	stageMissed
	stageSolved
	stageRevealed
)

// exercise is the board of a puzzle or of a lesson's step.
type exercise struct {
	stage    exerciseStage
	position core.Position
	last     *core.Point // the move that led to position
	// line goes on from position, and its first at moves are on the board.
	line []core.Point
	at   int
	// verdict is on the player's latest move. It is nil before the first, and after a wrong one is taken back.
	verdict *puzzle.Verdict
	move    core.Point
	hint    puzzle.Hint
}

func (e *exercise) show(stage exerciseStage, line ...core.Point) {
	e.stage, e.line, e.at = stage, line, len(line)
}

// showVerdict puts the player's move on the board, with all that follows it.
func (e *exercise) showVerdict(stage exerciseStage, verdict puzzle.Verdict) {
	e.verdict = &verdict
	e.show(stage, slices.Concat([]core.Point{e.move}, verdict.Line)...)
}

// takeBack returns to the question.
func (e *exercise) takeBack() {
	e.verdict = nil
	e.show(stageAsking)
}

func (e *exercise) over() bool { return e.stage >= stageSolved }

func (e *exercise) canStep() bool { return len(e.line) > 1 }

func (e *exercise) shown() (position core.Position, last *core.Point) {
	position, last = e.position, e.last
	for _, move := range e.line[:e.at] {
		_ = position.Play(move) // the judge has played the same line
		last = &move
	}
	return position, last
}

func (e *exercise) view() view.Board {
	position, last := e.shown()
	board := view.Board{Board: position.Board, InCells: position.Rules == core.TicTacToe(), Last: last}
	if last != nil && position.Result.Ending == core.ByLine {
		board.Won, board.Celebrate = position.WinningRuns(*last), e.stage == stageSolved
	}
	if e.canStep() || e.stage == stageRevealed {
		board.Numbers = map[core.Point]int{}
		for i, move := range e.line[:e.at] {
			board.Numbers[move] = i + 1
		}
	}
	if e.stage == stageAsking {
		board.Ghost, board.Ringed = position.ToMove, e.hint.Stones
		if e.hint.Move != nil {
			board.Star(*e.hint.Move)
		}
	}
	return board
}
