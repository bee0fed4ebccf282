package link

import (
	"golang.org/x/time/rate"
)

// How many may be connected at once by each door.
const (
	maxPlayers  = 8 // the guest, and others who look at the invitation
	maxWatchers = 32
	maxSeated   = 8 // one, and those of its dropped connections that have not timed out
)

// door is the way in for the holders of one secret. Each has its own limits, so a crowd at one does not block another.
type door struct {
	role       Role
	secret     Secret
	serverName string
	lobby      Lobby
	handshakes *rate.Limiter
	places     chan struct{}
}

func newDoor(role Role, secret Secret, places int) *door {
	return &door{
		role: role, secret: secret, serverName: secret.serverName(),
		lobby:      Lobby{Size: 64},
		handshakes: rate.NewLimiter(50, 500),
		places:     make(chan struct{}, places),
	}
}

// take takes a place if one is free.
func (d *door) take() bool {
	select {
	case d.places <- struct{}{}:
		return true
	default:
		return false
	}
}

func (d *door) free() { <-d.places }

func (d *door) pace() *rate.Limiter {
	if d.role == Watcher {
		return watcherPace()
	}
	return playerPace()
}
