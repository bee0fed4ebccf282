package guest_test

import (
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
	"gomoku/gui/internal/remote/guest"
	"gomoku/gui/internal/remote/wire"
)

const blackWins = "h8 a1 h9 a3 h10 a5 h11 a7 h12"

func TestASwap2GameWithClocksAndItsRematch(t *testing.T) {
	setup := timedGame()
	setup.Opening = opening.Swap2
	play(t, setup, func(r *rig) {
		r.moves("h8 a1 h9 swap a3 h10 a5 h11 a7 h12")
		r.agree(r.guest, r.host, session.Rematch)
		r.moves("c3")
		for _, s := range r.sides {
			now := s.now()
			if now.Score() != (game.Score{Wins: [2]int{1, 0}}) || now.Record.Players[core.SeatA].Name != "Bo" || !now.HelpBarred() {
				r.t.Errorf("the rematch has %+v and %+v", now.Score(), now.Record.Setup)
			}
			if players, seat := now.Record.Players, now.Remote.Seat; players[seat].Remote || !players[seat.Other()].Remote {
				r.t.Errorf("seat %d is local among %+v", seat, players)
			}
		}
		r.wantEqualLibraries(2)
	})
}

func TestProfilesStayOnTheirSideAndAHandicapFollowsItsPlayer(t *testing.T) {
	setup := timedGame()
	setup.Handicap = game.Handicap{Seat: core.SeatB, Stones: 2, Time: time.Hour}
	hosts, guests := setup, setup
	hosts.Owner, hosts.Players[core.SeatA].Profile = "ann", "ann"
	guests.Owner, guests.Players[core.SeatB].Profile = "bo", "bo"
	invite(t, hosts, func(r *rig) {
		r.guest = r.join(guests, false)
		r.moves("a1")
		r.agree(r.host, r.guest, session.Draw)
		r.agree(r.host, r.guest, session.Rematch)
		for s, id := range map[*side]game.ProfileID{r.host: "ann", r.guest: "bo"} {
			now := s.now()
			if record, seat := now.Record, now.Remote.Seat; record.Owner != id || record.Players[seat].Profile != id || record.Players[seat.Other()].Profile != "" {
				r.t.Errorf("%s has %+v", id, record.Setup)
			}
			if now.Left(core.SeatA, time.Now()) != time.Hour || now.State.Board.At(setup.Rules.Centre()) != core.Black {
				r.t.Errorf("%s has lost the handicap", id)
			}
		}
	})
}

func TestNobodyActsForTheOtherSeat(t *testing.T) {
	invite(t, timedGame(), func(r *rig) {
		r.host.wantStatus(session.Waiting, nil)
		r.want(r.host.do("h8").Wait(), session.ErrNotJoined)
		r.guest = r.join(r.setup, false)
		r.want(r.guest.do("h8").Wait(), session.ErrRemoteSeat)
		r.moves("h8 h9 h10")
		r.want(r.host.do("a1").Wait(), session.ErrRemoteSeat)
		r.want(r.guest.do("h8").Wait(), core.ErrOccupied)
		r.agree(r.host, r.guest, session.AllowHelp) // which ends the match's own refusals
		for _, s := range r.sides {
			now := s.now()
			other := now.Remote.Seat.Other()
			r.want(s.Act(core.Action{Kind: core.Resign, Seat: other}).Wait(), session.ErrRemoteSeat)
			r.want(s.Act(core.Action{Kind: core.Timeout, Seat: other}).Wait(), core.ErrNotAllowed)
			r.want(s.do("draw").Wait(), core.ErrNotAllowed)
			r.want(s.Offer(session.Offer{Kind: session.Draw, From: other}).Wait(), session.ErrRemoteSeat)
			for _, answer := range []*session.Answer{
				s.Undo(), s.UndoRound(), s.Redo(), s.PlayOn(now, game.Root), s.Pause(true), s.SetPlayers([2]game.Player{}),
				s.SetRule(now, game.Root, core.Renju), s.SetDetails(now, game.Root, game.Details{Result: game.Drawn}),
				s.SetClocks(now, [2]time.Duration{1, 1}), s.Edit(now, game.Root, nil), s.Rematch(), s.NewGame(plainGame()),
				s.Open(game.New(plainGame())), s.Resume(game.New(plainGame())), s.StartFrom(game.New(plainGame())),
			} {
				r.want(answer.Wait(), session.ErrRemoteGame)
			}
			if now.CanUndo || now.HelpBarred() {
				r.t.Errorf("undo: %v, help barred: %v", now.CanUndo, now.HelpBarred())
			}
		}
		r.want(r.host.offer(session.Draw).Wait(), nil)
		r.want(r.host.reply(true).Wait(), session.ErrRemoteSeat)
		r.guest.wantLine("h8 h9 h10")
	})
}

func TestOffers(t *testing.T) {
	play(t, plainGame(), func(r *rig) {
		r.want(r.guest.offer(session.TakeBack).Wait(), session.ErrNothingToUndo)
		r.moves("h8 h9 h10")
		r.want(r.guest.offer(session.Rematch).Wait(), core.ErrNotAllowed)
		r.want(r.guest.offer(session.Draw).Wait(), nil)
		r.want(r.host.offer(session.TakeBack).Wait(), session.ErrOfferWaits)
		r.want(r.host.reply(false).Wait(), nil)
		if now := r.guest.now(); now.Cause != session.Declined || now.Offer != nil || now.CanOffer(session.Draw) || !now.CanOffer(session.TakeBack) {
			r.t.Errorf("after a refusal: %+v", now)
		}
		r.want(r.guest.offer(session.Draw).Wait(), session.ErrAskedAlready)
		r.agree(r.guest, r.host, session.TakeBack)
		r.guest.wantLine("h8")
		r.agree(r.host, r.guest, session.TakeBack)
		r.moves("g7")
		r.want(r.host.offer(session.Draw).Wait(), nil)
		r.want(r.guest.offer(session.Draw).Wait(), nil)
		r.guest.wantLine("g7 draw")
		r.want(r.guest.offer(session.TakeBack).Wait(), core.ErrGameOver)
		r.wantEqualLibraries(1)
	})
}

func TestHelpNeedsBothAndEndsWithTheGame(t *testing.T) {
	play(t, plainGame(), func(r *rig) {
		barred := func(want bool) {
			r.t.Helper()
			if r.host.now().HelpBarred() != want || r.guest.now().HelpBarred() != want {
				r.t.Fatalf("help should be barred on both sides: %v", want)
			}
		}
		r.want(r.guest.offer(session.AllowHelp).Wait(), nil)
		barred(true)
		r.want(r.host.reply(true).Wait(), nil)
		barred(false)
		r.moves(blackWins)
		r.agree(r.host, r.guest, session.Rematch)
		barred(true)
	})
}

func TestPhrasesReachEveryoneButNotTooOften(t *testing.T) {
	play(t, plainGame(), func(r *rig) {
		watcher := r.join(r.setup, true)
		r.want(r.guest.Say(session.GoodLuck).Wait(), nil)
		r.want(r.guest.Say(session.Oops).Wait(), session.ErrTooSoon)
		r.want(r.host.Say("free text").Wait(), core.ErrNotAllowed)
		r.want(watcher.Say(session.Hello).Wait(), session.ErrWatching)
		for _, s := range r.sides {
			if said := s.now().Remote.Said; said != (session.Remark{Seat: core.SeatB, Phrase: session.GoodLuck}) || s.remarks.Load() != 1 {
				r.t.Errorf("heard %v, %d times", said, s.remarks.Load())
			}
		}
	})
}

func TestAWatcherFollowsAndCannotAct(t *testing.T) {
	play(t, plainGame(), func(r *rig) {
		r.moves("h8")
		watcher := r.join(r.setup, true)
		r.moves("h9")
		r.want(watcher.do("a1").Wait(), session.ErrWatching)
		r.want(watcher.offer(session.Draw).Wait(), session.ErrWatching)
		wait()
		if watcher.wantLine("h8 h9"); r.guest.now().Remote.Watchers != 1 || watcher.now().InPlay {
			r.t.Errorf("%d watch", r.guest.now().Remote.Watchers)
		}
		watcher.link.Leave()
		wait()
		if r.host.wantStatus(session.Connected, nil); r.host.now().Remote.Watchers != 0 || !watcher.isDone() {
			r.t.Error("the watcher has not left")
		}
	})
}

func TestTheFirstToJoinKeepsTheSeat(t *testing.T) {
	play(t, plainGame(), func(r *rig) {
		r.guest.kill()
		r.host.kill()
		r.host.start()
		r.join(r.setup, false).wantStatus(session.Ended, wire.ErrUsed)
		r.guest.start()
		r.guest.wantStatus(session.Connected, nil)
	})
}

func TestAWithdrawnInvitation(t *testing.T) {
	invite(t, plainGame(), func(r *rig) {
		if r.host.link.Leave(); !r.host.isDone() {
			r.t.Error("the host waits for nobody")
		}
		r.join(r.setup, false).wantStatus(session.Ended, wire.ErrWithdrawn)
	})
}

func TestAnotherGameThanTheOneAgreedIsRefused(t *testing.T) {
	invite(t, timedGame(), func(r *rig) { r.join(plainGame(), false).wantStatus(session.Ended, guest.ErrOtherGame) })
}

func TestLeavingIsToldEvenToSomeoneWhoIsAway(t *testing.T) {
	for _, hostLeaves := range []bool{true, false} {
		play(t, plainGame(), func(r *rig) {
			leaver, other := r.guest, r.host
			if hostLeaves {
				leaver, other = other, leaver
			}
			r.moves("h8 h9")
			r.guest.route.unplug()
			leaver.Act(core.Action{Kind: core.Resign, Seat: leaver.now().Remote.Seat})
			leaver.link.Leave()
			if wait(); leaver.isDone() {
				r.t.Error("done before the other side knows")
			}
			r.guest.route.plug()
			wait()
			leaver.wantStatus(session.Ended, session.ErrLeftHere)
			other.wantStatus(session.Ended, wire.ErrLeft)
			if !leaver.isDone() || !other.isDone() || !other.now().State.Result.Over() {
				r.t.Error("the game has not ended")
			}
			r.wantEqualLibraries(1)
			r.want(other.Undo().Wait(), nil) // an ordinary record
		})
	}
}

func TestAnUnfinishedGameWithoutItsLinkIsNotLive(t *testing.T) {
	play(t, timedGame(), func(r *rig) {
		r.moves("h8 h9")
		r.guest.link.Leave()
		stored := r.host.library()
		for _, reopen := range []bool{false, true} {
			if reopen {
				r.want(r.host.Resume(r.host.disk.games[0].Clone()).Wait(), nil)
			}
			time.Sleep(time.Hour)
			if now := r.host.now(); !now.Idle || now.InPlay || now.Ticking || now.Linked() || now.HelpBarred() || len(now.Line) != 2 {
				r.t.Fatalf("it looks live: %+v", now)
			}
			r.want(r.host.do("a1").Wait(), session.ErrNoLink)
			r.want(r.host.do("resign B").Wait(), session.ErrNoLink)
			r.want(r.host.Offer(session.Offer{Kind: session.Draw}).Wait(), session.ErrNoLink)
		}
		now := r.host.now()
		r.want(r.host.PlayOn(now, now.Record.End).Wait(), nil)
		r.want(r.host.do("a1").Wait(), nil)
		if games := r.host.library(); len(games) != 2 || games[0] != stored[0] || r.host.now().Record.HasRemoteSeat() {
			r.t.Errorf("playing on should make a local copy: %s", games)
		}
	})
}
