package session

import (
	"gomoku/core"
	"gomoku/core/game"
)

// table is the session's state. Only the session's goroutine touches it.
type table struct {
	config Config
	send   func(func(*table))
	pace   Pace

	record *game.Record
	frozen *game.Record // the copy that snapshots share
	line   []game.Step
	state  game.State

	game, revision int
	held           bool
	onlyOpened     bool // the game came from a file, and the Store still holds the one before
	storeFailing   bool

	computers [2]computer
	thought   *thought // the latest, which may have ended
}

func (t *table) load(record *game.Record, cause Cause) {
	err := record.Setup.Validate()
	if err == nil {
		_, err = record.StateAt(record.End)
	}
	if err != nil {
		t.publish(Refused, err)
		return
	}
	t.record = record
	t.game++
	t.held, t.onlyOpened = cause == Opened, cause == Opened
	t.refresh(cause)
	if cause == Started {
		t.store(true)
	}
}

func (t *table) act(action core.Action) error {
	if err := t.record.Play(action); err != nil {
		return err
	}
	t.changed(Acted)
	return nil
}

func (t *table) moveEnd(to game.NodeID, cause Cause) {
	t.record.End = to
	t.changed(cause)
}

// changed follows every change to the record. The snapshot goes out before
// the write, so that a slow disk does not delay the stone.
func (t *table) changed(cause Cause) {
	begin := t.onlyOpened
	t.held, t.onlyOpened = false, false
	t.refresh(cause)
	t.store(begin)
}

func (t *table) refresh(cause Cause) {
	t.stopThinking()
	t.revision++
	t.frozen = t.record.Clone()
	// Only a redo into a line that was never judged can fail. The game then stands before the bad action.
	line, state, err := t.record.Line(t.record.End)
	t.line, t.state = line, state
	if err != nil {
		t.record.End = game.Root
		if len(line) > 0 {
			t.record.End = line[len(line)-1].Node
		}
		t.frozen.End = t.record.End
	}
	if t.computerToAct() && !t.held {
		t.startThinking()
	}
	t.publish(cause, nil)
}

// store reports a failure once, not at every move while it lasts.
func (t *table) store(begin bool) {
	store := t.config.Store
	if store == nil {
		return
	}
	if begin {
		store.Begin()
	}
	err := store.Write(t.frozen)
	if err != nil && !t.storeFailing {
		t.publish(StoreFailed, err)
	}
	t.storeFailing = err != nil
}

func (t *table) publish(cause Cause, err error) {
	if t.record == nil {
		return
	}
	_, canUndo := t.undoTarget(false)
	_, canRedo := t.record.Next(t.record.End)
	t.config.Publish(&Snapshot{
		Cause: cause, Err: err,
		Record: t.frozen, Line: t.line, State: t.state,
		Game: t.game, Revision: t.revision,
		Thinking: t.computerToAct() && !t.held, Held: t.held,
		CanUndo: canUndo, CanRedo: canRedo,
	})
}

func (t *table) isComputer(seat core.Seat) bool { return t.record.Players[seat].IsComputer() }

func (t *table) computerToAct() bool { return !t.state.Result.Over() && t.isComputer(t.state.Actor()) }

func (t *table) close() {
	t.stopThinking()
	if t.thought != nil {
		<-t.thought.ended
	}
}
