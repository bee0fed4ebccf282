package proof_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"gomoku/ai/proof"
	"gomoku/core"
)

func TestDiagrams(t *testing.T) {
	const (
		overline = "OXXX..X.."
		// An open three, but a five that used the left of it would be shut in.
		shutIn = "O.XXX..O"
		// e4 makes a four, a three upwards, and a diagonal three that b1 and h7 leave no room.
		falseThree = `
			.......O.
			....X....
			....XX...
			OXXX.....
			...X.....
			.........
			.O.......`
		falseTrap = `
			........O
			.....X.X.
			.....XX..
			XOOO.....
			.........
			...O.....
			.........`
		// White's four must be blocked on e4, which makes Black's four-three.
		blockWithFour = `
			X........
			.O.......
			..O.X....
			...OX....
			OXXX.....
			.....O...
			......X..
			.........`
	)
	realThrees := falseThree[:len(falseThree)-len(".O.......")] + "........."
	black, white := core.Black, core.White
	tests := []struct {
		name   string
		rules  core.Rules
		toMove core.Color
		kind   proof.Kind
		stones string
		length int // of the main line; 0 for no win
	}{
		{"four-three", rule(core.Freestyle), black, proof.VCF, fourThree, 5},
		{"four-three, standard", rule(core.Standard), black, proof.VCF, fourThree, 5},
		{"four-three, Renju", rule(core.Renju), black, proof.VCF, fourThree, 5},
		{"four-three, Omok", rule(core.Omok), black, proof.VCF, fourThree, 5},
		{"four-three, largest board", core.Gomoku(core.MaxSize), black, proof.VCF, fourThree, 5},
		{"four-three, Caro, blocked from beyond", rule(core.Caro), black, proof.VCF, fourThree, 5},
		{"counter-four", rule(core.Freestyle), black, proof.VCF, counterFour, 0},
		{"block with a four", rule(core.Freestyle), black, proof.VCF, blockWithFour, 5},
		{"double four, Omok", rule(core.Omok), black, proof.VCF, doubleFour, 3},
		{"double four, Renju", rule(core.Renju), black, proof.VCF, doubleFour, 0},
		{"double three is no VCF", rule(core.Freestyle), black, proof.VCF, doubleThree, 0},
		{"double three", rule(core.Freestyle), black, proof.VCT, doubleThree, 5},
		{"false three", rule(core.Renju), black, proof.VCF, falseThree, 5},
		{"real threes", rule(core.Renju), black, proof.VCF, realThrees, 0},
		{"real threes, Omok", rule(core.Omok), black, proof.VCF, realThrees, 0},
		{"trap, Renju", rule(core.Renju), white, proof.VCF, trap, 3},
		{"trap, fouls lose", core.Rules{Size: 15, Line: 5, Variant: core.Renju, FoulsLose: true}, white, proof.VCF, trap, 3},
		{"trap, Omok", rule(core.Omok), white, proof.VCF, trap, 3},
		{"no trap in standard", rule(core.Standard), white, proof.VCF, trap, 0},
		{"no trap on a false three", rule(core.Renju), white, proof.VCF, falseTrap, 0},
		{"overline, freestyle", rule(core.Freestyle), black, proof.VCF, "XXXX.X", 1},
		{"overline, Caro with overlines", rule(core.CaroOverline), black, proof.VCF, "OXXXX.XO", 1},
		{"overline, Caro", rule(core.Caro), black, proof.VCF, "XXXX.X", 0},
		{"overline, standard", rule(core.Standard), black, proof.VCT, overline, 0},
		{"open three, standard", rule(core.Standard), black, proof.VCF, shutIn, 3},
		{"open three, Caro", rule(core.Caro), black, proof.VCF, shutIn, 0},
		{"tic-tac-toe fork", core.TicTacToe(), black, proof.VCF, "... ... XO.", 5},
		{"empty tic-tac-toe", core.TicTacToe(), black, proof.VCT, "", 0},
		{"six in a row", core.Rules{Size: 19, Line: 6}, black, proof.VCF, "..XXXX..", 3},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			for symmetry := range core.Symmetries {
				pos := diagram(test.rules, test.toMove, test.stones, symmetry)
				result, want := proof.Solve(t.Context(), pos, test.kind, proof.Limits{}), proof.Refuted
				if test.length > 0 {
					want = proof.Proven
					requireWin(t, pos, result)
				}
				if result.Verdict != want || len(result.Line) != test.length {
					t.Fatalf("verdict %v by %v, want %v in %d moves", result.Verdict, result.Line, want, test.length)
				}
			}
		})
	}
}

type failer interface{ Fatalf(string, ...any) }

// requireWin has core play the main line.
func requireWin(t failer, pos core.Position, result proof.Result) {
	if err := proof.Check(pos, result.Proof); err != nil {
		t.Fatalf("verdict %v: %v", result.Verdict, err)
	}
	want := core.Result{Ending: core.ByLine, Winner: pos.ToMove}
	for _, p := range result.Line {
		if err := pos.Play(p); err != nil {
			t.Fatalf("line %v: %v", result.Line, err)
		}
	}
	if pos.Result != want {
		t.Fatalf("line %v ends in %+v", result.Line, pos.Result)
	}
}

// expiring is cancelled once it has been asked a number of times.
type expiring struct {
	context.Context
	left int
}

func (e *expiring) Err() error {
	if e.left--; e.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestLimitsGiveUnknown(t *testing.T) {
	// Many threats, too far apart to help each other.
	pos := diagram(core.Rules{Size: 26, Line: 6}, core.Black, strings.Repeat("..XXX......XXX......XXX . . . . . . ", 3), 0)
	for name, test := range map[string]struct {
		ctx    context.Context
		limits proof.Limits
		cause  proof.Cause
	}{
		"cancelled before": {&expiring{t.Context(), 0}, proof.Limits{}, proof.Cancelled},
		"cancelled during": {&expiring{t.Context(), 3}, proof.Limits{}, proof.Cancelled},
		"nodes":            {t.Context(), proof.Limits{Nodes: 500}, proof.OutOfNodes},
		"time":             {t.Context(), proof.Limits{Time: time.Nanosecond}, proof.OutOfTime},
	} {
		if result := proof.Solve(test.ctx, pos, proof.VCT, test.limits); result.Verdict != proof.Unknown || result.Cause != test.cause || result.Proof != nil || result.Nodes > 2000 {
			t.Errorf("%s: %+v", name, result)
		}
	}
}

func TestStoppingAnywhereNeverRefutesAWin(t *testing.T) {
	pos := diagram(rule(core.Standard), core.Black, doubleThree, 0)
	full := proof.Solve(t.Context(), pos, proof.VCT, proof.Limits{})
	requireWin(t, pos, full)
	for nodes := int64(1); nodes < full.Nodes; nodes++ {
		if result := proof.Solve(t.Context(), pos, proof.VCT, proof.Limits{Nodes: nodes}); result.Verdict != proof.Unknown {
			t.Fatalf("%d nodes: %+v", nodes, result)
		}
	}
}

func TestPositionsWithNothingToSolve(t *testing.T) {
	over := diagram(rule(core.Freestyle), core.Black, fourThree, 0)
	over.Result = core.Result{Ending: core.ByResignation, Winner: core.White}
	for pos, want := range map[core.Position]proof.Verdict{
		over: proof.Refuted,
		{}:   proof.Unknown,
		diagram(rule(core.Unjudged), core.Black, fourThree, 0): proof.Unknown,
	} {
		if got := proof.Solve(t.Context(), pos, proof.VCF, proof.Limits{}).Verdict; got != want {
			t.Errorf("%+v: verdict %v, want %v", pos.Rules, got, want)
		}
	}
}
