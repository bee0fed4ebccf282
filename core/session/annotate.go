package session

import (
	"gomoku/core"
	"gomoku/core/game"
)

// SetReview keeps a review with the game that seen showed.
func (s *Session) SetReview(seen *Snapshot, review *game.Review) *Answer {
	return s.annotate(seen, func(t *table) {
		t.record.Review = review
		if d := t.document; d.finished != nil {
			d.finished = d.finished.Clone()
			d.finished.Review = review
		}
	})
}

// CountHint notes that the person whose turn it was in seen had a hint.
func (s *Session) CountHint(seen *Snapshot) *Answer {
	return s.annotate(seen, func(t *table) {
		t.record.Help.Hints++
		markHelped(t.record, seen.Turn)
	})
}

// annotate changes the record but not the game, so one that was only opened stays idle and unstored.
func (s *Session) annotate(seen *Snapshot, edit func(*table)) *Answer {
	return s.ask(withGame(about(seen, game.Root, func(t *table) error {
		edit(t)
		t.refresh(Annotated)
		t.store(sameGame)
		return nil
	})))
}

// turnInPlay returns the seat of the person who acts next, and whether they have a game under way.
func (t *table) turnInPlay() (core.Seat, bool) {
	seat := t.state.Actor()
	if t.isComputer(seat) {
		seat = seat.Other()
	}
	return seat, !t.idle && !t.state.Result.Over() && !t.onlyComputers()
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
