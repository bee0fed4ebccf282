package session

import (
	"gomoku/core"
	"gomoku/core/game"
)

// SetReview keeps a review with the game that snapshot showed. If another game
// has been loaded since, nothing happens.
func (s *Session) SetReview(snapshot *Snapshot, review *game.Review) {
	s.annotate(snapshot, func(t *table) {
		// The study board may have been opened while the game was being reviewed.
		if t.record.Review = review; t.study.game != nil && !snapshot.Record.Study {
			t.study.game.record.Review = review
		}
		if d := snapshot.document; d.finished != nil {
			d.finished = d.finished.Clone()
			d.finished.Review = review
		}
	})
}

// CountHint notes that the seat whose turn it was in snapshot had a hint. Help on the study board
// counts in the game that waits behind it.
func (s *Session) CountHint(snapshot *Snapshot) {
	s.annotate(snapshot, func(t *table) {
		record := t.record
		if t.study.game != nil {
			record = t.study.game.record
		}
		record.Help.Hints++
		markHelped(record, snapshot.Turn)
	})
}

// annotate changes the record but not the game, so one that was only opened stays held and unstored.
func (s *Session) annotate(snapshot *Snapshot, edit func(*table)) {
	s.sendToGame(func(t *table) {
		if snapshot.Game != t.game {
			return
		}
		edit(t)
		t.refresh(Annotated)
		t.store(sameGame)
	})
}

// turnInPlay returns the seat of the person who acts next in the game, also from the study board, and whether a person is playing it.
func (t *table) turnInPlay() (core.Seat, bool) {
	if waiting := t.study.game; waiting != nil {
		return waiting.turn, waiting.inPlay
	}
	seat := t.state.Actor()
	if t.isComputer(seat) {
		seat = seat.Other()
	}
	return seat, !t.held && !t.state.Result.Over() && !t.onlyComputers()
}

// countTakeBack charges going back to a node to whoever moved next. It leaves out what no
// player gains by: a game between computers, and picking a position in other people's game.
func (t *table) countTakeBack(to game.NodeID) {
	if !t.againstComputer() && (t.onlyComputers() || t.onlyOpened) {
		return
	}
	state, _ := t.record.StateAt(to) // refresh deals with a line that the rules refuse
	seat := state.Actor()
	if last := t.record.Action(t.record.End); t.record.Parent(t.record.End) == to && (last.Kind == core.Resign || last.Kind == core.Timeout) {
		seat = last.Seat
	}
	t.record.Help.TakeBacks++
	markHelped(t.record, seat)
}

// markHelped has nothing to say where only one person plays.
func markHelped(record *game.Record, seat core.Seat) {
	if !record.Players[core.SeatA].IsComputer() && !record.Players[core.SeatB].IsComputer() {
		record.Help.Seats[seat] = true
	}
}
