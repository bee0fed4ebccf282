package session

import (
	"slices"

	"gomoku/core"
	"gomoku/core/game"
)

func (t *table) undo(round bool) {
	if t.record.Study {
		t.revert(&t.study.done, &t.study.undone, ErrNothingToUndo)
	} else if t.hasRuling(t.rulings.done) {
		t.revertRule(&t.rulings.done, &t.rulings.undone)
	} else if target, ok := t.undoTarget(round); ok {
		t.moveEnd(target, Undone)
	} else {
		t.publish(Refused, ErrNothingToUndo)
	}
}

// undoTarget returns where the game would stand after an undo.
func (t *table) undoTarget(round bool) (game.NodeID, bool) {
	if len(t.line) == 0 {
		return game.Root, false
	}
	last := t.line[len(t.line)-1]
	if last.Action.EndsGame() {
		return t.record.Parent(last.Node), true
	}
	if t.againstComputer() {
		return t.beforeLast(func(seat core.Seat) bool { return !t.isComputer(seat) })
	}
	if target, ok := t.beforeLast(func(seat core.Seat) bool { return seat != last.Seat }); ok && round {
		return target, true
	}
	return t.record.Parent(last.Node), true
}

// beforeLast returns the node before the last action of a seat that fits.
func (t *table) beforeLast(fits func(core.Seat) bool) (game.NodeID, bool) {
	for _, step := range slices.Backward(t.line) {
		if fits(step.Seat) {
			return t.record.Parent(step.Node), true
		}
	}
	return game.Root, false
}

// redo brings the computer's replies back with the person's action, so that it mirrors undo.
func (t *table) redo() {
	if t.record.Study {
		t.revert(&t.study.undone, &t.study.done, ErrNothingToRedo)
		return
	}
	if t.hasRuling(t.rulings.undone) {
		t.revertRule(&t.rulings.undone, &t.rulings.done)
		return
	}
	target, ok := t.record.Next(t.record.End)
	if !ok {
		t.publish(Refused, ErrNothingToRedo)
		return
	}
	for t.againstComputer() {
		state, err := t.record.StateAt(target)
		reply, replied := t.record.Next(target)
		if err != nil || !replied || !t.isComputer(state.Actor()) || t.record.Action(reply).EndsGame() {
			break
		}
		target = reply
	}
	t.moveEnd(target, Redone)
}

func (t *table) againstComputer() bool { return t.isComputer(core.SeatA) != t.isComputer(core.SeatB) }
