package guest_test

import (
	"bytes"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/remote/referee"
	"gomoku/gui/internal/remote/wire"
)

// caller says what a test likes to a real referee.
type caller struct {
	*end
	rig *rig
}

func (r *rig) call(watcher bool) caller {
	near, far := pipe(func() time.Duration { return 0 })
	go r.referee.Load().Serve(far, watcher)
	return caller{near, r}
}

func (c caller) say(m wire.Message) caller {
	data, _ := wire.Encode(m)
	_ = c.Send(data)
	synctest.Wait()
	return c
}

func (c caller) joinAs(name string) caller {
	return c.say(wire.Message{Join: &wire.Join{Key: wire.NewKey(), Name: name}})
}

// hear returns the next message that is wanted.
func (c caller) hear(wanted func(wire.Message) bool) wire.Message {
	c.rig.t.Helper()
	for {
		data, err := c.Receive()
		c.rig.want(err, nil)
		m, err := wire.Decode(data, wire.MaxMessage)
		if c.rig.want(err, nil); wanted(m) {
			return m
		}
	}
}

func (c caller) ask(request session.Request) error {
	c.rig.t.Helper()
	return c.say(wire.Message{Request: &wire.Request{Request: request}}).hear(func(m wire.Message) bool { return m.Answer != nil }).Answer.Err
}

func (c caller) farewell() error {
	c.rig.t.Helper()
	return c.hear(func(m wire.Message) bool { return m.Farewell != nil }).Farewell
}

func acting(actions int, text string) session.Request {
	action, _ := core.ParseAction(text)
	return session.Request{Number: session.Number{Actions: actions}, Kind: session.Acting, Action: action}
}

func TestAPreviewTakesNoSeat(t *testing.T) {
	invite(t, timedGame(), func(r *rig) {
		state := r.call(false).say(wire.Message{Preview: true}).hear(func(m wire.Message) bool { return m.State != nil }).State
		if state.Setup.Players[state.Host].Name != "Ann" || state.Setup.Clock != r.setup.Clock {
			r.t.Errorf("the preview is %+v", state)
		}
		r.host.wantStatus(session.Waiting, nil)
		r.join(r.setup, false).wantStatus(session.Connected, nil)
		r.want(r.call(false).say(wire.Message{Preview: true}).farewell(), wire.ErrUsed)
	})
}

func TestTheRefereeJudgesAllThatAGuestSends(t *testing.T) {
	invite(t, timedGame(), func(r *rig) {
		c := r.call(false).joinAs(" Bo\n\u202e\x1b" + strings.Repeat("b", 100))
		if name := r.host.now().Record.Players[core.SeatB].Name; name != "Bo "+strings.Repeat("b", wire.MaxName-3) {
			r.t.Errorf("the name is %q", name)
		}
		r.want(c.ask(acting(0, "h8")), session.ErrRemoteSeat)
		r.want(r.host.do("h8").Wait(), nil)
		r.want(c.ask(acting(0, "h9")), session.ErrStale)
		r.want(c.ask(acting(1, "resign A")), session.ErrRemoteSeat)
		for _, text := range []string{"h8", "z26", "pass", "swap", "draw", "timeout A"} {
			r.want(c.ask(acting(1, text)), core.ErrNotAllowed)
		}
		draw := session.Request{Number: session.Number{Actions: 1}, Kind: session.Accepting, Offer: session.Draw}
		r.want(c.ask(draw), session.ErrStale)
		r.want(c.ask(session.Request{Number: draw.Number, Kind: session.Offering, Offer: session.Draw}), nil)
		r.want(c.ask(draw), session.ErrStale)
		watcher := r.call(true).joinAs("Bo")
		r.want(watcher.ask(acting(1, "h9")), session.ErrWatching)
		watcher.say(wire.Message{Remark: &wire.Remark{Phrase: session.Oops}}).say(wire.Message{Farewell: wire.ErrLeft})
		r.host.wantLine("h8")
		if r.host.wantStatus(session.Connected, nil); r.host.remarks.Load() != 0 {
			r.t.Error("a watcher was heard")
		}
	})
}

func TestAGuestThatDeniesItsThinkingStillLosesOnTime(t *testing.T) {
	invite(t, timedGame(), func(r *rig) {
		c := r.call(false).joinAs("Bo")
		r.want(r.host.do("h8").Wait(), nil)
		for range 5*60 + 10 {
			time.Sleep(time.Second)
			c.say(wire.Message{Thinking: &wire.Thinking{Number: session.Number{Actions: 1}}})
			for len(c.inbox) > 0 {
				<-c.inbox
			}
		}
		r.host.wantLine("h8 timeout B")
	})
}

func TestAGuestOfAnotherVersion(t *testing.T) {
	invite(t, plainGame(), func(r *rig) {
		c := r.call(false)
		r.want(c.Send([]byte(`{"v":2,"join":7}`)), nil)
		r.want(c.farewell(), wire.ErrVersion)
		r.host.wantStatus(session.Waiting, nil)
	})
}

func TestWatchersAreBounded(t *testing.T) {
	play(t, plainGame(), func(r *rig) {
		for range referee.MaxWatchers {
			r.call(true).joinAs("")
		}
		r.want(r.call(true).joinAs("").farewell(), wire.ErrFull)
	})
}

func TestSilentDeafAndFloodingPeersDoNotDelayTheGame(t *testing.T) {
	play(t, plainGame(), func(r *rig) {
		var strangers []caller
		for i := range 100 {
			strangers = append(strangers, r.call(i%2 == 0))
		}
		for _, junk := range [][]byte{[]byte("junk"), bytes.Repeat([]byte(" "), 1<<20), []byte(`{"v":1,"farewell":"left"}`)} {
			r.want(r.call(false).Send(junk), nil)
		}
		flooder := r.call(true).joinAs("")
		flood, _ := wire.Encode(wire.Message{Request: &wire.Request{Request: acting(0, "a1")}})
		go func() {
			for flooder.Send(flood) == nil {
				continue
			}
		}()
		defer flooder.Close()
		r.guest.quit()
		start := time.Now()
		r.guest.start()
		r.guest.wantStatus(session.Connected, nil)
		if r.moves(blackWins); time.Since(start) > 0 {
			r.t.Errorf("the game took %v", time.Since(start))
		}
		r.wantEqualLibraries(1)
		wait()
		for _, c := range append(strangers, flooder) {
			select {
			case <-c.other.closed:
			default:
				r.t.Fatal("a connection is still open")
			}
		}
	})
}
