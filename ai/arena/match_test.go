package arena_test

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"gomoku/ai/arena"
	"gomoku/ai/engine"
	"gomoku/ai/gomocup"
	"gomoku/core"
)

// style is an engine that counts how many of its kind are open.
type style struct {
	move func(engine.Request) (core.Point, error)
	open atomic.Int64
}

func (s *style) Search(_ context.Context, request engine.Request) (engine.Result, error) {
	p, err := s.move(request)
	return engine.Result{Move: p}, err
}

func (s *style) Close() error {
	s.open.Add(-1)
	return nil
}

func (s *style) side() arena.Side {
	return arena.Side{Open: func(context.Context, uint64) (engine.Engine, error) {
		s.open.Add(1)
		return s, nil
	}}
}

// climb fills its colour's column from the bottom, so whoever moves first wins.
func climb(request engine.Request) (core.Point, error) {
	p := core.Point{X: int(request.Position.ToMove)}
	for !request.Position.Board.Free(p) {
		p.Y++
	}
	return p, nil
}

func failWith(err error) func(engine.Request) (core.Point, error) {
	return func(engine.Request) (core.Point, error) { return core.Point{X: 8, Y: 8}, err }
}

func matchOf(t *testing.T, a, b func(engine.Request) (core.Point, error)) *arena.Match {
	first, second := &style{move: a}, &style{move: b}
	t.Cleanup(func() {
		if first.open.Load() != 0 || second.open.Load() != 0 {
			t.Error("an engine was left open")
		}
	})
	return &arena.Match{
		Rules: core.Gomoku(9), Sides: [2]arena.Side{first.side(), second.side()},
		Openings: []arena.Opening{{{X: 8, Y: 8}}, {{X: 8, Y: 8}, {X: 6, Y: 8}, {X: 4, Y: 8}}}, Pairs: 3,
	}
}

func TestEachOpeningIsPlayedWithBothColours(t *testing.T) {
	m := matchOf(t, climb, func(request engine.Request) (core.Point, error) {
		if len(request.Played) != request.Position.Board.Stones() {
			t.Errorf("was told of %v", request.Played)
		}
		return climb(request)
	})
	var games []string
	m.Report = func(pair arena.Pair, _ arena.Tally) error {
		if pair[0].Black != core.SeatA || pair[1].Black != core.SeatB || !slices.Equal(pair[0].Moves, pair[1].Moves) {
			t.Errorf("not a pair: %+v", pair)
		}
		games = append(games, pair[0].MoveText())
		return nil
	}
	tally, err := m.Play(t.Context())
	if err != nil || tally.Wins != 3 || tally.Losses != 3 || tally.Pairs != [5]int{2: 3} {
		t.Errorf("got %+v, %v", tally, err)
	}
	const rest = "c1b1c2b2c3b3c4b4c5"
	if want := []string{"i9" + rest, "i9g9e9" + rest, "i9" + rest}; !slices.Equal(games, want) {
		t.Errorf("got %v, want %v", games, want)
	}
}

func TestAFaultLosesAndIsCounted(t *testing.T) {
	crashes, illegal := arena.Conduct{Moves: 6, Crashes: 6}, arena.Conduct{Moves: 6, Illegal: 6}
	for name, test := range map[string]struct {
		move func(engine.Request) (core.Point, error)
		want arena.Conduct
	}{
		"crash":             {failWith(gomocup.ErrCrashed), crashes},
		"panic":             {func(engine.Request) (core.Point, error) { panic("oops") }, crashes},
		"taken point":       {failWith(nil), illegal},
		"refused by client": {failWith(gomocup.ErrIllegalMove), illegal},
		"pass":              {failWith(engine.ErrNoMove), illegal},
	} {
		m := matchOf(t, climb, test.move)
		m.Concurrency = 2
		if tally, err := m.Play(t.Context()); err != nil || tally.Wins != 6 || tally.Conduct[core.SeatB] != test.want {
			t.Errorf("%s: got %+v, %v", name, tally, err)
		}
	}
}

func TestTwoPassesDrawUnderRenju(t *testing.T) {
	m := matchOf(t, failWith(engine.ErrNoMove), failWith(engine.ErrNoMove))
	m.Rules.Variant, m.Openings = core.Renju, m.Openings[1:]
	if tally, err := m.Play(t.Context()); err != nil || tally.Draws != 6 {
		t.Errorf("got %+v, %v", tally, err)
	}
}

func TestLateMovesAreCounted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slow := func(request engine.Request) (core.Point, error) {
			time.Sleep(time.Second)
			return climb(request)
		}
		m := matchOf(t, slow, slow)
		m.Sides[0].Limits.Time, m.Sides[1].Limits.Time = time.Second-arena.Grace, time.Second-arena.Grace-1
		if tally, err := m.Play(t.Context()); err != nil || tally.Conduct != [2]arena.Conduct{{Moves: 27}, {Moves: 27, Late: 27}} {
			t.Errorf("got %+v, %v", tally, err)
		}
	})
}

func TestAMatchStopsEarly(t *testing.T) {
	if tally, err := matchOf(t, climb, failWith(gomocup.ErrRule)).Play(t.Context()); !errors.Is(err, gomocup.ErrRule) || tally.Games() > 0 {
		t.Errorf("a refused rule: %+v, %v", tally, err)
	}

	m := matchOf(t, climb, failWith(nil))
	m.Pairs, m.Concurrency, m.Test = 1000, 3, &arena.SPRT{Elo1: 50, Risk: 0.05}
	if tally, err := m.Play(t.Context()); err != nil || tally.Games() > 40 || m.Test.Verdict(tally) != arena.AcceptElo1 {
		t.Errorf("a decided test: %+v, %v", tally, err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	m.Report = func(arena.Pair, arena.Tally) error {
		cancel()
		return nil
	}
	if tally, err := m.Play(ctx); !errors.Is(err, context.Canceled) || tally.Games() != 2 {
		t.Errorf("an interruption: %+v, %v", tally, err)
	}
}
