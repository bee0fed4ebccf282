package session

import (
	"sync"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

// table is the session's state. Only the session's goroutine touches it.
type table struct {
	config Config
	send   func(func(*table))
	pace   Pace
	keeper *keeper // nil without a Store

	record   *game.Record
	document *document
	frozen   *game.Record // the copy that snapshots share
	frozenAt time.Time
	line     []game.Step
	state    game.State

	game, revision int
	documents      int
	idle, paused   bool // see Snapshot
	holds          HoldReason
	offer          *Offer
	clock          *ticking // nil while no clock runs
	onlyOpened     bool     // the record came from a file, and the Store has not been given it

	link   *link   // nil unless the game is a remote one
	parted *Remote // how its link has ended

	versions   versions
	amendments amendments
	focus      game.NodeID

	computers [2]computer
	thought   *thought // the latest, which may have ended
	starting  bool     // the computer to act is a Starter, and starts up
	leaving   sync.WaitGroup
}

func (t *table) load(record *game.Record, cause Cause) error {
	if err := record.Setup.Validate(); err != nil {
		return err
	}
	if _, err := record.StateAt(record.End); err != nil {
		return err
	}
	t.leave()
	if t.parted = nil; cause == Started && t.link == nil {
		seatHere(record)
	}
	t.record, t.document, t.versions, t.amendments, t.focus = record, t.openDocument(record), versions{}, amendments{}, game.Root
	if record.Study {
		record.End = record.MainEnd()
	}
	t.game++
	t.idle, t.onlyOpened = cause == Opened || record.Study || cause == Resumed && t.stated(), cause == Opened
	// A game that ran on at once would surprise someone who has only just started the program.
	t.paused = cause == Resumed && !t.idle && (t.hasClock() && record.End != game.Root || t.onlyComputers())
	t.refresh(cause)
	if cause == Started {
		t.store(newGame)
	} else if t.keeper != nil {
		t.keeper.expect(t.frozen)
	}
	return nil
}

// leave stops the game in play, and stores the time that its clock has run.
func (t *table) leave() {
	t.stopThinking()
	if t.clock != nil {
		t.stopClock()
		t.store(sameGame)
	}
}

// act carries out an action, unless it comes too late.
func (t *table) act(action core.Action) error {
	if t.flagFalls() {
		return nil
	}
	return t.play(action)
}

func (t *table) play(action core.Action) error {
	if err := t.state.Allows(action); err != nil {
		return err
	}
	t.stopClock()
	t.protectResult()
	play := t.record.Play
	if t.hasClock() {
		play = t.record.PlayTimed
	}
	if err := playOrDraw(t.state, action, play); err != nil {
		return err
	}
	t.paused = false
	t.amendments.undone = nil
	t.changed(Acted)
	return nil
}

// moveEnd also sets the clocks to what they were there.
func (t *table) moveEnd(to game.NodeID, cause Cause) {
	t.stopClock()
	t.protectResult()
	if to != t.record.End {
		if cause != Redone {
			t.countTakeBack(to)
		}
		t.record.End, t.record.Spent = to, 0
	}
	t.changed(cause)
}

// changed follows every change to the record.
func (t *table) changed(cause Cause) {
	if cause != Paused {
		t.document.content = t.revision + 1
	}
	if t.retraces(cause) {
		t.refresh(cause)
		return
	}
	if t.document.finished != nil {
		t.branchOff()
	}
	next := sameGame
	if t.onlyOpened {
		next = newGame
	}
	t.idle, t.onlyOpened = t.idle && (cause == Edited || t.stated()), false
	t.refresh(cause)
	t.store(next)
}

func (t *table) refresh(cause Cause) {
	t.stopThinking()
	t.stopClock()
	if t.keeper != nil {
		t.keeper.catchUp()
	}
	t.keepComputers(t.record.Players)
	t.starting = false
	t.revision++
	t.frozen, t.frozenAt = t.record.Clone(), time.Now()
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
	t.paused = t.paused && !state.Result.Over() && (len(line) > 0 || t.onlyComputers())
	if !cause.KeepsPosition() {
		t.offer = nil
	}
	followLink(t)
	t.startClock()
	if t.thinking() {
		t.startThinking()
	}
	t.publish(cause, nil)
}

func (t *table) store(next turn) {
	if t.keeper == nil || t.onlyOpened {
		return
	}
	d, record := t.document, *t.frozen
	record.Spent = t.record.Spent
	if d.finished != nil {
		record = *d.finished
	}
	record.File = d.currentFile()
	t.keeper.keep(next, &record)
}

func (t *table) publish(cause Cause, err error) {
	if t.record == nil {
		return
	}
	_, canUndo := t.undoTarget(false)
	_, canRedo := t.record.Next(t.record.End)
	canUndo, canRedo = canUndo || t.hasAmendment(t.amendments.done), canRedo || t.hasAmendment(t.amendments.undone)
	if t.record.Study {
		canUndo, canRedo = len(t.versions.done) > 0, len(t.versions.undone) > 0
	} else if inMatch(t) {
		canUndo, canRedo = false, false
	}
	turn, inPlay := t.turnInPlay()
	t.config.Publish(describeLink(t, &Snapshot{
		Cause: cause, Err: err,
		Record: t.frozen, Line: t.line, State: t.state, Focus: t.focus,
		Game: t.game, Revision: t.revision,
		Document: t.document.id, File: t.document.currentFile(), document: t.document, content: t.document.keptContent(),
		OnlyOpened: t.onlyOpened, Retracing: t.document.finished != nil, finished: t.document.finished, InPlay: inPlay, Turn: turn,
		Thinking: t.thinking(), Starting: t.starting, Idle: t.idle, Offer: t.offer,
		Paused: t.paused, Ticking: t.clock != nil, frozenAt: t.frozenAt,
		CanUndo: canUndo, CanRedo: canRedo, RuleChosen: t.ruleChosen(),
		EarlierStored: t.keeper != nil && len(t.keeper.unstoredGames()) == 0,
	}))
}

func (t *table) isComputer(seat core.Seat) bool { return t.record.Players[seat].IsComputer() }

func (t *table) onlyComputers() bool { return t.isComputer(core.SeatA) && t.isComputer(core.SeatB) }

func (t *table) computerToAct() bool { return !t.state.Result.Over() && t.isComputer(t.state.Actor()) }

func (t *table) thinking() bool { return t.computerToAct() && !t.stands() }

func (t *table) close() {
	if t.leave(); t.link != nil {
		t.link.drop(ErrClosed)
	}
	t.keepComputers([2]game.Player{})
	if t.thought != nil {
		<-t.thought.ended
	}
	t.leaving.Wait()
	if t.keeper != nil {
		t.keeper.close()
	}
}
