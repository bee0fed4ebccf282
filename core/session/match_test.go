package session_test

import (
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
)

func aMatch() game.Setup {
	setup := twoPeople()
	setup.Match = true
	return setup
}

func (h *harness) wantBarred(want bool) {
	h.t.Helper()
	if got := h.now().HelpBarred(); got != want {
		h.t.Fatalf("help is barred: %v", got)
	}
}

func TestAMatchRefusesEveryWayBack(t *testing.T) {
	bubble(t, func(h *harness) {
		setup := aMatch()
		setup.Clock.Main = time.Minute
		h.NewGame(setup)
		h.play("h8 h9 i8")
		h.Pause(true)
		seen := h.now()
		for _, answer := range []*session.Answer{
			h.Undo(), h.UndoRound(), h.Redo(), h.PlayOn(seen, seen.Line[0].Node), h.SetRule(seen, game.Root, core.Standard),
			h.SetPlayers(computerIn(core.SeatB).Players), h.SetClocks(seen, [2]time.Duration{time.Hour, time.Second}),
			h.Edit(seen, seen.Line[1].Node, func(r *game.Record, at game.NodeID) (game.NodeID, error) { return r.Cut(at), nil }),
		} {
			h.wantAnswer(answer, session.ErrMatch)
		}
		h.wantAnswer(h.SetPlayers([2]game.Player{{Name: "Ann"}, {Name: "B"}}), nil)
		h.wantLine("h8 h9 i8")
		if h.now().CanUndo {
			t.Error("undo is on offer")
		}
	})
}

func TestATakeBackThatIsAcceptedKeepsTheMatch(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(aMatch())
		h.play("h8 h9")
		h.Offer(session.Offer{Kind: session.TakeBack, From: core.SeatB})
		h.Reply(h.now().Offer, true)
		h.wantLine("h8")
		h.wantBarred(true)
	})
}

func TestPlayAfterAMatchsEndIsNoMatchButTheRematchIs(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(aMatch())
		h.play("h8, h9, resign A")
		h.wantBarred(false)
		h.Undo()
		h.Undo()
		h.play("a1")
		h.wantBarred(false)
		h.wantStored("h8 h9 resign A", "h8 a1")
		if first, second := h.files.games[0].Help, h.files.games[1].Help; first.Any() || !second.Allowed {
			t.Errorf("the help on record is %+v and %+v", first, second)
		}
		h.Rematch()
		h.wantBarred(true)
	})
}

func TestAResultThatIsGivenAndUndoneDoesNotHideHelp(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(aMatch())
		h.play("h8 h9")
		details := h.now().Record.Details()
		details.Result = game.Drawn
		h.SetDetails(h.now(), game.Root, details)
		h.wantBarred(false)
		h.Undo()
		if s := h.now(); !s.InPlay || !s.Record.Help.Allowed {
			t.Errorf("in play: %v, with %+v", s.InPlay, s.Record.Help)
		}
	})
}

func TestAHandicapGoesWithItsPlayer(t *testing.T) {
	bubble(t, func(h *harness) {
		setup := twoPeople()
		setup.Clock, setup.Handicap = game.Clock{PerMove: 10 * time.Second}, game.Handicap{Seat: core.SeatB, Stones: 3, Time: time.Minute}
		h.NewGame(setup)
		for _, color := range []core.Color{core.White, core.Black, core.White} {
			h.play("a1 a2 a3")
			s := h.now()
			seat := s.State.SeatOf(color)
			left := s.Record.LeftAt(s.Record.End)
			if s.Record.Players[seat].Name != "B" || s.State.Board.Stones() != 6 || s.State.Board.At(setup.Rules.Centre()) != color ||
				left[seat] != time.Minute || left[seat.Other()] != 10*time.Second {
				t.Fatalf("as %v: %+v, %d stones, %v left", color, s.Record.Setup, s.State.Board.Stones(), left)
			}
			h.Rematch()
		}
	})
}

func TestAHandicapThatDoesNotFitIsRefused(t *testing.T) {
	bubble(t, func(h *harness) {
		for want, edit := range map[error]func(*game.Setup){
			game.ErrStonesOpening:  func(s *game.Setup) { s.Opening = opening.Swap2 },
			game.ErrStartingStones: func(s *game.Setup) { s.Rules = core.TicTacToe() },
			game.ErrHandicapTime:   func(s *game.Setup) { s.Handicap.Time = time.Minute },
		} {
			setup := twoPeople()
			setup.Handicap.Stones = 2
			edit(&setup)
			h.wantAnswer(h.NewGame(setup), want)
		}
	})
}
