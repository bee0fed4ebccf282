// Package arena plays matches between engines and says what their results are worth.
package arena

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"

	"gomoku/ai/engine"
	"gomoku/core"
)

// Side is one of a match's two engines.
type Side struct {
	// Open is called for each game that runs at once, and again after a fault.
	// An engine that is an io.Closer is closed when it is done with.
	Open   func(ctx context.Context, seed uint64) (engine.Engine, error)
	Limits engine.Limits
}

// SideError ends a match in which one engine cannot play at all.
type SideError struct {
	Seat core.Seat
	Err  error
}

func (e *SideError) Error() string { return fmt.Sprintf("engine %c: %v", 'A'+e.Seat, e.Err) }
func (e *SideError) Unwrap() error { return e.Err }

// Match plays each opening twice, so that each side has each colour once.
type Match struct {
	Rules core.Rules
	Sides [2]Side // by seat
	// Openings are taken in order, and again from the first if they run out.
	Openings    []Opening
	Pairs       int
	Concurrency int
	Seed        uint64
	// Test, unless nil, ends the match as soon as it has decided.
	Test *SPRT
	// Report, unless nil, receives each pair with the tally so far, on the
	// goroutine that called Play. An error ends the match.
	Report func(Pair, Tally) error
	// Watch, unless nil, sees a game before each move and once it is over, on the goroutine that plays it.
	Watch func(g Game, over bool)
}

// Pair is two games from one opening. Seat A has Black in the first.
type Pair [2]Game

// Play returns the tally of the pairs that were finished, even with an error.
func (m *Match) Play(ctx context.Context) (Tally, error) {
	var tally Tally
	if len(m.Openings) == 0 {
		return tally, ErrNoOpenings
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	for pair := range m.start(ctx, stop) {
		if ctx.Err() != nil {
			continue // the tables are waited for, so that no program outlives the match
		}
		tally.Add(pair)
		if m.Report != nil {
			if err := m.Report(pair, tally); err != nil {
				stop(err)
			}
		}
		if m.Test != nil && m.Test.Verdict(tally) != Undecided {
			stop(errDecided)
		}
	}
	if err := context.Cause(ctx); !errors.Is(err, errDecided) {
		return tally, err
	}
	return tally, nil
}

var errDecided = errors.New("the test has decided")

func (m *Match) start(ctx context.Context, fail func(error)) <-chan Pair {
	pairs := make(chan Pair)
	var taken atomic.Int64
	var tables sync.WaitGroup
	for range min(max(m.Concurrency, 1), m.Pairs) {
		tables.Go(func() {
			t := table{Match: m}
			defer t.dismiss(core.SeatA)
			defer t.dismiss(core.SeatB)
			for ctx.Err() == nil {
				number := int(taken.Add(1)) - 1
				if number >= m.Pairs {
					return
				}
				pair, err := t.playPair(ctx, number)
				if err != nil {
					fail(err)
					return
				}
				pairs <- pair
			}
		})
	}
	go func() {
		tables.Wait()
		close(pairs)
	}()
	return pairs
}

// table plays one game at a time, with engines of its own.
type table struct {
	*Match
	engines [2]engine.Engine
}

func (t *table) playPair(ctx context.Context, number int) (pair Pair, err error) {
	for i, black := range []core.Seat{core.SeatA, core.SeatB} {
		if err = t.seat(ctx, uint64(2*number+i)); err != nil {
			return pair, err
		}
		if pair[i], err = t.playGame(ctx, t.Openings[number%len(t.Openings)], black); err != nil {
			return pair, err
		}
	}
	return pair, nil
}

func (t *table) seat(ctx context.Context, game uint64) error {
	for i, side := range t.Sides {
		if t.engines[i] != nil {
			continue
		}
		opened, err := side.Open(ctx, t.Seed<<32+2*game+uint64(i))
		if err != nil {
			return &SideError{core.Seat(i), err}
		}
		t.engines[i] = opened
		// An uncounted move keeps starting up out of the timings. A fault will show again in the game.
		_, _ = t.ask(ctx, core.Seat(i), engine.Request{Position: core.NewPosition(t.Rules, core.Black)}, new(Conduct))
	}
	return nil
}

func (t *table) dismiss(seat core.Seat) {
	if closer, ok := t.engines[seat].(io.Closer); ok {
		_ = closer.Close() // its games stand, however it ends
	}
	t.engines[seat] = nil
}
