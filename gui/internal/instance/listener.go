package instance

import (
	"errors"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
)

// Listener receives the files of later launches. A nil Listener receives none, and may be served and closed.
type Listener struct {
	close  func()
	closed atomic.Bool

	turn  sync.Mutex // held while a file is received or opened
	open  func(file string)
	early []string // what came before Serve
}

// listen takes over lock, and returns nil if no socket can be made.
func listen(socket string, lock *flock.Flock) *Listener {
	_ = os.Remove(socket) // left by a killed app; if it stays, listening fails
	incoming, err := byShortName(socket, func(address string) (*net.UnixListener, error) {
		return net.ListenUnix("unix", &net.UnixAddr{Net: "unix", Name: address})
	})
	if err != nil {
		_ = lock.Close()
		return nil
	}
	incoming.SetUnlinkOnClose(false) // its address may be gone by then
	l := &Listener{}
	l.close = sync.OnceFunc(func() {
		l.closed.Store(true)
		_ = incoming.Close()
		_ = os.Remove(socket)
		_ = lock.Close()
	})
	go l.accept(incoming)
	return l
}

// Serve has open called on another goroutine for each launch, one at a time and those that came earlier first.
// The file is an absolute path, or empty for a bare launch. A launch is told that its file is taken when open
// returns. So open should wait until the UI thread has it: then a launch beside a frozen window runs by itself.
func (l *Listener) Serve(open func(file string)) {
	if l == nil {
		return
	}
	go func() {
		l.turn.Lock()
		defer l.turn.Unlock()
		for _, file := range l.early {
			if !l.closed.Load() {
				open(file)
			}
		}
		l.open, l.early = open, nil
	}()
}

// Close removes the socket and leaves the folder to the next launch. Call it as soon as no more files can be opened.
// It does not wait for a call of open, whose launch then starts an app of its own.
func (l *Listener) Close() {
	if l != nil {
		l.close()
	}
}

func (l *Listener) accept(incoming net.Listener) {
	for {
		conn, err := incoming.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil: // out of file handles, for now
			time.Sleep(retryPause)
		default:
			l.answer(conn)
		}
	}
}

func (l *Listener) answer(conn net.Conn) {
	defer conn.Close()
	l.turn.Lock()
	defer l.turn.Unlock()
	file, err := askForPath(conn)
	switch {
	case err != nil || l.closed.Load():
		return
	case l.open == nil:
		l.early = append(l.early, file)
	default:
		l.open(file)
	}
	if !l.closed.Load() {
		_, _ = conn.Write([]byte{taken}) // the launch may have given up
	}
}
