package guest_test

import (
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/remote/guest"
	"gomoku/gui/internal/remote/referee"
)

// What the two sides had stored when they were killed, with the guest's h9 on its way. Never edit these.
const (
	frozenGame = `"game":{"size":15,"line":5,"rule":"renju","first":"black","clock":[300000,0,0],"names":["Ann","Bo"],"host":0,` +
		`"started":"1999-12-31T23:00:00Z","score":[0,0,0],"actions":["h8"],"left":[[300000,300000]],"joined":true},"since":"1999-12-31T23:00:01Z"`
	frozenHost  = `{"claim":{"owner":"a1","profile":"a1"},"key":"FROZENFROZENFROZENFROZENFR",` + frozenGame + `}`
	frozenGuest = `{"claim":{"profile":"first"},"key":"FROZENFROZENFROZENFROZENFR",` + frozenGame +
		`,"pending":[{"number":[0,0,1],"do":"act","what":"h9","thought":60000}]}`
)

func TestAMemoryWithNoGameIsRefused(t *testing.T) {
	s := session.Start(session.Config{})
	defer s.Close()
	host, joiner := referee.New(referee.Memory{}, nil), guest.New(guest.Memory{}, nil, nil)
	defer host.Close()
	defer joiner.Close()
	if host.Start(s, nil).Wait() == nil || joiner.Start(s, nil).Wait() == nil {
		t.Error("a game has started")
	}
}

func TestVersion1sMemoriesRejoin(t *testing.T) {
	play(t, plainGame(), func(r *rig) {
		r.host.kill()
		r.guest.kill()
		r.host.disk.memory, r.guest.disk.memory = []byte(frozenHost), []byte(frozenGuest)
		r.host.start()
		r.guest.start()
		r.guest.wantStatus(session.Connected, nil)
		r.guest.wantLine("h8 h9")
		r.wantLeft(core.SeatB, 4*time.Minute)
		if hosts, guests := r.host.now().Record, r.guest.now().Record; hosts.Owner != "a1" || guests.Players[core.SeatB].Profile != "first" {
			r.t.Errorf("the games belong to %+v and %+v", hosts.Setup, guests.Setup)
		}
	})
}
