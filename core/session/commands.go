package session

import (
	"slices"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

// NewGame starts a game. The score runs on while the players and the rules
// stay the same, in either order of seats.
func (s *Session) NewGame(setup game.Setup) *Answer {
	return s.ask(unlinked(func(t *table) error { return t.start(setup, t.scoreFor(setup)) }))
}

// Rematch starts the same game again with the seats exchanged.
func (s *Session) Rematch() *Answer {
	return s.askGame(func(t *table) error {
		score := t.record.Before.With(&t.state)
		score.Wins = exchanged(score.Wins)
		return t.start(t.record.Exchanged(), score)
	})
}

// StartFrom starts a study, or a game that is no match and has no clocks, at the end of a record. The session takes the record over.
func (s *Session) StartFrom(record *game.Record) *Answer {
	record.Clock, record.Match, record.Handicap, record.Started = game.Clock{}, false, game.Handicap{}, startTime()
	if !record.Study && (record.End != game.Root || len(record.Note(game.Root).Setup) > 0) {
		record.Help.ChosenStart = true
	}
	return s.ask(unlinked(func(t *table) error { return t.load(record, Started) }))
}

// Resume goes on with the game that the Store already holds. The session takes the record over.
func (s *Session) Resume(record *game.Record) *Answer {
	return s.ask(unlinked(func(t *table) error { return t.load(record, Resumed) }))
}

// Open shows a game for replay, or a study. Nothing is stored, and the computer does not
// move, until it is changed. The session takes the record over.
// No seat stays External, so that a file can never have a program started.
func (s *Session) Open(record *game.Record) *Answer {
	for seat := range record.Players {
		record.Players[seat].External = false
	}
	return s.ask(unlinked(func(t *table) error { return t.load(record, Opened) }))
}

// Act takes a person's turn, and ends a pause. Resigning is allowed out of turn. A draw needs an Offer.
// In a remote game it is for the local seat alone, as are Offer and Reply, and a guest's answer waits for the host's.
func (s *Session) Act(action core.Action) *Answer {
	return s.askSeat(acting(action), func(t *table) error {
		switch {
		case t.record.Study || action.Kind == core.AgreeDraw:
			return core.ErrNotAllowed
		case t.computerToAct() && action.Kind != core.Resign:
			return ErrComputersTurn
		default:
			return t.act(action)
		}
	})
}

// Pause stops or restarts the clocks, and the computer with them.
// A game with no clocks can be paused only if computers play both sides.
func (s *Session) Pause(paused bool) *Answer {
	return s.askGame(func(t *table) error {
		if !t.hasClock() && !t.onlyComputers() || t.idle {
			return core.ErrNotAllowed
		}
		if paused != t.paused && !t.flagFalls() {
			t.paused = paused
			t.changed(Paused)
		}
		return nil
	})
}

// Undo is a take-back that everyone at the table has agreed to, as at one keyboard. It takes back
// one action or edit, and against the computer goes back to the person's previous turn.
func (s *Session) Undo() *Answer {
	return s.askGame(outsideMatch(func(t *table) error { return t.undo(false) }))
}

// UndoRound takes back a turn of each of two people. Against the computer it is the same as Undo.
func (s *Session) UndoRound() *Answer {
	return s.askGame(outsideMatch(func(t *table) error { return t.undo(true) }))
}

// Redo plays again what Undo took back.
func (s *Session) Redo() *Answer { return s.askGame(outsideMatch((*table).redo)) }

// PlayOn goes on from a node of the game that seen showed. The line after it is kept.
func (s *Session) PlayOn(seen *Snapshot, from game.NodeID) *Answer {
	return s.askAbout(seen, from, func(t *table) error {
		if t.record.Study {
			return core.ErrNotAllowed
		}
		if inMatch(t) && from != t.record.End {
			return ErrMatch
		}
		t.protectResult()
		t.record.Promote(from)
		t.paused = false
		t.moveEnd(from, PlayedOn)
		return nil
	})
}

// SetPlayers changes names, marks or levels without ending the game. Other players start with no score.
func (s *Session) SetPlayers(players [2]game.Player) *Answer {
	return s.askGame(func(t *table) error {
		if t.record.Study {
			return t.edit(t.focus, func(record *game.Record, at game.NodeID) (game.NodeID, error) {
				record.SetPlayers(players)
				return at, nil
			})
		}
		if inMatch(t) && !slices.EqualFunc(players[:], t.record.Players[:], playsAlike) {
			return ErrMatch
		}
		for seat, player := range players {
			if !playsAlike(player, t.record.Players[seat]) {
				t.record.Before = game.Score{}
				t.record.Help.OpponentChanged = t.record.Help.OpponentChanged || t.computerHasPlayed(core.Seat(seat))
			}
		}
		if t.arePeopleNew(players) {
			t.record.Before = game.Score{}
		}
		t.record.SetPlayers(players)
		t.changed(Reseated)
		return nil
	})
}

func (t *table) computerHasPlayed(seat core.Seat) bool {
	return t.isComputer(seat) && slices.ContainsFunc(t.line, func(step game.Step) bool { return step.Seat == seat })
}

// arePeopleNew tells people who sit down to play, and must not inherit a score, from a corrected name.
func (t *table) arePeopleNew(players [2]game.Player) bool {
	renamed := func(seat core.Seat) bool { return players[seat].Name != t.record.Players[seat].Name }
	switch {
	case t.ended():
		return false
	case slices.ContainsFunc(t.line, func(step game.Step) bool { return !t.isComputer(step.Seat) }):
		return renamed(core.SeatA) && renamed(core.SeatB)
	default:
		return renamed(core.SeatA) || renamed(core.SeatB)
	}
}

// SetPace applies from the computer's next turn.
func (s *Session) SetPace(pace Pace) *Answer {
	return s.ask(func(t *table) error {
		t.pace = pace
		return nil
	})
}

func (t *table) start(setup game.Setup, before game.Score) error {
	record := game.New(setup)
	record.Started, record.Before = startTime(), before
	return t.load(record, Started)
}

// startTime is fine enough to tell apart the games of two tabs.
func startTime() time.Time { return time.Now().Truncate(time.Millisecond) }

func (t *table) scoreFor(setup game.Setup) game.Score {
	if t.record == nil || t.onlyOpened || t.record.Study || t.record.Rules != setup.Rules || t.record.Opening != setup.Opening {
		return game.Score{}
	}
	score := t.record.Before.With(&t.state)
	switch rivals(setup.Players) {
	case rivals(t.record.Players):
		return score
	case rivals(exchanged(t.record.Players)):
		score.Wins = exchanged(score.Wins)
		return score
	default:
		return game.Score{}
	}
}

// rivals are the players of a series, through which the adapting opponent is the same one at any strength.
func rivals(players [2]game.Player) [2]game.Player {
	for seat := range players {
		if player := &players[seat]; player.Adapts() {
			player.Level, player.Strength = 1, 1
		}
	}
	return players
}

func exchanged[T int | game.Player](bySeat [2]T) [2]T { return [2]T{bySeat[1], bySeat[0]} }
