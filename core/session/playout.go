package session

import (
	"gomoku/core"
	"gomoku/core/game"
)

// CanPlayOut reports whether the game in play has just ended with the computer's resignation.
func (s *Snapshot) CanPlayOut() bool {
	return !s.OnlyOpened && !s.Retracing && computerResigned(s.Record, s.Line)
}

// PlayOut refuses the computer's resignation. The same game goes on to its end, and nobody has had help.
func (s *Session) PlayOut() *Answer {
	return s.askGame(func(t *table) error {
		if t.onlyOpened || t.document.finished != nil || !computerResigned(t.record, t.line) {
			return core.ErrNotAllowed
		}
		before := t.record.Cut(t.record.End)
		t.record.End, t.record.PlayedOut, t.record.Info.Stated = before, true, game.NoOutcome
		t.changed(PlayedOn)
		return nil
	})
}

func computerResigned(record *game.Record, line []game.Step) bool {
	if len(line) == 0 || record.Study {
		return false
	}
	last := line[len(line)-1]
	return last.Action.Kind == core.Resign && record.Players[last.Seat].IsComputer()
}

// mayResign is true of the built-in computer against a person. Those who watch two computers want to see the end,
// and starting stones can make a game a proven loss from its first move.
func mayResign(t *table) bool {
	return t.againstComputer() && !t.record.Players[t.state.Actor()].External && !t.record.PlayedOut && t.record.Handicap.Stones == 0
}
