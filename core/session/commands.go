package session

import (
	"slices"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

// NewGame starts a game. The score runs on while the players and the rules
// stay the same, in either order of seats.
func (s *Session) NewGame(setup game.Setup) {
	s.send(func(t *table) { t.start(setup, t.scoreFor(setup)) })
}

// Rematch starts the same game again with the seats exchanged.
func (s *Session) Rematch() {
	s.sendToGame(func(t *table) {
		setup := t.record.Setup
		setup.Players = exchanged(setup.Players)
		score := t.record.Before.With(&t.state)
		score.Wins = exchanged(score.Wins)
		t.start(setup, score)
	})
}

// Resume goes on with the game that the Store already holds. The session takes the record over.
func (s *Session) Resume(record *game.Record) {
	s.send(func(t *table) { t.load(record, Resumed) })
}

// Open shows a game for replay. Nothing is stored, and the computer does not
// move, until the game is changed. The session takes the record over.
// No seat stays External, so that a file can never have a program started.
func (s *Session) Open(record *game.Record) {
	for seat := range record.Players {
		record.Players[seat].External = false
	}
	s.send(func(t *table) { t.load(record, Opened) })
}

// Act takes a person's turn, and ends a pause. Resigning is allowed out of
// turn. Against the computer, core.AgreeDraw is an offer that it may decline.
func (s *Session) Act(action core.Action) {
	s.sendToGame(func(t *table) { t.take(action) })
}

func (t *table) take(action core.Action) {
	var err error
	switch {
	case t.record.Study:
		err = core.ErrNotAllowed
	case t.computerToAct() && action.Kind != core.Resign:
		err = ErrComputersTurn
	case action.Kind == core.AgreeDraw && t.againstComputer() && !t.state.Result.Over():
		t.offerDraw()
	default:
		err = t.act(action)
	}
	if err != nil {
		t.publish(Refused, err)
	}
}

// Pause stops or restarts the clocks, and the computer with them.
// A game with no clocks can be paused only if computers play both sides.
func (s *Session) Pause(paused bool) {
	s.sendToGame(func(t *table) {
		if (t.hasClock() || t.onlyComputers()) && paused != t.paused && !t.held && !t.flagFalls() {
			t.paused = paused
			t.changed(Paused)
		}
	})
}

// Undo takes back one action. Against the computer it goes back to the person's previous turn.
func (s *Session) Undo() {
	s.sendToGame(func(t *table) { t.undo(false) })
}

// UndoRound takes back a turn of each of two people. Against the computer it is the same as Undo.
func (s *Session) UndoRound() {
	s.sendToGame(func(t *table) { t.undo(true) })
}

// Redo plays again what Undo took back.
func (s *Session) Redo() { s.sendToGame((*table).redo) }

// PlayOn goes on from a node of the game that snapshot showed. The line after
// it is kept. If another game has been loaded since, nothing happens.
func (s *Session) PlayOn(snapshot *Snapshot, from game.NodeID) {
	s.sendToGame(func(t *table) {
		if snapshot.Game == t.game && !t.record.Study && t.record.Shares(snapshot.Record, from) {
			t.protectResult()
			t.record.Promote(from)
			t.paused = false
			t.moveEnd(from, PlayedOn)
		}
	})
}

// SetPlayers changes names, marks or levels without ending the game. Other players start with no score.
func (s *Session) SetPlayers(players [2]game.Player) {
	s.sendToGame(func(t *table) {
		for seat, player := range players {
			if !playsAlike(player, t.record.Players[seat]) {
				t.record.Before = game.Score{}
				t.record.Help.OpponentChanged = t.record.Help.OpponentChanged || t.computerHasPlayed(core.Seat(seat))
			}
		}
		if t.arePeopleNew(players) {
			t.record.Before = game.Score{}
		}
		t.record.Players = players
		t.changed(Reseated)
	})
}

func (t *table) computerHasPlayed(seat core.Seat) bool {
	return !t.record.Study && t.isComputer(seat) && slices.ContainsFunc(t.line, func(step game.Step) bool { return step.Seat == seat })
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
func (s *Session) SetPace(pace Pace) {
	s.send(func(t *table) { t.pace = pace })
}

func (t *table) start(setup game.Setup, before game.Score) {
	record := game.New(setup)
	record.Started, record.Before = startTime(), before
	t.load(record, Started)
}

func startTime() time.Time { return time.Now().Truncate(time.Second) }

func (t *table) scoreFor(setup game.Setup) game.Score {
	if t.record == nil || t.onlyOpened || t.record.Study || t.record.Rules != setup.Rules || t.record.Opening != setup.Opening {
		return game.Score{}
	}
	score := t.record.Before.With(&t.state)
	switch setup.Players {
	case t.record.Players:
		return score
	case exchanged(t.record.Players):
		score.Wins = exchanged(score.Wins)
		return score
	default:
		return game.Score{}
	}
}

func exchanged[T int | game.Player](bySeat [2]T) [2]T { return [2]T{bySeat[1], bySeat[0]} }
