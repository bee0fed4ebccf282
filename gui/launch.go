package gui

import (
	"errors"
	"fmt"
	"io"

	"gomoku/gui/internal/instance"
	"gomoku/gui/internal/remote"
	"gomoku/gui/internal/remote/link"
)

// Launch is what the command line asks for.
type Launch struct {
	// Open is a file, an invitation's link, or empty.
	Open string
	// Host, unless it is empty, is the one address at which an invitation listens. Relay is the one that it may use.
	Host, Relay string
	// Output gets that invitation's link.
	Output io.Writer
}

// check refuses what is plainly wrong before a window opens.
func (l Launch) check() error {
	_, err := link.ParseRelay(l.Relay)
	switch {
	case l.Host == "" && l.Relay != "":
		return errors.New("-relay goes with -host")
	case l.Host != "" && l.Open != "":
		return errors.New("-host takes no file or link")
	case l.Host == link.NoAddress && l.Relay == "":
		return link.ErrNoWay
	default:
		return err
	}
}

// claim never hands a host over, whose link must come out of this process.
func (l Launch) claim(dataDir string) (running *instance.Listener, handedOver bool) {
	if l.Host != "" {
		return instance.ClaimAlone(dataDir), false
	}
	return instance.Claim(dataDir, l.Open)
}

// host opens the invitation, if one is asked for. If that fails it sets failure, and closes the window.
func (l Launch) host(w *window, failure *error) {
	if l.Host == "" {
		return
	}
	w.app.Friends.Host(remote.Reach{Address: l.Host, Relay: l.Relay}, func(invitation string, err error) {
		if *failure = err; err != nil {
			w.app.Tasks.Post(w.Close)
			return
		}
		_, _ = fmt.Fprintln(l.Output, invitation) // the window shows it too
	})
}
