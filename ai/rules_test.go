package ai

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"gomoku/ai/internal/book"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
)

// playOut lets two levels take turns until done, and returns what they did.
func playOut(t *testing.T, setup game.Setup, levels [2]Level, seed uint64, done func(*game.State) bool) (game.State, string) {
	t.Helper()
	return takeTurns(t, setup, [2]session.Player{NewPlayer(levels[0], seed), NewPlayer(levels[1], ^seed)}, done)
}

func takeTurns(t *testing.T, setup game.Setup, players [2]session.Player, done func(*game.State) bool) (game.State, string) {
	t.Helper()
	state, actions := game.NewState(setup), []byte{}
	for !done(&state) {
		action, err := players[state.Actor()].Act(t.Context(), session.Turn{State: state, Think: time.Millisecond})
		if err := errors.Join(err, state.Apply(action)); err != nil {
			t.Fatalf("%+v, after %s: %v: %v", setup, actions, action, err)
		}
		actions = append(actions, action.String()+" "...)
	}
	return state, string(actions)
}

func TestEveryLevelPlaysEveryRuleAndOpeningFromEitherSeat(t *testing.T) {
	seed := uint64(0)
	for _, variant := range []core.Variant{core.Freestyle, core.Standard, core.Renju, core.Omok, core.Caro, core.CaroOverline} {
		rules := core.Rules{Size: 9, Line: 5, Variant: variant, FoulsLose: variant == core.Renju}
		for _, rule := range opening.Fitting(rules) {
			for _, levels := range [][2]Level{{1, 2}, {3, MaxLevel}, {5, 1}} {
				seed++
				setup := game.Setup{Rules: rules, Opening: rule, First: core.Black}
				if state, actions := playOut(t, setup, levels, seed, func(s *game.State) bool { return s.Result.Over() }); state.Result.Ending == core.ByFoul {
					t.Errorf("levels %v fouled: %s", levels, actions)
				}
			}
		}
	}
}

func TestOpeningsVary(t *testing.T) {
	setup := game.Setup{Rules: core.Rules{Size: 15, Line: 5, Variant: core.Standard}, Opening: opening.Swap2, First: core.Black}
	laid := map[string]bool{}
	for seed := range uint64(6) {
		_, actions := playOut(t, setup, [2]Level{3, 3}, seed, func(s *game.State) bool { return s.Moves == 3 })
		laid[actions] = true
	}
	if len(laid) < 6 {
		t.Errorf("openings: %v", laid)
	}
}

func turnAfter(t *testing.T, variant core.Variant, rule opening.Rule, actions ...string) session.Turn {
	t.Helper()
	state := game.NewState(game.Setup{Rules: core.Rules{Size: 15, Line: 5, Variant: variant}, Opening: rule, First: core.Black})
	for _, text := range actions {
		action, err := core.ParseAction(text)
		if err := errors.Join(err, state.Apply(action)); err != nil {
			t.Fatal(err)
		}
	}
	return session.Turn{State: state}
}

func TestEvenLevel1ChoosesSensiblyInAnOpening(t *testing.T) {
	for want, turn := range map[string]session.Turn{
		"swap":    turnAfter(t, core.Standard, opening.Swap2, "h8", "a1", "h9"),
		"keep":    turnAfter(t, core.Standard, opening.Swap2, "a1", "h8", "o15"),
		"pick a1": turnAfter(t, core.Renju, opening.RIF, "h8", "h9", "i9", "keep", "g7", "offer i8", "offer a1"),
	} {
		if got, err := NewPlayer(1, 1).Act(t.Context(), turn); err != nil || got.String() != want {
			t.Errorf("got %v, %v; want %s", got, err, want)
		}
	}
}

func TestADrawIsAcceptedOnlyByAComputerThatIsNotBetter(t *testing.T) {
	judge := NewPlayer(5, 1).(session.DrawJudge)
	if judge.AcceptsDraw(t.Context(), turnAfter(t, core.Freestyle, opening.None, "a1", "h8", "a15", "h9")) {
		t.Error("accepted while winning")
	}
	if !judge.AcceptsDraw(t.Context(), turnAfter(t, core.Freestyle, opening.None, "h8", "a1", "h9", "a15", "h10", "o1")) {
		t.Error("declined while losing")
	}
}

func TestRenjuOpeningsVaryAndAreNeverTheLostOnes(t *testing.T) {
	rules := core.Rules{Size: 15, Line: 5, Variant: core.Renju}
	for _, rule := range opening.Fitting(rules)[1:] {
		laid := map[string]bool{}
		for seed := range uint64(20) {
			player, state := NewPlayer(1, seed), game.NewState(game.Setup{Rules: rules, Opening: rule, First: core.Black})
			var moves [3]core.Point
			for state.Moves < len(moves) {
				action, err := player.Act(t.Context(), session.Turn{State: state})
				moves[state.Moves] = action.Point
				if err := errors.Join(err, state.Apply(action)); err != nil {
					t.Fatal(err)
				}
			}
			named, _ := opening.Recognise(rules, moves)
			laid[named.String()] = true
		}
		if len(laid) < 7 || laid["D13"] || laid["I13"] {
			t.Errorf("%v: %v", rule, laid)
		}
	}
}

func TestWhiteIsTakenInAnOpeningThatBlackLoses(t *testing.T) {
	for _, moves := range [][]string{{"h8", "i9", "f6"}, {"h8", "g8", "j10"}} {
		if got, err := NewPlayer(1, 1).Act(t.Context(), turnAfter(t, core.Renju, opening.RIF, moves...)); err != nil || got.Kind != core.Keep {
			t.Errorf("%v: got %v, %v", moves, got, err)
		}
	}
}

func TestAStrongLevelSteersTaraguchiToAnEvenFifthMove(t *testing.T) {
	laid := map[core.Key]bool{}
	for seed := range uint64(20) {
		turn := turnAfter(t, core.Renju, opening.Taraguchi10, "h8", "keep", []string{"h9", "g7"}[seed%2], "keep")
		for player := NewPlayer(exacting, seed); turn.State.Moves < 4; {
			action, err := player.Act(t.Context(), turn)
			if err := errors.Join(err, turn.State.Apply(action)); err != nil {
				t.Fatal(err)
			}
		}
		if len(book.BuiltIn().TowardsEven(&turn.State.Position, 5)) == 0 {
			t.Errorf("seed %d: no even fifth move", seed)
		}
		key, _ := turn.State.Key()
		laid[key] = true
	}
	if len(laid) < 3 {
		t.Errorf("only %d openings", len(laid))
	}
}

func TestAStrongLevelOffersTenFifthsOnlyIfTheyBeatAnEvenGame(t *testing.T) {
	for third, wantsTen := range map[string]bool{"h6": false, "i7": true} {
		turn := turnAfter(t, core.Renju, opening.Taraguchi10, "h8", "keep", "h9", "keep", third, "keep", "g7")
		if got, err := NewPlayer(exacting, 1).Act(t.Context(), turn); err != nil || (got.Kind == core.Defer) != wantsTen {
			t.Errorf("after %s: got %v, %v", third, got, err)
		}
	}
}

func TestAStrongLevelLaysSwap2FromTheBookAndAddsNoStonesToIt(t *testing.T) {
	for _, variant := range []core.Variant{core.Freestyle, core.Standard} {
		setup, laid := game.Setup{Rules: core.Rules{Size: 15, Line: 5, Variant: variant}, Opening: opening.Swap2, First: core.Black}, map[core.Key]bool{}
		for seed := range uint64(20) {
			state, actions := playOut(t, setup, [2]Level{exacting, exacting}, seed, func(s *game.State) bool { return len(s.Opening.Ahead()) == 0 || s.Moves > 3 })
			if state.Moves != 3 || len(book.BuiltIn().Moves(&state.Position)) == 0 {
				t.Errorf("%v: %s", variant, actions)
			}
			key, _ := state.Key()
			laid[key] = true
		}
		if len(laid) < 6 {
			t.Errorf("%v: only %d positions", variant, len(laid))
		}
	}
}

func TestAStrongLevelOffersNoFifthMoveThatOnlyLooksLevel(t *testing.T) {
	turn := turnAfter(t, core.Renju, opening.RIF, "h8", "h9", "i6", "keep", "i10")
	for player := NewPlayer(exacting, 1); turn.State.Opening.Stage().Task == opening.Offer; {
		action, err := player.Act(t.Context(), turn)
		if err := errors.Join(err, turn.State.Apply(action)); err != nil {
			t.Fatal(err)
		}
	}
	// A search of all the fifths together puts k8 second, and it loses.
	if got := fmt.Sprint(turn.State.Opening.Offers()); got != "[i7 g8]" {
		t.Errorf("offered %s", got)
	}
}
