package timeline

import (
	"slices"
	"sort"

	"gomoku/core"
	"gomoku/core/game"
)

// DecidingMove returns the move that ended the game on screen, and the state after it.
// That is the last move, unless the record goes on past its end, as libraries do.
func (t *Timeline) DecidingMove() (game.Step, game.State) {
	shown := t.Shown()
	if t.State.Illegal > 0 && t.State.Result.Over() {
		stateAfter := func(i int) game.State {
			state, _ := t.Snapshot.Record.StateAt(shown[i].Node) // the line has been judged
			return state
		}
		if i := sort.Search(len(shown), func(i int) bool { return stateAfter(i).Result == t.State.Result }); i < len(shown) {
			return shown[i], stateAfter(i)
		}
	}
	last, _ := t.LastMove()
	return last, t.State
}

// WinningRuns returns the lines that have won the game on screen, by the rules or by its record's word.
func (t *Timeline) WinningRuns() []core.Run {
	move, state := t.DecidingMove()
	if move.Action.PutsStone() && (state.Result.Ending == core.ByLine || t.Stated() == game.WinFor(move.Color)) {
		return state.WinningRuns(move.Action.Point)
	}
	return nil
}

// WinningLength returns how long the line is that has won the game on screen.
func (t *Timeline) WinningLength() int {
	length := t.State.Rules.Line
	for _, run := range t.WinningRuns() {
		length = max(length, run.Length)
	}
	return length
}

// PlayedFoul returns the foul that lost the game on screen.
func (t *Timeline) PlayedFoul() (core.Foul, bool) {
	if t.State.Result.Ending != core.ByFoul {
		return core.Foul{}, false
	}
	move, state := t.DecidingMove()
	return state.Foul(move.Action.Point, move.Color)
}

// VoidRun returns a line of the last round that is long enough to win, and does not.
// It looks two moves back, or the computer's answer would wipe the message at once.
func (t *Timeline) VoidRun() (core.Run, bool) {
	for _, step := range slices.Backward(t.Shown()[max(0, t.At-2):]) {
		if runs := t.State.VoidRuns(step.Action.Point); step.Action.PutsStone() && len(runs) > 0 {
			return runs[0], true
		}
	}
	return core.Run{}, false
}
