package session

import "gomoku/core"

// ActAndWait is Act, but if a move gives the computer the turn, the computer and
// its clock wait for Proceed. Taking the move back, or another game, also ends the wait.
func (s *Session) ActAndWait(action core.Action) {
	s.sendToGame(func(t *table) {
		if !action.IsMove() || t.computerToAct() {
			t.take(action)
			return
		}
		t.waiting = true
		t.take(action)
		t.waiting = t.waiting && t.computerToAct()
	})
}

// Proceed ends the wait that snapshot showed, and no later one.
func (s *Session) Proceed(snapshot *Snapshot) {
	s.sendToGame(func(t *table) {
		if t.waiting && snapshot.Revision == t.revision {
			t.waiting = false
			t.refresh(Paused)
		}
	})
}

// keepWaiting reports whether a wait outlasts a change.
func (t *table) keepWaiting(cause Cause) bool {
	return t.waiting && t.computerToAct() && (cause == Acted || cause == Paused || cause == Reseated)
}
