package session_test

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

// slowStore notes how many moves each write held, and -1 for each Begin.
type slowStore struct{ calls []int }

func (s *slowStore) Begin() { s.calls = append(s.calls, -1) }

func (s *slowStore) Write(record *game.Record) error {
	time.Sleep(10 * time.Second)
	s.calls = append(s.calls, record.Len()-1)
	return nil
}

func TestASlowStoreHoldsNoMoveUpAndLosesNone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store, moves := &slowStore{}, 0
		s := session.Start(session.Config{Publish: func(s *session.Snapshot) { moves = s.State.Moves }, Store: store})
		for _, length := range []int{4, 2} {
			s.NewGame(twoPeople())
			synctest.Wait()
			for x := range length {
				s.Act(core.PlaceAt(core.Point{X: x}))
			}
			if synctest.Wait(); moves != length {
				t.Errorf("%d moves are shown while the store is busy, want %d", moves, length)
			}
		}
		s.Close()
		if want := []int{-1, 0, 4, -1, 2}; !slices.Equal(store.calls, want) {
			t.Errorf("the store got %v, want %v", store.calls, want)
		}
	})
}
