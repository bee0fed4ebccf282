package session

// Suspend stops the clocks and the computer while the game is out of sight, whatever kind of game it is.
// It is apart from Pause, which stays as the player left it. A game in which nothing runs is not changed.
func (s *Session) Suspend(suspended bool) {
	s.sendToGame(func(t *table) {
		t.flagFalls()
		ran := t.runs()
		if t.suspended = suspended; t.runs() != ran {
			t.changed(Paused)
		}
	})
}

// runs reports whether the game moves on by itself.
func (t *table) runs() bool { return t.clockRuns() || t.thinking() }
