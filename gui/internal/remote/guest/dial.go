package guest

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"gomoku/gui/internal/remote/link"
	"gomoku/gui/internal/remote/wire"
)

const (
	// The pause between tries doubles from the first to the longest, since a relay is someone's gift.
	firstPause, longestPause = time.Second, 30 * time.Second
	// steady is how long a connection must have lasted for the next to be tried at once.
	steady = 3 * time.Second
)

// Dial connects to the host. It is tried again and again, unless its error is the host's last word.
type Dial func(context.Context) (wire.Conn, error)

func (g *Guest) redial(join wire.Join) {
	for pause := firstPause; g.linked.Err() == nil; {
		conn, err := g.dial(g.linked)
		lasted := time.Duration(0)
		if err == nil {
			lasted, err = g.converse(conn, join)
		}
		g.work.Call(func() { g.lose(err) })
		if lasted >= steady {
			pause = firstPause
			continue
		}
		select {
		case <-g.linked.Done():
		case <-time.After(pause + rand.N(pause/4)):
			pause = min(2*pause, longestPause)
		}
	}
}

// converse returns how long the host's states came, and an error if there is more to say than that the link broke.
func (g *Guest) converse(conn wire.Conn, join wire.Join) (lasted time.Duration, err error) {
	channel := wire.Open(conn, wire.MaxMessage)
	defer channel.Wait()
	talking, hangUp := context.WithCancel(g.linked)
	defer hangUp()
	context.AfterFunc(talking, channel.Close)
	channel.Post(wire.Message{Join: &join})
	g.work.Post(func() { g.knocked = true })
	g.running.Go(func() { g.beat(talking) })
	var first time.Time
	unanswered := time.AfterFunc(2*wire.Silence, hangUp)
	defer unanswered.Stop()
	for talking.Err() == nil {
		m, err := channel.Next()
		if errors.Is(err, wire.ErrVersion) || errors.Is(err, wire.ErrMalformed) {
			return 0, err
		}
		if err != nil {
			break
		}
		if m.State != nil && first.IsZero() {
			first = time.Now()
			unanswered.Stop()
		}
		if !first.IsZero() {
			lasted = time.Since(first)
		}
		g.work.Call(func() { g.hear(channel, m) })
	}
	return lasted, nil
}

func (g *Guest) beat(talking context.Context) {
	for {
		select {
		case <-talking.Done():
			return
		case <-time.After(wire.Heartbeat):
			g.work.Call(g.reportThinking)
		}
	}
}

func (g *Guest) lose(why error) {
	switch g.channel = nil; {
	case g.linked.Err() != nil:
	case wire.IsFinal(why), errors.Is(why, link.ErrRefused), errors.Is(why, link.ErrVersion):
		g.end(nil, why)
	default:
		g.mirror.Lost(why)
	}
}
