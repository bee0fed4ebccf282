package session_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

// slowStarter needs five minutes to start, and none to move.
type slowStarter struct {
	ready  bool
	closes *atomic.Int32
}

func (s *slowStarter) Ready(core.Rules) bool { return s.ready }

func (s *slowStarter) Prepare(ctx context.Context, _ core.Rules) error {
	select {
	case <-ctx.Done():
	case <-time.After(5 * time.Minute):
		s.ready = true
	}
	return ctx.Err()
}

func (s *slowStarter) Act(ctx context.Context, turn session.Turn) (core.Action, error) {
	return firstFreePoint(ctx, turn)
}

func (s *slowStarter) Close() error {
	s.closes.Add(1)
	return nil
}

func TestASlowStartIsOffTheClockAndCanBeCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var last atomic.Pointer[session.Snapshot]
		var closes atomic.Int32
		s := session.Start(session.Config{Computer: func(game.Player) session.Player { return &slowStarter{closes: &closes} }, Publish: last.Store})
		defer s.Close()
		s.NewGame(game.Setup{Rules: core.Gomoku(15), First: core.Black, Clock: game.Clock{Main: time.Minute}, Players: [2]game.Player{{}, {Level: 10}}})
		s.Act(core.PlaceAt(core.Point{X: 7, Y: 7}))
		time.Sleep(2 * time.Minute)
		if now := last.Load(); !now.Starting || now.Ticking || now.State.Result.Over() {
			t.Fatalf("while it starts: %+v", now)
		}
		s.CancelStart()
		synctest.Wait()
		if now := last.Load(); now.Starting || !now.Idle || !errors.Is(now.Err, session.ErrStartCancelled) || closes.Load() != 1 {
			t.Fatalf("after cancelling, with %d closed: %+v", closes.Load(), now)
		}
		s.PlayOn(last.Load(), last.Load().Record.End)
		time.Sleep(5*time.Minute + time.Second)
		if now := last.Load(); now.Starting || len(now.Line) != 2 || now.Left(core.SeatB, time.Now()) != time.Minute {
			t.Errorf("after the start: %+v", now)
		}
	})
}
