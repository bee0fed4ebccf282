package learn

import (
	"slices"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/view"
	"gomoku/replay/puzzle"
	"gomoku/replay/review/story"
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
	// stageClosed takes no move, and has nothing to add.
	stageClosed
)

// exercise is the board of a puzzle or of a lesson's step.
type exercise struct {
	stage    exerciseStage
	question puzzle.Question
	position core.Position
	last     *core.Point // the move that led to position
	// line goes on from position, and its first at moves are on the board.
	line []core.Point
	at   int
	// told, unless it is empty, shows a line threat by threat instead, and at counts its beats from 0.
	told story.Story
	// verdict is on the player's latest move. It is nil before the first, and after a wrong one is taken back.
	verdict *puzzle.Verdict
	move    core.Point
	hint    puzzle.Hint
}

func (e *exercise) show(stage exerciseStage, line ...core.Point) {
	e.stage, e.line, e.at, e.told = stage, line, len(line), nil
	if e.question == puzzle.AskFoul || e.question == puzzle.AskColor {
		e.line, e.at = nil, 0
	}
}

// tell shows how the side to move in from goes on.
func (e *exercise) tell(from core.Position, line []core.Point) {
	if e.told = story.Tell(from, line); len(e.told) > 0 {
		e.at = 0
	}
}

// goOn asks for the next move of a line that is being played out.
func (e *exercise) goOn(position core.Position, verdict puzzle.Verdict) {
	*e = exercise{question: e.question, position: position, last: &verdict.Line[0], move: e.move, verdict: &verdict}
}

// showVerdict puts the player's move on the board, with all that follows it.
func (e *exercise) showVerdict(stage exerciseStage, verdict puzzle.Verdict) {
	e.verdict = &verdict
	e.show(stage, slices.Concat([]core.Point{e.move}, verdict.Line)...)
	if next := e.position; verdict.Ruling == puzzle.Loses && len(verdict.Line) > 1 && next.Play(e.move) == nil {
		e.tell(next, verdict.Line)
	}
}

// takeBack returns to the question.
func (e *exercise) takeBack() {
	e.verdict = nil
	e.show(stageAsking)
}

func (e *exercise) over() bool { return e.stage >= stageSolved }

func (e *exercise) canStep() bool { return len(e.line) > 1 && e.end() > 0 }

// end is the last value of at.
func (e *exercise) end() int {
	if len(e.told) > 0 {
		return len(e.told) - 1
	}
	return len(e.line)
}

// hasMoreToTell reports whether a told line goes on.
func (e *exercise) hasMoreToTell() bool { return len(e.told) > 0 && e.at < e.end() }

func (e *exercise) showsThreat() bool { return e.stage == stageSolved && len(e.verdict.Threat) > 0 }

func (e *exercise) shown() (position core.Position, last *core.Point) {
	position, last = e.position, e.last
	for _, move := range e.line[:e.at] {
		_ = position.Play(move) // the judge has played the same line
		last = &move
	}
	return position, last
}

func (e *exercise) view(markForbidden bool) view.Board {
	board := view.Board{InCells: e.position.Rules == core.TicTacToe()}
	if len(e.told) > 0 {
		board.ShowBeat(e.told, e.at, e.position.ToMove)
		if e.stage == stageMissed {
			board.Verdict = view.Verdict{Point: e.move, Grade: view.Grade(game.ClassMistake)}
		}
		return board
	}
	position, last := e.shown()
	board.Board, board.Last = position.Board, last
	switch {
	case e.question == puzzle.AskFoul && e.stage == stageSolved:
		board.MarkFoul(*e.verdict.Foul)
	case e.question != puzzle.AskFoul && markForbidden:
		board.MarkForbidden(&position)
	}
	if last != nil && position.Result.Ending == core.ByLine {
		board.Won, board.Celebrate = position.WinningRuns(*last), e.stage == stageSolved
	}
	if e.canStep() {
		board.Numbers = map[core.Point]int{}
		for i, move := range e.line[:e.at] {
			board.Numbers[move] = i + 1
		}
	}
	if e.showsThreat() {
		board.Preview(e.position.ToMove, e.verdict.Threat)
	}
	if e.stage == stageAsking && e.question != puzzle.AskColor {
		board.Ghost, board.Ringed = position.ToMove, e.hint.Stones
		if e.hint.Move != nil {
			board.Star(*e.hint.Move)
		}
	}
	return board
}
