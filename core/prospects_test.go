package core_test

import (
	"math/rand/v2"
	"testing"

	"gomoku/core"
	"gomoku/core/internal/diagram"
)

func TestWhetherAGameCanBeWonFollowsTheRule(t *testing.T) {
	// Each case fills in the top row. Black is to move, and the rest has no line for anyone.
	const rest = `
		O O X X O O X X O
		X X O O X X O O X
		O O X X O O X X O
		X X O O X X O O X
		O O X X O O X X O
		X X O O X X O O X
		O O X X O O X X O
		X X O O X X O O X`
	for _, c := range []struct {
		name, top string
		want      map[core.Variant]bool
	}{
		{"only Black's six", "O X X X . X X O .", map[core.Variant]bool{
			core.Freestyle: true, core.CaroOverline: true, core.Standard: false, core.Renju: false, core.Omok: false, core.Caro: false,
		}},
		{"only White's six", "X O O O . O O X .", map[core.Variant]bool{core.Renju: true, core.Standard: false}},
		{"a five that is shut in", "O X X . X X O . .", map[core.Variant]bool{core.Standard: true, core.Caro: false, core.CaroOverline: false}},
		{"a five at the edge", "X X . X X O O X .", map[core.Variant]bool{core.Caro: true}},
		{"too few turns, unless White passes", "O X X . . X O X O", map[core.Variant]bool{core.Freestyle: false, core.Renju: true}},
		{"just enough turns", "O X X . . X O X .", map[core.Variant]bool{core.Freestyle: true}},
		{"White comes a turn short", "X O O . . O X O .", map[core.Variant]bool{core.Freestyle: false}},
	} {
		for variant, want := range c.want {
			diagram.Each(t, core.Rules{Size: 9, Line: 5, Variant: variant}, c.top+rest, func(t *testing.T, d *diagram.Diagram) {
				if got := d.CanBeWon(); got != want {
					t.Errorf("%s under %v: got %v", c.name, variant, got)
				}
			})
		}
	}
}

// search tries every way on. With force, side must win against any defence; without, anyone may win by any moves.
func search(pos core.Position, side core.Color, force bool) bool {
	if pos.Result.Over() {
		return pos.Result.Ending == core.ByLine && (!force || pos.Result.Winner == side)
	}
	defends := force && pos.ToMove != side
	for p := range pos.Board.Points() {
		if next := pos; next.Play(p) == nil && search(next, side, force) != defends {
			return !defends
		}
	}
	return defends
}

func TestProspectsAgreeWithTryingEveryMove(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	all := []core.Rules{{Size: 4, Line: 3}, {Size: 4, Line: 4}, {Size: 5, Line: 4}, {Size: 6, Line: 6}}
	for _, variant := range []core.Variant{core.Freestyle, core.Standard, core.Renju, core.Omok, core.Caro, core.CaroOverline} {
		all = append(all, core.Rules{Size: 7, Line: 5, Variant: variant})
	}
	dead, safe := 0, 0
	for _, rules := range all {
		for range 150 {
			pos := core.NewPosition(rules, core.Black)
			left := 2 + random.IntN(4)
			for _, i := range random.Perm(rules.Size * rules.Size)[left:] {
				_ = pos.Play(core.Point{X: i % rules.Size, Y: i / rules.Size}) // a refusal leaves one more point
			}
			if pos.Result.Over() || rules.Size*rules.Size-pos.Board.Stones() > 6 {
				continue
			}
			can := pos.CanBeWon()
			if found := search(pos, core.Empty, false); found && !can || rules.Variant == core.Freestyle && found != can {
				t.Fatalf("%+v: can be won: %v, but a search says %v", rules, can, found)
			}
			if !can {
				dead++
			} else if pos.IsSafeDraw() {
				if safe++; search(pos, core.Black, true) || search(pos, core.White, true) {
					t.Fatalf("%+v: a safe draw has a forced win", rules)
				}
			}
		}
	}
	if dead < 100 || safe < 10 {
		t.Errorf("only %d dead positions and %d safe draws were tried", dead, safe)
	}
}
