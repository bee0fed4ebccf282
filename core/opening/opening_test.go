package opening_test

import (
	"errors"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

func action(t *testing.T, text string) core.Action {
	t.Helper()
	parsed, err := core.ParseAction(strings.ReplaceAll(text, "_", " "))
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

// play returns the state after the actions, and the seats that took them.
func play(t *testing.T, rule opening.Rule, actions string) (game.State, string) {
	t.Helper()
	setup := game.Setup{Rules: core.Rules{Size: 15, Line: 5, Variant: core.Standard}, Opening: rule, First: core.Black}
	if rule >= opening.RIF {
		setup.Rules.Variant = core.Renju
	}
	if err := setup.Validate(); err != nil {
		t.Fatal(err)
	}
	state, seats := game.NewState(setup), []byte{}
	for text := range strings.FieldsSeq(actions) {
		seats = append(seats, 'A'+byte(state.Actor()))
		if err := state.Apply(action(t, text)); err != nil {
			t.Fatalf("%v: %s: %v", rule, text, err)
		}
	}
	return state, string(seats)
}

const tenOffers = "offer_a1 offer_a2 offer_a3 offer_a4 offer_a5 offer_a6 offer_a7 offer_a8 offer_a9 offer_a10"

func TestWhoDoesWhat(t *testing.T) {
	for _, c := range []struct {
		rule           opening.Rule
		actions, seats string
		black          core.Seat
	}{
		{opening.Pro, "h8 a1 k8", "ABA", core.SeatA},
		{opening.LongPro, "h8 a1 h12", "ABA", core.SeatA},
		{opening.Swap, "a1 b1 c1 swap", "AAAB", core.SeatB},
		{opening.Swap2, "a1 b1 c1 keep", "AAAB", core.SeatA},
		{opening.Swap2, "a1 b1 c1 defer d1 e1 swap", "AAABBBA", core.SeatB},
		{opening.SwapFirst, "b2 swap", "AB", core.SeatB},
		{opening.RIF, "h8 h9 j10 swap a1 offer_b1 offer_c1 pick_c1 d1", "AAABABBAA", core.SeatB},
		{opening.Yamaguchi, "h8 i9 f6 declare_1 keep a1 offer_b1 pick_b1 d1", "AAAABBABB", core.SeatA},
		{opening.Soosorv8, "h8 i9 f6 swap a2 declare_2 swap offer_b1 offer_c1 pick_b1 d1", "AAABAABAABB", core.SeatA},
		{opening.Taraguchi10, "h8 swap h9 keep j10 swap k11 swap l12 swap a1", "ABABBABABAB", core.SeatA},
		{opening.Taraguchi10, "h8 keep h9 keep j10 keep k11 defer " + tenOffers + " pick_a7 b1", "ABBAABBAAAAAAAAAAABB", core.SeatA},
	} {
		last := strings.LastIndex(c.actions, " ")
		before, _ := play(t, c.rule, c.actions[:last])
		state, seats := play(t, c.rule, c.actions)
		if seats != c.seats || state.SeatOf(core.Black) != c.black || !before.Opening.Active() || state.Opening.Active() {
			t.Errorf("%v %s: seats %s, Black is %v, active %v", c.rule, c.actions, seats, state.SeatOf(core.Black), state.Opening.Active())
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		rule            opening.Rule
		before, refused string
		want            error
	}{
		{opening.Pro, "", "h9", opening.ErrOutsideArea},
		{opening.Pro, "h8 a1", "j10", opening.ErrOutsideArea},
		{opening.LongPro, "h8 a1", "k5", opening.ErrOutsideArea},
		{opening.Swap, "a1 b1 c1", "defer", core.ErrNotAllowed},
		{opening.Swap2, "a1 b1 c1", "d1", core.ErrNotAllowed},
		{opening.Swap2, "a1 b1 c1 keep", "swap", core.ErrNotAllowed},
		{opening.RIF, "h8", "h10", opening.ErrOutsideArea},
		{opening.RIF, "h8 h9", "h11", opening.ErrOutsideArea},
		{opening.RIF, "h8 h9 j10 keep", "pass", core.ErrNotAllowed},
		{opening.RIF, "h8 h9 j10 keep a1", "b1", core.ErrNotAllowed},
		{opening.RIF, "h8 h9 j10 keep a1", "offer_h8", core.ErrOccupied},
		{opening.RIF, "h8 h9 j10 keep a1 offer_b1", "offer_b1", opening.ErrOffered},
		{opening.RIF, "h8 h9 j10 keep a1 offer_b1 offer_c1", "pick_d1", opening.ErrNotOffered},
		{opening.RIF, "h8 h9 j10 keep a1 offer_b1 offer_c1 pick_c1", "pass", core.ErrNotAllowed},
		{opening.Yamaguchi, "h8 h9 j10", "declare_0", opening.ErrCount},
		{opening.Soosorv8, "h8 h9 j10 keep a1", "declare_9", opening.ErrCount},
		{opening.Taraguchi10, "h8 keep h9 keep j10 keep", "l8", opening.ErrOutsideArea},
		{opening.Taraguchi10, "h8 keep h9 keep j10 keep k8 keep", "m8", opening.ErrOutsideArea},
	} {
		state, _ := play(t, c.rule, c.before)
		before := state
		if err := state.Apply(action(t, c.refused)); !errors.Is(err, c.want) || state != before {
			t.Errorf("%v %s then %s: got %v, want %v", c.rule, c.before, c.refused, err, c.want)
		}
	}
}

func TestSymmetricalOffers(t *testing.T) {
	for _, c := range []struct {
		before, offer string
		twin          bool
	}{
		{"h8 h9 h10 keep h7 offer_g8", "offer_i8", true},
		{"h8 h9 h10 keep h7 offer_g8", "offer_g9", false}, // the colours are not symmetrical
		{"h8 h9 i9 keep i8 offer_g7", "offer_j10", true},  // about the stones' own centre
		{"h8 h9 i9 keep i8 offer_g7", "offer_j7", false},
		{"h8 h9 j10 keep a1 offer_g8", "offer_i8", false},
	} {
		state, _ := play(t, opening.RIF, c.before)
		var twin *opening.TwinError
		if err := state.Apply(action(t, c.offer)); errors.As(err, &twin) != c.twin || !c.twin && err != nil {
			t.Errorf("%s then %s: %v", c.before, c.offer, err)
		}
	}
}

func TestEveryLegalStartHasOneOf26Names(t *testing.T) {
	rules := core.Gomoku(15)
	board, seen := core.NewBoard(15), map[opening.Named]bool{}
	for second := range board.Points() {
		for third := range board.Points() {
			legal := opening.Area{Within: 3, Outside: 1}.Contains(second, rules) &&
				opening.Area{Within: 5, Outside: 1}.Contains(third, rules) && second != third
			name, ok := opening.Recognise(rules, [3]core.Point{rules.Centre(), second, third})
			if ok != legal {
				t.Fatalf("%v %v: named %v", second, third, ok)
			}
			if ok {
				seen[name] = true
			}
		}
	}
	if len(seen) != 26 {
		t.Errorf("%d names", len(seen))
	}
	for want, moves := range map[string][2]string{"D1": {"h9", "h10"}, "D4": {"h9", "i9"}, "D13": {"h9", "j6"}, "I7": {"i9", "i7"}, "I13": {"i9", "f6"}} {
		for symmetry := range core.Symmetries {
			turn := func(text string) core.Point { return symmetry.Apply(action(t, text).Point, 15) }
			if name, _ := opening.Recognise(rules, [3]core.Point{rules.Centre(), turn(moves[0]), turn(moves[1])}); name.String() != want {
				t.Errorf("%v is %v, want %s", moves, name, want)
			}
		}
	}
}
