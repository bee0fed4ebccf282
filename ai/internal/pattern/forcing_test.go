package pattern

import (
	"math/rand/v2"
	"testing"

	"gomoku/core"
)

var variants = []core.Variant{core.Freestyle, core.Standard, core.Renju, core.Omok, core.Caro, core.CaroOverline}

func scattered(random *rand.Rand, rules core.Rules, black, white int) *core.Position {
	pos := core.NewPosition(rules, core.Black+core.Color(random.IntN(2)))
	for i := range black + white {
		c := core.Black
		if i >= black {
			c = core.White
		}
		pos.Board.Set(core.Point{X: random.IntN(rules.Size), Y: random.IntN(rules.Size)}, c)
	}
	return &pos
}

func TestWinsAndFoulsAgreeWithCore(t *testing.T) {
	random, fouls := rand.New(rand.NewPCG(1, 1)), 0
	for i := range 6000 {
		pos := scattered(random, core.Rules{Size: 11, Line: 5, Variant: variants[i%len(variants)]}, 20+i%25, i%23)
		b := load(pos)
		for c := range b.empty.All() {
			for side := range White + 1 {
				wins, forbidden := b.Grade(c, side).Threat == Five, b.Forbidden(c, side)
				if wins != pos.Wins(c.Point(), side.Color()) || forbidden != pos.IsForbidden(c.Point(), side.Color()) {
					t.Fatalf("%v on %v: wins %v, forbidden %v in %+v", side.Color(), c.Point(), wins, forbidden, pos)
				}
				if forbidden {
					fouls++
				}
			}
		}
	}
	if fouls < 1000 {
		t.Errorf("only %d fouls were compared", fouls)
	}
}

// winsWithin plays QuickWin's moves against every reply.
func winsWithin(b *Board, moves int) bool {
	move, length := b.QuickWin()
	if length == 0 || length > moves || b.Forbidden(move, b.side) {
		return false
	}
	if length == 1 {
		return true
	}
	b.Make(move)
	defer b.Unmake()
	return b.Count(b.side, Five) == 0 && allLose(b, b.Empty(), length-1)
}

func allLose(b *Board, cells Set, moves int) bool {
	for c := range cells.All() {
		if b.Forbidden(c, b.side) {
			continue
		}
		b.Make(c)
		lost := winsWithin(b, moves-1)
		b.Unmake()
		if !lost {
			return false
		}
	}
	return true
}

func TestWhatIsNotSearchedHoldsWhenPlayedOut(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, variant := range variants {
		checked := map[int]int{} // by the length of the forced result
		for range 3000 {
			pos := scattered(random, core.Rules{Size: 8, Line: 5, Variant: variant}, 13, 13)
			b := load(pos)
			defences, losesIn := b.Defences()
			others := b.Empty()
			others.Drop(&defences)
			switch _, length := b.QuickWin(); {
			case length > 0:
				checked[length]++
				if !winsWithin(b, length) {
					t.Fatalf("no win in %d: %+v", length, pos)
				}
			case losesIn > 0:
				checked[losesIn]++
				if !allLose(b, others, losesIn) {
					t.Fatalf("a defence is left out: %+v", pos)
				}
			}
		}
		if min(checked[1], checked[2], checked[3], checked[4]) < 25 {
			t.Errorf("%v: too few cases: %v", variant, checked)
		}
	}
}
