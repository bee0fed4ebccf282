package guest_test

import (
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/remote/wire"
)

func (r *rig) wantLeft(seat core.Seat, want time.Duration) {
	r.t.Helper()
	for _, s := range r.sides {
		if got := s.now().Left(seat, time.Now()); got != want {
			r.t.Fatalf("role %d shows %v for seat %d, want %v", s.now().Remote.Role, got, seat, want)
		}
	}
}

func TestADeadLinkIsFoundInSecondsAndTheGameGoesOnDaysLater(t *testing.T) {
	play(t, plainGame(), func(r *rig) {
		r.moves("h8")
		r.guest.route.unplug()
		time.Sleep(wire.Silence)
		r.host.wantStatus(session.Away, nil)
		r.guest.wantStatus(session.Away, nil)
		wait()
		r.guest.wantStatus(session.Away, errNobody)
		if r.host.now().Remote.Away != [2]bool{false, true} || r.guest.now().Remote.Away != [2]bool{true, false} {
			r.t.Error("each should say that the other is away")
		}
		sent := r.guest.do("h9")
		r.want(r.guest.do("h10").Wait(), session.ErrOnItsWay)
		if time.Sleep(48 * time.Hour); r.guest.now().Remote.Sending == nil || r.guest.route.dials > 48*120+10 {
			r.t.Errorf("sending %v after %d dials", r.guest.now().Remote.Sending, r.guest.route.dials)
		}
		r.guest.route.plug()
		r.want(sent.Wait(), nil)
		r.host.wantLine("h8 h9")
	})
}

func TestAMoveInFlightOutlivesTheGuestsKill(t *testing.T) {
	for _, arrived := range []bool{true, false} {
		play(t, plainGame(), func(r *rig) {
			r.moves("h8")
			if r.guest.route.each(func(near *end) { near.other.silence() }); !arrived {
				r.guest.route.unplug()
			}
			r.guest.do("h9")
			r.guest.kill()
			r.guest.start()
			r.guest.wantLine("h8 h9")
			r.wantEqualLibraries(1)
		})
	}
}

func TestTheGuestSeesNothingThatTheHostCouldLose(t *testing.T) {
	play(t, plainGame(), func(r *rig) {
		r.moves("h8")
		r.host.diskDelay.Store(int64(time.Second))
		sent := r.guest.do("h9")
		r.guest.wantLine("h8")
		r.host.kill()
		r.host.start()
		r.host.wantLine("h8")
		r.want(sent.Wait(), nil)
		r.host.wantLine("h8 h9")
	})
}

func TestARecordThatIsMissingIsRebuilt(t *testing.T) {
	play(t, timedGame(), func(r *rig) {
		r.moves("h8 h9 h10")
		for _, s := range r.sides {
			s.kill()
			s.disk.games = nil
			s.start()
			s.wantLine("h8 h9 h10")
		}
		r.wantEqualLibraries(1)
	})
}

func TestARematchStartsWhileTheGuestIsAway(t *testing.T) {
	play(t, plainGame(), func(r *rig) {
		r.moves(blackWins)
		r.want(r.guest.offer(session.Rematch).Wait(), nil)
		r.guest.kill()
		r.want(r.host.reply(true).Wait(), nil)
		r.want(r.host.do("resign B").Wait(), nil)
		r.guest.start()
		r.guest.wantLine("resign B")
		r.wantEqualLibraries(2)
	})
}

func TestNoDialogOrHiddenTabStopsAClock(t *testing.T) {
	play(t, timedGame(), func(r *rig) {
		wait()
		for _, s := range r.sides {
			s.Hold(session.Covered|session.Hidden|session.Checking, true)
		}
		r.moves("h8")
		wait()
		r.moves("h9")
		wait()
		r.wantLeft(core.SeatA, 4*time.Minute)
		r.wantLeft(core.SeatB, 4*time.Minute)
		time.Sleep(4 * time.Minute)
		r.guest.wantLine("h8 h9 timeout A")
	})
}

func TestTheGuestsFlagFalls(t *testing.T) {
	play(t, timedGame(), func(r *rig) {
		r.moves("h8")
		time.Sleep(5*time.Minute - time.Millisecond)
		r.guest.wantLine("h8")
		time.Sleep(wire.Heartbeat)
		r.guest.wantLine("h8 timeout B")
		r.wantEqualLibraries(1)
	})
}

func TestNobodyLosesTimeByTheOthersAbsence(t *testing.T) {
	play(t, timedGame(), func(r *rig) {
		r.guest.route.unplug()
		r.moves("h8")
		time.Sleep(time.Hour)
		r.guest.route.plug()
		for len(r.guest.now().Line) == 0 {
			time.Sleep(time.Millisecond)
		}
		r.host.kill()
		time.Sleep(10 * time.Second)
		sent := r.guest.do("h9")
		time.Sleep(time.Hour)
		r.host.start()
		r.want(sent.Wait(), nil)
		if left := r.host.now().Left(core.SeatB, time.Now()); (left - 290*time.Second).Abs() > 2*time.Second {
			r.t.Errorf("the guest has %v after thinking for 10 s", left)
		}
		r.wantLeft(core.SeatA, 5*time.Minute)
	})
}

func TestPullingThePlugBuysNoTime(t *testing.T) {
	play(t, timedGame(), func(r *rig) {
		r.moves("h8")
		r.guest.route.unplug()
		wait()
		r.guest.kill()
		wait()
		r.guest.start()
		r.moves("h9")
		r.wantLeft(core.SeatB, 3*time.Minute)
		r.host.kill()
		wait()
		r.host.start()
		r.want(r.host.do("h10").Wait(), nil)
		wait()
		r.wantLeft(core.SeatA, 4*time.Minute)
		r.guest.kill()
		time.Sleep(time.Hour)
		r.guest.start()
		r.guest.wantLine("h8 h9 h10 timeout B")
	})
}
