package session

import (
	"errors"

	"gomoku/core/game"
)

// ErrMatch refuses what would help a player, or change what was agreed, while a match goes on.
var ErrMatch = errors.New("not allowed during a match")

// HelpBarred reports whether a match goes on, in which nothing may help a player. Going back into one that has ended is no match.
func (s *Snapshot) HelpBarred() bool {
	return !s.Retracing && !s.cutOff && barsHelp(s.Record, &s.State)
}

func barsHelp(record *game.Record, state *game.State) bool {
	stated := record.Info.Stated != game.NoOutcome && record.End == record.MainEnd()
	return record.Match && !record.Help.Allowed && !record.Study && !state.Result.Over() && !stated
}

func inMatch(t *table) bool {
	return t.document.finished == nil && !cutOff(t) && barsHelp(t.record, &t.state)
}

// outsideMatch makes a command that a match refuses.
func outsideMatch(command func(*table) error) func(*table) error {
	return func(t *table) error {
		if inMatch(t) {
			return ErrMatch
		}
		return command(t)
	}
}

// reopenMatch is for a game that goes on after its end, when its players may have seen any help.
func reopenMatch(record *game.Record) { record.Help.Allowed = record.Match }
