package session_test

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

// program thinks until it is stopped, and notes when it is closed.
type program struct {
	name   string
	events chan string
}

func (p program) Act(ctx context.Context, turn session.Turn) (core.Action, error) {
	defer func() { p.events <- p.name + " returned" }()
	<-ctx.Done()
	return stubborn(ctx, turn)
}

func (p program) Close() error {
	p.events <- p.name + " closed"
	return nil
}

func TestAPlayerIsClosedWhenItLeavesItsSeat(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		events := make(chan string, 10)
		s := session.Start(session.Config{
			Computer: func(p game.Player) session.Player { return program{p.Name, events} },
			Publish:  func(*session.Snapshot) {},
		})
		for _, who := range []game.Player{{Name: "A"}, {Name: "A", Mark: "a"}, {Name: "B"}} {
			who.Level, who.External = 10, true
			s.NewGame(game.Setup{Rules: core.Gomoku(15), First: core.Black, Players: [2]game.Player{who}})
			time.Sleep(time.Minute)
		}
		s.Close()
		close(events)
		var got []string
		for event := range events {
			got = append(got, event)
		}
		if want := []string{"A returned", "A returned", "A closed", "B returned", "B closed"}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestTwoComputersResumePausedAndCanBePaused(t *testing.T) {
	bubble(t, func(h *harness) {
		h.SetPace(session.Pace{Pause: time.Second})
		h.Resume(game.New(game.Setup{Rules: core.Gomoku(15), First: core.Black, Players: [2]game.Player{{Level: 1}, {Level: 2}}}))
		time.Sleep(time.Minute)
		h.wantLine("")
		h.Pause(false)
		time.Sleep(2500 * time.Millisecond)
		h.Pause(true)
		time.Sleep(time.Minute)
		h.wantLine("a1 b1")
	})
}
