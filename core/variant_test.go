package core_test

import (
	"errors"
	"slices"
	"testing"

	"gomoku/core"
	"gomoku/core/internal/diagram"
)

func TestWhichLinesWin(t *testing.T) {
	all := []core.Variant{core.Freestyle, core.Standard, core.Renju, core.Omok, core.Caro, core.CaroOverline}
	for _, c := range []struct {
		picture string
		mover   core.Color
		winsIn  []core.Variant
	}{
		{`. X X * X X .`, core.Black, all},
		{`X X * X X O`, core.Black, all}, // the edge does not block
		{`O . X X * X X O`, core.Black, all},
		{`O X X * X X O`, core.Black, all[:4]},
		{`O X X * X X X O`, core.Black, []core.Variant{core.Freestyle, core.CaroOverline}},
		{`. O O * O O O .`, core.White, []core.Variant{core.Freestyle, core.Renju, core.CaroOverline}},
	} {
		for _, variant := range all {
			diagram.Each(t, under(variant), c.picture, func(t *testing.T, d *diagram.Diagram) {
				p, want := d.Marked("*")[0], slices.Contains(c.winsIn, variant)
				got := d.Wins(p, c.mover)
				d.Board.Set(p, c.mover)
				if void := len(d.VoidRuns(p)) > 0; got != want || void == want {
					t.Errorf("%s in %v: wins %v, void %v", c.picture, variant, got, void)
				}
			})
		}
	}
}

func TestRenjuPasses(t *testing.T) {
	diagram.Each(t, under(core.Renju), `X O * +`, func(t *testing.T, d *diagram.Diagram) {
		if err := d.Pass(); !errors.Is(err, core.ErrNotAllowed) {
			t.Fatalf("a pass as the third move: %v", err)
		}
		if err := errors.Join(d.Play(d.Marked("*")[0]), d.Pass(), d.Play(d.Marked("+")[0]), d.Pass()); err != nil || d.Result.Over() {
			t.Fatalf("passes with a move between: %v, %+v", err, d.Result)
		}
		if err := d.Pass(); err != nil || d.Result != (core.Result{Ending: core.ByPasses}) {
			t.Fatalf("two in a row: %v, %+v", err, d.Result)
		}
	})
}

func TestThreatsFollowTheRule(t *testing.T) {
	for _, c := range []struct {
		variant core.Variant
		picture string
		want    core.ThreatKind // 0 for at most a closed three
	}{
		{core.Standard, `. X X X . X X .`, 0},
		{core.Standard, `X . . X X X . . X`, 0},
		{core.Standard, `X . . X X X . . .`, core.OpenThree},
		{core.Caro, `O X X X X . O`, 0},
		{core.Caro, `O X X X X . .`, core.Four},
		{core.Caro, `O . X X . X . .`, 0}, // a block on the right leaves only a blocked five
		{core.Caro, `. . X X . X . .`, core.OpenThree},
		{core.Renju, `
			. . . X . .
			. . . X . .
			. X X . X .
			. . . X . .
			. . . O . .`, 0}, // the only extension is a double four
	} {
		diagram.Each(t, under(c.variant), c.picture, func(t *testing.T, d *diagram.Diagram) {
			var got core.ThreatKind
			if threats := d.Threats(core.Black); len(threats) > 0 && threats[0].Kind > core.ClosedThree {
				got = threats[0].Kind
			}
			if got != c.want {
				t.Errorf("%s in %v: got %v, want %v", c.picture, c.variant, got, c.want)
			}
		})
	}
}
