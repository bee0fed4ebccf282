package guest_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/remote/guest"
	"gomoku/gui/internal/remote/referee"
	"gomoku/gui/internal/remote/wire"
)

// disk is what outlives a kill. Like the real store it gives a blank game no file.
type disk struct {
	mutex  sync.Mutex
	memory []byte
	games  []*game.Record
}

// launch is one run of a program.
type launch struct {
	*session.Session
	disk   *disk
	delay  func() time.Duration
	killed bool // under the disk's mutex, as is file
	file   int  // from 1
	last   atomic.Pointer[session.Snapshot]
	link   interface {
		Leave()
		Done() <-chan struct{}
		Close()
	}
}

func (l *launch) commit(write func()) {
	time.Sleep(l.delay())
	l.disk.mutex.Lock()
	defer l.disk.mutex.Unlock()
	if !l.killed {
		write()
	}
}

func (l *launch) Begin() { l.commit(func() { l.file = 0 }) }

func (*launch) Expect(*game.Record) {}

func (l *launch) Write(record *game.Record) error {
	l.commit(func() {
		if l.file == 0 && !record.IsBlank() {
			l.disk.games = append(l.disk.games, nil)
			l.file = len(l.disk.games)
		}
		if l.file > 0 {
			l.disk.games[l.file-1] = record
		}
	})
	return nil
}

func saver[M referee.Memory | guest.Memory](l *launch) func(M) {
	return func(memory M) {
		data, _ := json.Marshal(memory)
		l.commit(func() { l.disk.memory = data })
	}
}

// side is one person's computer.
type side struct {
	*launch
	rig       *rig
	disk      disk
	route     *route // nil for the host
	diskDelay atomic.Int64
	shown     atomic.Pointer[session.Snapshot] // in any launch
	remarks   atomic.Int32
}

// rig runs in a synctest bubble: time is simulated, and a hang or a goroutine left behind fails the test.
type rig struct {
	t           *testing.T
	setup       game.Setup
	dice        *dice
	rough       atomic.Bool // the network and the disks take their time
	host, guest *side
	sides       []*side
	referee     atomic.Pointer[referee.Referee]
}

func plainGame() game.Setup {
	return game.Setup{Rules: core.Gomoku(15), First: core.Black, Players: [2]game.Player{{Name: "Ann"}, {Name: "Bo"}}}
}

func timedGame() game.Setup {
	setup := plainGame()
	setup.Clock = game.Clock{Main: 5 * time.Minute}
	return setup
}

// invite has a host in seat A, whom nobody has joined.
func invite(t *testing.T, setup game.Setup, test func(*rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		r := &rig{t: t, setup: setup, dice: newDice(1)}
		defer func() {
			for _, s := range r.sides {
				s.quit()
			}
			time.Sleep(2 * wire.Silence)
		}()
		memory, err := referee.NewMemory(setup, core.SeatA)
		r.want(err, nil)
		r.host = &side{rig: r}
		r.host.disk.memory, _ = json.Marshal(memory)
		r.sides = append(r.sides, r.host)
		r.host.start()
		test(r)
	})
}

// play has the guest there too.
func play(t *testing.T, setup game.Setup, test func(*rig)) {
	t.Helper()
	invite(t, setup, func(r *rig) {
		r.guest = r.join(setup, false)
		test(r)
	})
}

func (r *rig) join(agreed game.Setup, watcher bool) *side {
	return r.joinBy(agreed, watcher, func(conn wire.Conn) bool {
		host := r.referee.Load()
		if host != nil {
			go host.Serve(conn, watcher)
		}
		return host != nil
	})
}

func (r *rig) joinBy(agreed game.Setup, watcher bool, serve func(wire.Conn) bool) *side {
	memory, err := guest.NewMemory(agreed, core.SeatB, watcher)
	r.want(err, nil)
	s := &side{rig: r, route: &route{delay: func() time.Duration { return r.delay(200 * time.Millisecond) }, serve: serve}}
	s.disk.memory, _ = json.Marshal(memory)
	r.sides = append(r.sides, s)
	s.start()
	synctest.Wait()
	return s
}

func (r *rig) delay(most time.Duration) time.Duration {
	if !r.rough.Load() || r.dice.below(3) == 0 {
		return 0
	}
	return r.dice.upTo(most)
}

// start launches the program from what its disk holds.
func (s *side) start() {
	r := s.rig
	l := &launch{disk: &s.disk, file: len(s.disk.games)}
	l.delay = func() time.Duration { return r.delay(60*time.Millisecond) + time.Duration(s.diskDelay.Load()) }
	var stored *game.Record
	if l.file > 0 {
		stored = s.disk.games[l.file-1].Clone()
	}
	l.Session = session.Start(session.Config{Store: l, Publish: func(snapshot *session.Snapshot) {
		l.last.Store(snapshot)
		if snapshot.Cause == session.Spoke {
			s.remarks.Add(1)
		}
		s.disk.mutex.Lock()
		defer s.disk.mutex.Unlock()
		if !l.killed {
			s.shown.Store(snapshot)
		}
	}})
	if s.launch = l; s.route == nil {
		var memory referee.Memory
		r.want(json.Unmarshal(s.disk.memory, &memory), nil)
		host := referee.New(memory, saver[referee.Memory](l))
		l.link = host
		r.want(host.Start(l.Session, stored).Wait(), nil)
		r.referee.Store(host)
		return
	}
	var memory guest.Memory
	r.want(json.Unmarshal(s.disk.memory, &memory), nil)
	s.route.plug()
	joiner := guest.New(memory, saver[guest.Memory](l), s.route.dial)
	l.link = joiner
	r.want(joiner.Start(l.Session, stored).Wait(), nil)
}

func (s *side) quit() {
	if s.route == nil {
		s.rig.referee.Store(nil)
	}
	s.link.Close()
	s.Close()
}

// kill lets nothing more reach the network or the disk.
func (s *side) kill() {
	if s.route != nil {
		s.route.setDown(true)
		s.route.each((*end).silence)
	} else {
		s.rig.referee.Store(nil)
		for _, other := range s.rig.sides[1:] {
			other.route.each(func(near *end) { near.other.silence() })
		}
	}
	s.disk.mutex.Lock()
	s.killed = true
	s.disk.mutex.Unlock()
	s.quit()
}

func (s *side) now() *session.Snapshot {
	synctest.Wait()
	return s.last.Load()
}

func (s *side) do(text string) *session.Answer {
	action, err := core.ParseAction(text)
	s.rig.want(err, nil)
	defer synctest.Wait()
	return s.Act(action)
}

func (s *side) offer(kind session.OfferKind) *session.Answer {
	return s.Offer(session.Offer{Kind: kind, From: s.now().Remote.Seat})
}

func (s *side) reply(accept bool) *session.Answer { return s.Reply(s.now().Offer, accept) }

// agree has one side offer, and the other accept.
func (r *rig) agree(from, to *side, kind session.OfferKind) {
	r.t.Helper()
	r.want(from.offer(kind).Wait(), nil)
	r.want(to.reply(true).Wait(), nil)
}

// moves has each action, of a list divided by spaces, made by the side whose turn it is.
func (r *rig) moves(actions string) {
	r.t.Helper()
	for text := range strings.FieldsSeq(actions) {
		actor := r.guest
		if r.host.now().LocalToAct() {
			actor = r.host
		}
		r.want(actor.do(text).Wait(), nil)
	}
}

func (r *rig) want(got, want error) {
	r.t.Helper()
	if !errors.Is(got, want) {
		r.t.Fatalf("got %v, want %v", got, want)
	}
}

func (s *side) wantLine(want string) {
	s.rig.t.Helper()
	var got []string
	for _, step := range s.now().Line {
		got = append(got, step.Action.String())
	}
	if strings.Join(got, " ") != want {
		s.rig.t.Fatalf("the line is %q, want %q", got, want)
	}
}

func (s *side) wantStatus(want session.LinkStatus, why error) {
	s.rig.t.Helper()
	if got := s.now().Remote; got.Status != want || !errors.Is(got.Err, why) {
		s.rig.t.Fatalf("the status is %d (%v), want %d (%v)", got.Status, got.Err, want, why)
	}
}

func (s *side) isDone() bool {
	synctest.Wait()
	select {
	case <-s.link.Done():
		return true
	default:
		return false
	}
}

// wait is long enough for a guest to have dialled again.
func wait() { time.Sleep(time.Minute) }

// library spells out all that the two sides' stored games must have in common.
func (s *side) library() (games []string) {
	synctest.Wait()
	s.disk.mutex.Lock()
	defer s.disk.mutex.Unlock()
	for _, record := range s.disk.games {
		text := fmt.Appendln(nil, session.Public(record.Setup), record.Match, record.Started.UTC(), record.Before, record.Help, record.Spent, record.Note(game.Root).Setup)
		for node := range record.Walk(game.Root) {
			text = fmt.Appendln(text, len(record.Path(node)), record.Action(node), record.Note(node).Left, node == record.End)
		}
		games = append(games, string(text))
	}
	return games
}

func (r *rig) wantEqualLibraries(games int) {
	r.t.Helper()
	if hosts, guests := r.host.library(), r.guest.library(); !slices.Equal(hosts, guests) || len(hosts) != games {
		r.t.Fatalf("want %d equal games, but the host has %d:\n%s\nand the guest has %d:\n%s", games, len(hosts), hosts, len(guests), guests)
	}
}
