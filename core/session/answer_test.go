package session_test

import (
	"errors"
	"slices"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

func TestEachCommandIsAnsweredOnceInOrderAfterItsSnapshots(t *testing.T) {
	type heard struct {
		cause session.Cause
		err   error
	}
	var got []heard
	s := session.Start(session.Config{Publish: func(s *session.Snapshot) { got = append(got, heard{cause: s.Cause}) }})
	gate := make(chan struct{})
	s.Flush(func([]*game.Record) { <-gate }) // so that all is heard on the session's goroutine
	hear := func(answers ...*session.Answer) {
		for _, answer := range answers {
			answer.Then(func(err error) { got = append(got, heard{err: err}) })
		}
	}
	stale, move := &session.Snapshot{Record: game.New(twoPeople())}, core.PlaceAt(core.Point{})
	hear(s.Undo(), s.NewGame(twoPeople()), s.Act(move), s.Act(move), s.SetPace(session.Pace{}), s.Pause(true),
		s.PlayOn(stale, game.Root), s.CountHint(stale), s.SetDetails(stale, game.Root, game.Details{}), s.CancelStart(), s.Undo())
	close(gate)
	s.Close()
	hear(s.Redo(), s.Hold(session.Hidden, true))
	want := []heard{
		{err: session.ErrNoGame}, {cause: session.Started}, {}, {cause: session.Acted}, {}, {err: core.ErrOccupied}, {}, {err: core.ErrNotAllowed},
		{err: session.ErrStale}, {err: session.ErrStale}, {err: session.ErrStale}, {err: session.ErrStale}, {cause: session.Undone}, {},
		{err: session.ErrClosed}, {err: session.ErrClosed},
	}
	if !slices.EqualFunc(got, want, func(a, b heard) bool { return a.cause == b.cause && errors.Is(a.err, b.err) }) {
		t.Errorf("heard %v, want %v", got, want)
	}
}
