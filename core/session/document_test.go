package session_test

import (
	"testing"

	"gomoku/core"
	"gomoku/core/game"
)

const (
	fourEach = "a1 a2 b1 b2 c1 c2 d1 d2"
	won      = fourEach + " e1"
)

func (h *harness) wantFile(want game.File) {
	h.t.Helper()
	if got := h.now().File; got != want {
		h.t.Fatalf("the file is %+v, want %+v", got, want)
	}
}

func recordOf(t *testing.T, setup game.Setup, actions ...string) *game.Record {
	t.Helper()
	record := game.New(setup)
	for _, text := range actions {
		action, _ := core.ParseAction(text)
		if err := record.Play(action); err != nil {
			t.Fatal(err)
		}
	}
	return record
}

func TestPlayingOnAfterTheEndMakesANewGame(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(twoPeople())
		h.play(won)
		h.Saved(h.now(), game.File{Path: "won"})
		h.Undo()
		h.wantLine(fourEach)
		h.wantStored(won)
		h.play("h8 e2")
		h.wantStored(won, fourEach+" h8 e2")
		if first := h.files.games[0]; first.Help.Any() || first.Count() != 9 || first.File.Path != "won" {
			t.Errorf("the ended game has become %+v", first)
		}
		h.wantFile(game.File{Behind: true})
	})
}

func TestGoingBackAndForthLeavesAnEndedGameAsItWas(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(twoPeople())
		h.play(won)
		h.Saved(h.now(), game.File{Path: "won"})
		for _, forth := range []func(){func() { h.Redo(); h.Redo() }, func() { h.play("d2 e1") }} {
			h.UndoRound()
			forth()
			h.wantLine(won)
			h.wantStored(won)
			h.wantFile(game.File{Path: "won"})
			if s := h.now(); s.Record.Help.Any() || s.Retracing {
				t.Errorf("got %+v", s)
			}
		}
	})
}

func TestAnOpenedGameThatHasEndedIsStoredOnlyOnceItGoesAnotherWay(t *testing.T) {
	stated := recordOf(t, twoPeople(), "h8", "h9")
	stated.Info.Stated = game.WhiteWon
	for _, record := range []*game.Record{stated, recordOf(t, twoPeople(), "h8", "h9", "resign A")} {
		bubble(t, func(h *harness) {
			record.File = game.File{Path: "theirs"}
			h.Open(record)
			h.Undo()
			h.Undo()
			h.Redo()
			h.Redo()
			h.wantStored()
			if s := h.now(); !s.Idle || s.Record.Outcome() != game.WhiteWon {
				t.Errorf("back at the end: %+v", s)
			}
			s := h.now()
			h.PlayOn(s, s.Line[1].Node)
			h.play("h10")
			h.wantStored("h8 h9 h10")
			h.wantFile(game.File{Behind: true})
		})
	}
}

func TestAnotherLevelIsRecordedOnceTheFirstHasPlayed(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(computerIn(core.SeatB))
		for level, want := range []bool{false, true} {
			h.SetPlayers([2]game.Player{{Name: "A"}, {Level: 9 + level}})
			if got := h.now().Record.Help.OpponentChanged; got != want {
				t.Errorf("after %d moves: %v", len(h.now().Line), got)
			}
			h.play("h8")
		}
	})
}

func TestHelpIsChargedToWhoeverHadIt(t *testing.T) {
	for name, help := range map[string]func(*harness){
		"hint":      func(h *harness) { h.CountHint(h.now()) },
		"take-back": func(h *harness) { h.play("h9"); h.Undo() },
		"round":     func(h *harness) { h.play("h9 h10"); h.UndoRound() },
	} {
		bubble(t, func(h *harness) {
			h.NewGame(twoPeople())
			h.play("h8")
			help(h)
			h.wantLine("h8")
			if got := h.files.games[0].Help.Seats; got != [2]bool{core.SeatB: true} {
				t.Errorf("White's %s is charged to %v", name, got)
			}
		})
	}
}

func TestOtherPeopleDoNotInheritTheScore(t *testing.T) {
	for _, c := range []struct {
		moves string
		names [2]string
		wins  int
	}{{"", [2]string{"C", "B"}, 0}, {"h8", [2]string{"C", "D"}, 0}, {"h8", [2]string{"Ann", "B"}, 1}} {
		bubble(t, func(h *harness) {
			h.NewGame(twoPeople())
			h.play(won)
			h.NewGame(twoPeople())
			h.play(c.moves)
			h.SetPlayers([2]game.Player{{Name: c.names[0]}, {Name: c.names[1]}})
			if got := h.now().Score().Wins[core.SeatA]; got != c.wins {
				t.Errorf("%+v: %d wins", c, got)
			}
		})
	}
}

func TestEachDocumentKeepsItsOwnFile(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(twoPeople())
		h.play("h8")
		h.Saved(h.now(), game.File{Path: "game"})
		played := h.now()
		h.study()
		h.wantFile(game.File{})
		h.Saved(h.now(), game.File{Path: "study"})
		h.branch(game.Root, "a1")
		h.Saved(played, game.File{Path: "late"})
		h.wantFile(game.File{Path: "study", Behind: true})
	})
}

func TestAChosenStartIsHelpButNoTakeBack(t *testing.T) {
	bubble(t, func(h *harness) {
		h.StartFrom(recordOf(t, twoPeople(), "h8"))
		if got := h.now().Record.Help; got != (game.Help{ChosenStart: true}) {
			t.Errorf("got %+v", got)
		}
	})
}
