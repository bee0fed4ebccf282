package link

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"sync"
	"time"
)

// The causes for which Dial fails, besides ErrVersion. Only ErrRefused and ErrVersion are final.
var (
	ErrNobody  = errors.New("nobody is there")
	ErrRefused = errors.New("the host does not know this invitation")
	ErrNoRelay = errors.New("the relay cannot be reached")
	ErrBusy    = errors.New("the host has too many connections")
)

const (
	dialLimit = 10 * time.Second
	// headStart lets a direct connection win without the relay hearing of it.
	headStart = 400 * time.Millisecond
	// pairedLimit is how long a host may take to answer. The relay may have paired us with one who is gone.
	pairedLimit = 4 * time.Second
)

// Dial connects to the host of an invitation: directly if that works, and otherwise through its relay.
// The context bounds only the dialling.
func Dial(ctx context.Context, inv Invitation) (Conn, error) {
	conn, err := dial(ctx, inv)
	if err != nil && errors.Is(ctx.Err(), context.Canceled) {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, err
	}
	s := newStream(context.Background(), conn, playerPace())
	go s.run()
	return s, nil
}

func dial(ctx context.Context, inv Invitation) (*tls.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, dialLimit)
	defer cancel()
	hello := greeting{Version: version, Secret: inv.Secret}
	secrets := []Secret{inv.Secret}
	if inv.Seat != "" {
		hello.Seat = inv.Secret.forSeat(inv.Seat)
		secrets = append(secrets, hello.Seat)
	}
	conn, err := race(ctx, inv, secrets)
	if err != nil {
		return nil, err
	}

	stop := context.AfterFunc(ctx, func() { conn.NetConn().Close() })
	answer, err := greet(conn, hello)
	interrupted := !stop()
	if err != nil || interrupted {
		err = fmt.Errorf("%w: %w", ErrNobody, errors.Join(err, ctx.Err()))
	} else {
		err = answer.err()
	}
	if err != nil {
		conn.NetConn().Close()
		return nil, err
	}
	return conn, nil
}

// race tries every way to the host, and keeps the first on which it proves who it is.
func race(ctx context.Context, inv Invitation, secrets []Secret) (*tls.Conn, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var (
		mu     sync.Mutex
		winner *tls.Conn
		cause  = ErrNobody
	)
	finish := func(conn *tls.Conn, err error) {
		mu.Lock()
		defer mu.Unlock()
		switch {
		case errors.Is(err, ErrNoRelay):
			cause = err
		case err != nil:
		case winner == nil:
			winner = conn
			cancel()
		default:
			conn.NetConn().Close()
		}
	}

	var direct, relayed sync.WaitGroup
	for _, secret := range secrets {
		for _, address := range inv.Addresses {
			direct.Go(func() { finish(dialDirect(ctx, address.String(), inv.Fingerprint, secret)) })
		}
	}
	directTurn, endTurn := context.WithTimeout(ctx, headStart)
	defer endTurn()
	for _, secret := range secrets {
		relayed.Go(func() {
			<-directTurn.Done()
			if inv.Relay != "" && ctx.Err() == nil {
				finish(dialRelayed(ctx, inv.Relay, inv.Fingerprint, secret))
			}
		})
	}
	direct.Wait()
	endTurn()
	relayed.Wait()
	if winner == nil {
		return nil, cause
	}
	return winner, nil
}

func dialDirect(ctx context.Context, address string, pinned Fingerprint, secret Secret) (*tls.Conn, error) {
	dialer := net.Dialer{Timeout: connectLimit}
	conn, err := dialer.DialContext(ctx, "tcp", address)
	if err != nil {
		return nil, err
	}
	return secure(ctx, conn, pinned, secret)
}

func dialRelayed(ctx context.Context, relay string, pinned Fingerprint, secret Secret) (*tls.Conn, error) {
	for retry := 100 * time.Millisecond; ; retry = min(2*retry, time.Second) {
		cause := ErrNobody
		conn, err := meet(ctx, relay, secret.relayToken(), guestSide)
		switch {
		case err == nil:
			attempt, cancel := context.WithTimeout(ctx, pairedLimit)
			secured, err := secure(attempt, conn, pinned, secret)
			cancel()
			if err == nil {
				return secured, nil
			}
		case errors.Is(err, errDropped):
			cause = fmt.Errorf("%w: %w", ErrNoRelay, err) // if it never does anything else
		case errors.Is(err, ErrNoRelay):
			return nil, err
		default:
			return nil, ErrNobody
		}
		if !pause(ctx, retry) {
			return nil, cause
		}
	}
}

func secure(ctx context.Context, conn net.Conn, pinned Fingerprint, secret Secret) (*tls.Conn, error) {
	secured := tls.Client(conn, clientConfig(pinned, secret.serverName()))
	if err := secured.HandshakeContext(ctx); err != nil {
		conn.Close()
		return nil, err
	}
	return secured, nil
}
