package session

import (
	"slices"

	"gomoku/core"
	"gomoku/core/game"
)

func (t *table) undo(round bool) error {
	switch target, canUndo := t.undoTarget(round); {
	case t.record.Study:
		return t.revert(&t.versions.done, &t.versions.undone, ErrNothingToUndo)
	case t.hasAmendment(t.amendments.done):
		return t.revertAmendment(&t.amendments.done, &t.amendments.undone)
	case !canUndo:
		return ErrNothingToUndo
	default:
		t.moveEnd(target, Undone)
		return nil
	}
}

// undoTarget returns where the game would stand after an undo.
func (t *table) undoTarget(round bool) (game.NodeID, bool) {
	if len(t.line) == 0 {
		return game.Root, false
	}
	last := t.line[len(t.line)-1]
	if last.Action.EndsGame() && len(t.line) > 1 && t.state.IsDeadDraw() {
		last = t.line[len(t.line)-2] // the draw goes with the move that led to it
	} else if last.Action.EndsGame() && !computerResigned(t.record, t.line) { // which it would do again at once
		return t.record.Parent(last.Node), true
	}
	if person, _ := t.turnInPlay(); t.againstComputer() {
		return t.turnBefore(person)
	}
	if target, ok := t.turnBefore(last.Seat.Other()); ok && round {
		return target, true
	}
	return t.record.Parent(last.Node), true
}

// turnBefore returns the node before a seat's last action.
func (t *table) turnBefore(seat core.Seat) (game.NodeID, bool) {
	for _, step := range slices.Backward(t.line) {
		if step.Seat == seat && step.Action.Kind != core.AgreeDraw {
			return t.record.Parent(step.Node), true
		}
	}
	return game.Root, false
}

// redo brings the computer's replies back with the person's action, so that it mirrors undo.
func (t *table) redo() error {
	target, canRedo := t.record.Next(t.record.End)
	switch {
	case t.record.Study:
		return t.revert(&t.versions.undone, &t.versions.done, ErrNothingToRedo)
	case t.hasAmendment(t.amendments.undone):
		return t.revertAmendment(&t.amendments.undone, &t.amendments.done)
	case !canRedo:
		return ErrNothingToRedo
	}
	for t.againstComputer() {
		state, err := t.record.StateAt(target)
		reply, replied := t.record.Next(target)
		if err != nil || !replied || !t.isComputer(state.Actor()) || t.record.Action(reply).EndsGame() {
			break
		}
		target = reply
	}
	t.moveEnd(withDeadDraw(t.record, target), Redone)
	return nil //nolint:nilerr // refresh deals with a line that the rules refuse
}

func (t *table) againstComputer() bool { return t.isComputer(core.SeatA) != t.isComputer(core.SeatB) }
