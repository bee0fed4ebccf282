package core_test

import (
	"slices"
	"testing"

	"gomoku/core"
	"gomoku/core/internal/diagram"
)

// The alarm points at the lower-case stones: the mover's own if it wins first, on a star, or else the opponent's.
func TestWinningComesBeforeBlocking(t *testing.T) {
	const three, four = "\n . . . . . . \n . . . . . . \n . . . . . . \n . O O O . .", "\n . \n . \n O O O O ."
	const alarmingThree, alarmingFour = "\n . \n . \n . \n . o o o . .", "\n . \n . \n o o o o ."
	const doubleFour = `
		O x x x * .
		. . . . x .
		. . . . x .
		. . . . x .
		. . . . O .`
	const forbiddenDoubleFour = `
		O X X X . .
		. . . . X .
		. . . . X .
		. . . . X .
		. . . . O .`
	five := func(variant core.Variant) core.Rules { return core.Rules{Size: 15, Line: 5, Variant: variant} }
	freestyle, renju, tournament := five(core.Freestyle), five(core.Renju), five(core.Renju)
	tournament.FoulsLose = true
	for _, c := range []struct {
		name    string
		rules   core.Rules
		mover   core.Color
		atOnce  bool
		picture string
	}{
		{"five against a four", freestyle, core.Black, true, `. * x x x x * .` + four},
		{"five against a three", renju, core.Black, true, `x x * x x` + three},
		{"open four against a three", freestyle, core.Black, false, `. * x x x * .` + three},
		{"open four against a four", freestyle, core.Black, false, `. . X X X . .` + alarmingFour},
		{"plain four against a three", freestyle, core.Black, false, `O X X X . . .` + alarmingThree},
		{"nothing to answer", freestyle, core.Black, false, `. X X X X .`},
		{"double four", freestyle, core.Black, false, doubleFour + three},
		{"double four in Omok", five(core.Omok), core.Black, false, doubleFour + three},
		{"forbidden double four", renju, core.Black, false, forbiddenDoubleFour + alarmingThree},
		{"double four that would lose", tournament, core.Black, false, forbiddenDoubleFour + alarmingThree},
		{"overline", freestyle, core.Black, true, `x x x * x x` + four},
		{"overline under Standard", five(core.Standard), core.Black, false, `X X X . X X` + alarmingFour},
		{"Black's overline", renju, core.Black, false, `X X X . X X` + alarmingFour},
		{"White's overline", renju, core.White, true, "o o o * o o \n . \n X X X X ."},
		{"Caro's blocked five", five(core.Caro), core.Black, false, `O X X X X . O` + alarmingFour},
		{"four that Caro lets one stone stop", five(core.Caro), core.Black, false, `O . X X X . . O` + alarmingThree},
		{"four whose block is forbidden", renju, core.White, false, `
			. . . . . X
			. . . . . X
			X o o o * .
			. . . . . X
			. . . . . X
			. . . . . X` + "\n . \n . \n . \n . X X X . ."},
		{"line of 3", core.TicTacToe(), core.Black, true, "x x * \n . . . \n O O ."},
		{"line of 4", core.Rules{Size: 9, Line: 4}, core.Black, false, ". * x x * . \n . \n . \n . . O O . ."},
		{"line of 6", core.Rules{Size: 15, Line: 6}, core.Black, false, `. . X X X X . .` + "\n . \n o o o o o ."},
	} {
		t.Run(c.name, func(t *testing.T) {
			diagram.Each(t, c.rules, c.picture, func(t *testing.T, d *diagram.Diagram) {
				d.ToMove = c.mover
				alarm, stars := d.Alarm(core.OpenThree), d.Marked("*")
				var stones []core.Point
				switch {
				case alarm == nil:
				case alarm.Win != nil:
					stones = alarm.Win.Stones
					if !slices.Contains(stars, alarm.Win.Move) || alarm.Win.AtOnce != c.atOnce || alarm.Threats != nil {
						t.Errorf("got %+v and %v, want a win on one of %v", alarm.Win, alarm.Threats, stars)
					}
				default:
					for _, threat := range alarm.Threats {
						stones = append(stones, threat.Stones...)
					}
				}
				if got, want := diagram.Sorted(stones), d.Marked("xo"); !slices.Equal(got, want) {
					t.Errorf("points at %v, want %v", got, want)
				}
			})
		})
	}
}
