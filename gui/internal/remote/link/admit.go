package link

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"time"
)

var errCrowded = errors.New("too many handshakes")

// sortOut sends a new connection to TLS or to the page, by its first byte.
func (l *Listener) sortOut(conn net.Conn) {
	const tlsHandshake = 0x16
	stop := context.AfterFunc(l.open, func() { conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(handshakeLimit))
	var first [1]byte
	_, err := io.ReadFull(conn, first[:])
	stop()
	whole := &rewound{Conn: conn, reader: io.MultiReader(bytes.NewReader(first[:]), conn)}
	switch {
	case err != nil:
		l.strangers.Leave(conn)
		conn.Close()
	case first[0] == tlsHandshake:
		l.admit(whole, conn, &l.strangers)
	default:
		_ = conn.SetDeadline(time.Time{})
		l.browsers.offer(whole)
		l.strangers.Leave(conn)
	}
}

// rewound is a connection whose first bytes can be read again.
type rewound struct {
	net.Conn
	reader io.Reader
}

func (r *rewound) Read(p []byte) (int, error) { return r.reader.Read(p) }

// admit serves a connection to its end, if it shows a secret. Until then its socket waits in a lobby.
func (l *Listener) admit(conn, socket net.Conn, lobby *Lobby) {
	defer conn.Close()
	stop := context.AfterFunc(l.open, func() { conn.Close() })
	defer stop()
	_ = conn.SetDeadline(time.Now().Add(handshakeLimit))

	secured := tls.Server(conn, &tls.Config{
		MinVersion:             tls.VersionTLS13,
		Certificates:           []tls.Certificate{l.certificate},
		SessionTicketsDisabled: true,
		GetConfigForClient: func(hello *tls.ClientHelloInfo) (*tls.Config, error) {
			handshakes := l.strangeHandshakes
			if d := l.findDoor(func(d *door) bool { return d.serverName == hello.ServerName }); d != nil {
				lobby.Leave(socket)
				lobby, handshakes = &d.lobby, d.handshakes
				lobby.Enter(socket)
			}
			allowed := handshakes.Allow()
			if !allowed {
				return nil, errCrowded
			}
			return nil, nil
		},
	})
	hello, err := readGreeting(secured)
	lobby.Leave(socket)
	if err != nil {
		return
	}
	d, answer := l.judge(hello)
	if answer == welcome {
		defer d.free()
	}
	_, err = secured.Write([]byte{byte(answer)})
	if err != nil || answer != welcome {
		return
	}

	stop() // from here on the stream hangs up, in good order
	s := newStream(l.open, secured, d.pace())
	l.running.Go(func() { _ = l.yield(s, d.role, s.open.Done()) })
	s.run()
}

// judge takes a place at the door that it returns with a welcome.
func (l *Listener) judge(hello greeting) (*door, verdict) {
	if hello.Version != version {
		return nil, wrongVersion
	}
	d := l.findDoor(func(d *door) bool { return d.secret.Equal(hello.Secret) })
	if d == nil {
		return nil, wrongSecret
	}
	if seat := l.findDoor(func(d *door) bool { return d.secret.Equal(hello.Seat) }); seat != nil && seat.role == d.role {
		d = seat
	}
	placed := d.take()
	if !placed {
		return nil, tooMany
	}
	return d, welcome
}
