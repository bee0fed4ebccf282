package gui

import (
	"sort"
	"strconv"

	"gomoku/core"
	"gomoku/core/game"
)

// decidingMove returns the move that ended the game on screen, and the state after it.
// That is the last move, unless the record goes on past its end, as libraries do.
func (t *timeline) decidingMove() (game.Step, game.State) {
	shown := t.shown()
	if t.state.Illegal > 0 && t.state.Result.Over() {
		stateAfter := func(i int) game.State {
			state, _ := t.snapshot.Record.StateAt(shown[i].Node) // the line has been judged
			return state
		}
		if i := sort.Search(len(shown), func(i int) bool { return stateAfter(i).Result == t.state.Result }); i < len(shown) {
			return shown[i], stateAfter(i)
		}
	}
	last, _ := t.lastMove()
	return last, t.state
}

// winningRuns returns the lines that have won the game on screen, by the rules or by its record's word.
func (t *timeline) winningRuns() []core.Run {
	move, state := t.decidingMove()
	if move.Action.PutsStone() && (state.Result.Ending == core.ByLine || t.stated() == game.WinFor(move.Color)) {
		return state.WinningRuns(move.Action.Point)
	}
	return nil
}

// winningLength returns how long the line is that has won the game on screen.
func (t *timeline) winningLength() int {
	length := t.state.Rules.Line
	for _, run := range t.winningRuns() {
		length = max(length, run.Length)
	}
	return length
}

// playedFoul returns the foul that lost the game on screen.
func (t *timeline) playedFoul() (core.Foul, bool) {
	if t.state.Result.Ending != core.ByFoul {
		return core.Foul{}, false
	}
	move, state := t.decidingMove()
	return state.Foul(move.Action.Point, move.Color)
}

// pastTheEndLine is for a position that lies beyond the move that decided it.
func (w *window) pastTheEndLine() string {
	t := &w.timeline
	if move, _ := t.decidingMove(); move.Number < t.state.Moves {
		return w.T("The game ended at move {n}. The record goes on.", strconv.Itoa(move.Number))
	}
	return ""
}
