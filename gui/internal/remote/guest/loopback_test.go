package guest_test

import (
	"context"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/remote/guest"
	"gomoku/gui/internal/remote/link"
	"gomoku/gui/internal/remote/referee"
	"gomoku/gui/internal/remote/wire"
	"gomoku/replay"
)

// computer is a session with real files, behind the real link.
type computer struct {
	*session.Session
	tb        testing.TB
	dir       string
	store     *replay.Autosave
	snapshots chan *session.Snapshot
	last      *session.Snapshot
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func newComputer(tb testing.TB) *computer {
	c := &computer{tb: tb, dir: tb.TempDir(), snapshots: make(chan *session.Snapshot, 1000)}
	c.store = replay.NewAutosave(c.dir)
	c.Session = session.Start(session.Config{Store: c.store, Publish: func(s *session.Snapshot) { c.snapshots <- s }})
	tb.Cleanup(c.store.Close)
	tb.Cleanup(c.Close)
	return c
}

func saveIn[M referee.Memory | guest.Memory](c *computer) func(M) {
	return func(memory M) {
		data, err := json.Marshal(memory)
		if err := errors.Join(err, replay.WriteFile(filepath.Join(c.dir, "memory.json"), data)); err != nil {
			c.tb.Error(err)
		}
	}
}

func (c *computer) until(reached func(*session.Snapshot) bool) *session.Snapshot {
	for c.last == nil || !reached(c.last) {
		c.last = <-c.snapshots
	}
	return c.last
}

func hostOnLoopback(tb testing.TB, setup game.Setup) (*computer, link.Invitation) {
	c := newComputer(tb)
	memory, err := referee.NewMemory(setup, core.SeatA)
	must(tb, err)
	host := referee.New(memory, saveIn[referee.Memory](c))
	must(tb, host.Start(c.Session, nil).Wait())
	listener, err := link.Listen(link.Config{Identity: link.NewIdentity(), Address: "127.0.0.1:0"})
	must(tb, err)
	var serving sync.WaitGroup
	serving.Go(func() {
		for conn, role, err := listener.Accept(); err == nil; conn, role, err = listener.Accept() {
			serving.Go(func() { host.Serve(conn, role == link.Watcher) })
		}
	})
	tb.Cleanup(func() {
		host.Close()
		must(tb, listener.Close())
		serving.Wait()
	})
	return c, listener.Invitation(link.Player)
}

func joinOnLoopback(tb testing.TB, setup game.Setup, invitation link.Invitation) *computer {
	c := newComputer(tb)
	memory, err := guest.NewMemory(setup, core.SeatB, false)
	must(tb, err)
	joiner := guest.New(memory, saveIn[guest.Memory](c), func(ctx context.Context) (wire.Conn, error) { return link.Dial(ctx, invitation) })
	must(tb, joiner.Start(c.Session, nil).Wait())
	tb.Cleanup(joiner.Close)
	return c
}

// loopbackGame is by seat.
type loopbackGame [2]*computer

func playOnLoopback(tb testing.TB, setup game.Setup) loopbackGame {
	host, invitation := hostOnLoopback(tb, setup)
	return loopbackGame{host, joinOnLoopback(tb, setup, invitation)}
}

// move returns how long it takes from a click until the other session shows the stone.
func (g loopbackGame) move(number int, p core.Point) time.Duration {
	mover, other := g[number%2], g[1-number%2]
	mover.until(func(s *session.Snapshot) bool { return len(s.Line) == number && s.LocalToAct() })
	start := time.Now()
	mover.Act(core.PlaceAt(p))
	other.until(func(s *session.Snapshot) bool { return len(s.Line) > number })
	return time.Since(start)
}

func TestAGameThroughTheRealLinkEndsInBothFolders(t *testing.T) {
	g := playOnLoopback(t, plainGame())
	for i := range 9 {
		g.move(i, core.Point{X: i / 2, Y: i % 2})
	}
	for seat, c := range g {
		c.until(func(s *session.Snapshot) bool { return s.State.Result.Over() })
		c.Close()
		record, err := replay.Open(c.store.Path())
		if must(t, err); record.Outcome() != game.BlackWon || record.Players[seat].Remote || !record.Players[1-seat].Remote {
			t.Errorf("seat %d has stored %v with %+v", seat, record.Outcome(), record.Players)
		}
	}
}

func TestAWrongSecretIsNotTriedAgain(t *testing.T) {
	_, invitation := hostOnLoopback(t, plainGame())
	invitation.Secret = link.NewIdentity().Player
	ended := joinOnLoopback(t, plainGame(), invitation).until(func(s *session.Snapshot) bool { return !s.Linked() })
	if !errors.Is(ended.Remote.Err, link.ErrRefused) {
		t.Error(ended.Remote.Err)
	}
}

// BenchmarkMove has both sides move in turn, in timed games of 100 moves, with TLS and every write to the disk.
func BenchmarkMove(b *testing.B) {
	const moves, thinking = 100, 50 * time.Millisecond
	var g loopbackGame
	var times []time.Duration
	var total time.Duration
	for i := 0; b.Loop(); i = (i + 1) % moves {
		if i == 0 {
			g = playOnLoopback(b, timedGame())
		}
		time.Sleep(thinking)
		x, y := i%10, i/10
		took := g.move(i, core.Point{X: x + x/4, Y: y + y/4}) // every fifth row and column stays empty, so nobody wins
		times, total = append(times, took), total+took
	}
	slices.Sort(times)
	b.ReportMetric(float64(total)/float64(len(times)), "ns/op")
	for unit, share := range map[string]int{"median-ms": 50, "p95-ms": 95, "max-ms": 100} {
		b.ReportMetric(times[(len(times)-1)*share/100].Seconds()*1000, unit)
	}
}
