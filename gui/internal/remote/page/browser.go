package page

import (
	"context"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/time/rate"

	"gomoku/core/session"
	"gomoku/gui/internal/remote/page/internal/scene"
	"gomoku/gui/internal/remote/wire"
)

// note is what the page sends, at least once a second.
type note struct {
	// These are in the first one. A player who has not agreed to join sends no Join.
	Secret string     `json:"secret"`
	Join   *wire.Join `json:"join"`

	// Languages are the reader's, best first.
	Languages []string `json:"languages"`
	// Thought is the milliseconds for which the page has shown the position At.
	At      string `json:"at"`
	Thought uint32 `json:"thought"`
	scene.Wish
}

// update is what the page is sent. An empty one is a heartbeat.
type update struct {
	View *scene.View `json:"view,omitempty"`
	// Refused says that the page's request came to nothing.
	Refused bool  `json:"refused,omitempty"`
	Said    *said `json:"said,omitempty"`
}

type said struct {
	Card int    `json:"card"`
	Text string `json:"text"`
}

func (n note) thinking(at session.Number) wire.Message {
	return wire.Message{Thinking: &wire.Thinking{Number: at, Thought: time.Duration(n.Thought) * time.Millisecond}}
}

// browser is the WebSocket of one page. It ends when the page is silent, as on a locked phone.
type browser struct {
	socket *websocket.Conn
	notes  chan note // closed at the end
	open   context.Context
	cut    context.CancelFunc
}

func openBrowser(ctx context.Context, socket *websocket.Conn) *browser {
	const maxNote = 2 << 10
	socket.SetReadLimit(maxNote)
	b := &browser{socket: socket, notes: make(chan note)}
	b.open, b.cut = context.WithCancel(ctx)
	go b.read()
	return b
}

func (b *browser) read() {
	defer close(b.notes)
	for pace := rate.NewLimiter(20, 100); pace.Wait(b.open) == nil; {
		var n note
		ctx, cancel := context.WithTimeout(b.open, wire.Silence)
		err := wsjson.Read(ctx, b.socket, &n)
		cancel()
		if err != nil {
			return
		}
		b.notes <- n
	}
}

func (b *browser) send(u update) {
	ctx, cancel := context.WithTimeout(b.open, wire.Silence)
	defer cancel()
	if err := wsjson.Write(ctx, b.socket, u); err != nil {
		b.cut()
	}
}

// awaitEnd lets a page that has its final view hang up. Doing so first could lose that view.
func (b *browser) awaitEnd() {
	defer time.AfterFunc(parting, b.cut).Stop()
	for range b.notes {
		continue
	}
}

func (b *browser) close() {
	b.cut()
	_ = b.socket.CloseNow() // it may be closed already
	b.awaitEnd()
}
