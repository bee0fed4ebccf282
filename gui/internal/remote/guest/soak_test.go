package guest_test

import (
	"flag"
	"fmt"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
)

var soakGames = flag.Int("soak", 36, "the number of games in TestSoak")

const gamesInSeries = 4

// soakTally counts what the games went through.
type soakTally struct {
	games, actions, takeBacks, cuts, stalls, hostKills, guestKills int
	endings                                                        map[core.Ending]int
}

func TestSoak(t *testing.T) {
	tally := soakTally{endings: map[core.Ending]int{}}
	for seed := range uint64((*soakGames + gamesInSeries - 1) / gamesInSeries) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			dice := newDice(seed)
			invite(t, randomSetup(dice), func(r *rig) {
				r.dice = dice
				soakSeries(r, &tally)
			})
		})
	}
	t.Logf("%+v", tally)
}

func randomSetup(d *dice) game.Setup {
	setup := plainGame()
	variants := []core.Variant{core.Freestyle, core.Standard, core.Renju, core.Renju, core.Omok, core.Caro, core.CaroOverline}
	setup.Rules = core.Rules{Size: 9, Line: 5, Variant: variants[d.below(len(variants))]}
	setup.Rules.FoulsLose = setup.Rules.Variant == core.Renju && d.below(2) == 0
	if d.below(5) == 0 {
		setup.Rules = []core.Rules{core.TicTacToe(), {Size: 4, Line: 4}, core.Gomoku(15)}[d.below(3)]
	}
	fitting := opening.Fitting(setup.Rules)
	setup.Opening = fitting[d.below(len(fitting))]
	setup.Clock = []game.Clock{{}, {}, {Main: 3 * time.Minute, Increment: 2 * time.Second}, {PerMove: 40 * time.Second}}[d.below(4)]
	if d.below(3) == 0 && setup.Opening == opening.None {
		setup.Handicap = game.Handicap{Seat: core.Seat(d.below(2)), Stones: 1, Time: 2 * setup.Clock.Start()}
	}
	return setup
}

func soakSeries(r *rig, tally *soakTally) {
	r.rough.Store(true)
	r.guest = r.join(r.setup, false)
	watcher := r.join(r.setup, true)
	over := func(s *session.Snapshot) bool {
		return number(s).Round == gamesInSeries-1 && s.State.Result.Over()
	}
	for step := 0; !over(r.host.now()); step++ {
		if step > 20_000 {
			r.t.Fatalf("the games are stuck at %v and %v", number(r.host.now()), number(r.guest.now()))
		}
		time.Sleep(r.dice.upTo([]time.Duration{40 * time.Millisecond, 300 * time.Millisecond, 2 * time.Second}[r.dice.below(3)]))
		if r.dice.below(25) == 0 {
			disturb(r, r.sides[r.dice.below(len(r.sides))], tally)
		}
		actAtRandom(r, r.sides[r.dice.below(2)])
		for _, s := range r.sides {
			if remote := s.now().Remote; remote.Status == session.Ended {
				r.t.Fatalf("the link of role %d has ended: %v", remote.Role, remote.Err)
			}
		}
	}
	time.Sleep(3 * time.Minute)
	if number(r.guest.now()) != number(r.host.now()) || watcher.now().State != r.host.now().State || r.guest.now().Remote.Sending != nil {
		r.t.Fatal("the boards differ")
	}
	r.wantEqualLibraries(gamesInSeries)
	for _, record := range r.host.disk.games {
		state, err := record.StateAt(record.End)
		if r.want(err, nil); !state.Result.Over() {
			r.t.Fatal("a game was left unfinished")
		}
		tally.games, tally.actions, tally.takeBacks = tally.games+1, tally.actions+record.Count(), tally.takeBacks+record.Help.TakeBacks
		tally.endings[state.Result.Ending]++
	}
}

func number(s *session.Snapshot) session.Number {
	score := s.Record.Before
	return session.Number{Round: score.Wins[0] + score.Wins[1] + score.Draws, TakeBacks: s.Record.Help.TakeBacks, Actions: len(s.Line)}
}

func disturb(r *rig, s *side, tally *soakTally) {
	way := s.route
	if way == nil {
		way = r.guest.route
	}
	switch r.dice.below(6) {
	case 0:
		tally.cuts++
		way.unplug()
		time.AfterFunc(r.dice.upTo(10*time.Second), way.plug)
	case 1:
		tally.cuts++
		way.each(func(near *end) { _ = near.Close() })
	case 2:
		tally.stalls++
		way.each(func(near *end) { []*end{near, near.other}[r.dice.below(2)].stall(r.dice.upTo(9 * time.Second)) })
	default:
		switch s {
		case r.host:
			tally.hostKills++
		case r.guest:
			tally.guestKills++
		}
		s.kill()
		for range r.dice.below(4) {
			if time.Sleep(r.dice.upTo(3 * time.Second)); s != r.host {
				actAtRandom(r, r.host)
			} else {
				actAtRandom(r, r.guest)
			}
		}
		seen := number(r.guest.shown.Load())
		if s.start(); s == r.host && number(s.now()).Compare(seen) < 0 {
			r.t.Fatalf("the guest has seen %v, and the relaunched host is back at %v", seen, number(s.now()))
		}
	}
}

// actAtRandom never waits for the answer, so faults meet requests on their way.
func actAtRandom(r *rig, s *side) {
	now, luck := s.now(), r.dice.below(200)
	seat := now.Remote.Seat
	switch {
	case now.Offer != nil && now.Offer.From != seat && luck < 150:
		s.Reply(now.Offer, now.Offer.Kind == session.Rematch || luck < 30 || luck < 100 && now.Offer.Kind != session.Draw)
	case now.State.Result.Over():
		if number(now).Round < gamesInSeries-1 {
			s.offer(session.Rematch)
		}
	case luck < 10:
		s.offer([]session.OfferKind{session.Draw, session.TakeBack, session.TakeBack, session.AllowHelp}[r.dice.below(4)])
	case luck == 10 && len(now.Line) > 6:
		s.Act(core.Action{Kind: core.Resign, Seat: seat})
	case luck == 11:
		s.Say(session.Oops)
	case now.LocalToAct():
		s.Act(randomAction(r.dice, now.State))
	}
}

func randomAction(d *dice, state game.State) core.Action {
	others := []core.Action{{Kind: core.Swap}, {Kind: core.Keep}, {Kind: core.Defer}, {Kind: core.Declare, Count: 2}, {Kind: core.Pass}}
	for range 10_000 {
		action := state.Opening.ActionAt(core.Point{X: d.below(state.Rules.Size), Y: d.below(state.Rules.Size)})
		if d.below(20) == 0 {
			action = others[d.below(len(others))]
		}
		if state.Allows(action) == nil {
			return action
		}
	}
	return core.Action{Kind: core.Resign, Seat: state.Actor()}
}
