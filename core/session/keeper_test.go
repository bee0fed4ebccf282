package session_test

import (
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

// slowStore notes how many moves each write held, and -1 for each Begin.
type slowStore struct {
	delay time.Duration
	calls []int
}

func (s *slowStore) Begin() { s.calls = append(s.calls, -1) }

func (*slowStore) Expect(*game.Record) {}

func (s *slowStore) Write(record *game.Record) error {
	time.Sleep(s.delay)
	s.calls = append(s.calls, record.Len()-1)
	return nil
}

func TestAStalledStoreHoldsTheGameUpOnlyBrieflyAndLosesNoMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := &slowStore{delay: time.Minute}
		var moves atomic.Int64
		s := session.Start(session.Config{Publish: func(s *session.Snapshot) { moves.Store(int64(s.State.Moves)) }, Store: store})
		for _, length := range []int{4, 2} {
			s.NewGame(twoPeople())
			synctest.Wait()
			for x := range length {
				s.Act(core.PlaceAt(core.Point{X: x}))
			}
			if time.Sleep(3 * time.Second); int(moves.Load()) != length {
				t.Errorf("%d moves are shown while the store is busy, want %d", moves.Load(), length)
			}
		}
		s.Close()
		if want := []int{-1, 0, 4, -1, 2}; !slices.Equal(store.calls, want) {
			t.Errorf("the store got %v, want %v", store.calls, want)
		}
	})
}

func TestAMoveIsShownOnlyOnceTheOneBeforeIsStored(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := &slowStore{delay: time.Second}
		s := session.Start(session.Config{Store: store, Publish: func(s *session.Snapshot) {
			if shown := s.State.Moves; shown > 0 && !slices.Contains(store.calls, shown-1) {
				t.Errorf("move %d is shown after the writes %v", shown, store.calls)
			}
		}})
		s.NewGame(twoPeople())
		for x := range 6 {
			s.Act(core.PlaceAt(core.Point{X: x}))
		}
		s.Close()
	})
}

// brokenStore fails until it is mended.
type brokenStore struct {
	mended atomic.Bool
	moves  atomic.Int64
}

func (*brokenStore) Begin() {}

func (*brokenStore) Expect(*game.Record) {}

func (s *brokenStore) Write(record *game.Record) error {
	if !s.mended.Load() {
		return errors.New("disk full")
	}
	s.moves.Store(int64(record.Count()))
	return nil
}

func TestAFailedWriteIsRepeatedWithNoFurtherMove(t *testing.T) {
	for name, wait := range map[string]time.Duration{"in a while": time.Minute, "on closing": 0} {
		synctest.Test(t, func(t *testing.T) {
			store := &brokenStore{}
			var reports []session.Cause
			s := session.Start(session.Config{Store: store, Publish: func(s *session.Snapshot) {
				if s.Cause >= session.StoreFailed {
					reports = append(reports, s.Cause)
				}
			}})
			s.NewGame(twoPeople())
			s.Act(core.PlaceAt(core.Point{}))
			time.Sleep(time.Hour)
			store.mended.Store(true)
			time.Sleep(wait)
			s.Close()
			if store.moves.Load() != 1 {
				t.Errorf("%s: the move was not stored", name)
			}
			if want := []session.Cause{session.StoreFailed, session.StoreRecovered}; wait > 0 && !slices.Equal(reports, want) {
				t.Errorf("%s: reported %v, want %v", name, reports, want)
			}
		})
	}
}

// unstored returns the number of moves in each game that the Store lacks.
func unstored(s *session.Session) (moves []int) {
	answer := make(chan []*game.Record)
	s.Flush(func(games []*game.Record) { answer <- games })
	for _, record := range <-answer {
		moves = append(moves, record.Count())
	}
	return moves
}

func TestFlushNamesEveryGameThatTheStoreLacks(t *testing.T) {
	broken := &brokenStore{}
	for name, c := range map[string]struct {
		store session.Store
		mend  func()
	}{
		"failing": {broken, func() { broken.mended.Store(true) }},
		"stalled": {&slowStore{delay: time.Minute}, func() { time.Sleep(time.Hour) }},
	} {
		synctest.Test(t, func(t *testing.T) {
			var last atomic.Pointer[session.Snapshot]
			s := session.Start(session.Config{Store: c.store, Publish: last.Store})
			defer s.Close()
			s.NewGame(twoPeople())
			s.Act(core.PlaceAt(core.Point{}))
			s.NewGame(twoPeople())
			s.Act(core.PlaceAt(core.Point{}))
			s.Act(core.PlaceAt(core.Point{X: 1}))
			s.Act(core.PlaceAt(core.Point{X: 2}))
			s.NewGame(twoPeople())
			if got, want := unstored(s), []int{1, 3}; !slices.Equal(got, want) || last.Load().EarlierStored {
				t.Errorf("%s: the Store lacks games of %v moves, want %v; all stored: %v", name, got, want, last.Load().EarlierStored)
			}
			c.mend()
			unstored(s)
			s.NewGame(twoPeople())
			if got := unstored(s); got != nil || !last.Load().EarlierStored {
				t.Errorf("%s: once mended, it lacks %v; all stored: %v", name, got, last.Load().EarlierStored)
			}
		})
	}
}

// expectingStore notes -2 for each Expect.
type expectingStore struct{ slowStore }

func (s *expectingStore) Expect(*game.Record) { s.calls = append(s.calls, -2) }

func TestTheStoreIsToldOfARecordBeforeItsCopyIsWritten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := &expectingStore{}
		s := session.Start(session.Config{Store: store, Publish: func(*session.Snapshot) {}})
		s.Open(game.New(twoPeople()))
		synctest.Wait()
		s.Act(core.PlaceAt(core.Point{}))
		s.Close()
		if want := []int{-2, -1, 1}; !slices.Equal(store.calls, want) {
			t.Errorf("the store got %v, want %v", store.calls, want)
		}
	})
}
