package session

import "gomoku/core/game"

// Comment writes text at a node of the record that seen showed, on the study board.
// It needs no answer between its steps, so it also works just before Close.
func (s *Session) Comment(seen *Snapshot, at game.NodeID, text string) {
	s.Study(seen, at)
	s.sendToGame(func(t *table) {
		if seen.Game == t.game && t.record.Study && t.record.Shares(seen.Record, at) {
			t.edit(at, func(record *game.Record) (game.NodeID, error) {
				record.SetComment(at, text)
				return at, nil
			})
		}
	})
}
