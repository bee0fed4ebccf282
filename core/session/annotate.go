package session

import "gomoku/core/game"

// SetReview keeps a review with the game that snapshot showed. If another game
// has been loaded since, nothing happens.
func (s *Session) SetReview(snapshot *Snapshot, review *game.Review) {
	s.annotate(snapshot, func(t *table) {
		// The study board may have been opened while the game was being reviewed.
		if t.record.Review = review; t.study.game != nil && !snapshot.Record.Study {
			t.study.game.record.Review = review
		}
	})
}

// CountHint notes that a hint was given in the game that snapshot showed.
func (s *Session) CountHint(snapshot *Snapshot) {
	s.annotate(snapshot, func(t *table) { t.record.Help.Hints++ })
}

// annotate changes the record but not the game, so one that was only opened stays held and unstored.
func (s *Session) annotate(snapshot *Snapshot, edit func(*table)) {
	s.sendToGame(func(t *table) {
		if snapshot.Game != t.game {
			return
		}
		edit(t)
		if t.refresh(Annotated); !t.onlyOpened {
			t.store(sameGame)
		}
	})
}

// countTakeBack leaves out what no player gains by: a game between computers,
// and picking a position in other people's game.
func (t *table) countTakeBack() {
	if t.againstComputer() || !t.onlyComputers() && !t.onlyOpened {
		t.record.Help.TakeBacks++
	}
}
