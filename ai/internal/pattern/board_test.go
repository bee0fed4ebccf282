package pattern

import (
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gomoku/core"
)

// A fixed seed makes the property tests repeatable; -rapid.seed overrides it.
func init() { _ = flag.Set("rapid.seed", "1") }

var testGrades = func() (byBan [BanAll + 1]*Grades) {
	for ban := range BanAll + 1 {
		byBan[ban] = NewGrades(ban, func(s [4]Shape, _ Threat) Grade {
			return Grade{Mover: int16(s[3])*7 + int16(s[0]), Waiter: int16(s[2]) - int16(s[1])*3}
		})
	}
	return byBan
}()

// drawPosition crowds its stones into one patch, which may lie at any edge.
func drawPosition(t *rapid.T) *core.Position {
	size := rapid.IntRange(core.MinSize, core.MaxSize).Draw(t, "size")
	line := rapid.IntRange(core.MinLine, min(size, core.MaxLine)).Draw(t, "line")
	colors := rapid.SampledFrom([]core.Color{core.Black, core.White})
	pos := core.NewPosition(core.Rules{Size: size, Line: line}, colors.Draw(t, "first"))
	patch := min(size, line+2)
	corner := rapid.SampledFrom([]int{0, (size - patch) / 2, size - patch})
	left, bottom, major := corner.Draw(t, "left"), corner.Draw(t, "bottom"), colors.Draw(t, "major")
	contents := rapid.SampledFrom([]core.Color{core.Empty, major, core.Empty, major, core.Empty, major.Other()})
	for i := range patch * patch {
		pos.Board.Set(core.Point{X: left + i%patch, Y: bottom + i/patch}, contents.Draw(t, "stone"))
	}
	return &pos
}

func load(pos *core.Position) *Board {
	b := new(Board)
	b.Load(pos, [2]*Grades{testGrades[BanOf(pos.Rules, Black)], testGrades[BanOf(pos.Rules, White)]})
	return b
}

// shapeByCore follows the definitions, down to the threes, on core's board.
func shapeByCore(pos *core.Position, p core.Point, d core.Direction, c core.Color, stones int) Shape {
	if pos.Board.RunThrough(p, d, c).Length >= pos.Rules.Line {
		return Line
	}
	var next [ShapeCount]int
	for i := 1 - pos.Rules.Line; i < pos.Rules.Line && stones > 0; i++ {
		if q := p.Step(d, i); i != 0 && pos.Board.Free(q) {
			pos.Board.Set(q, c)
			next[shapeByCore(pos, p, d, c, stones-1)]++
			pos.Board.Set(q, core.Empty)
		}
	}
	switch {
	case next[Line] > 0:
		return min(ClosedFour+Shape(next[Line]-1), OpenFour)
	case next[OpenFour] > 0:
		return min(OpenThree+Shape(next[OpenFour]-1), WideThree)
	case next[ClosedFour] > 0:
		return ClosedThree
	default:
		return NoRoom
	}
}

func TestShapesAgreeWithCore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pos := drawPosition(t)
		b := load(pos)
		near := b.Near()
		for cell := range near.All() {
			for _, c := range []core.Color{core.Black, core.White} {
				p := cell.Point()
				if five := b.Grade(cell, SideOf(c)).Threat == Five; five != pos.Wins(p, c) {
					t.Fatalf("%v on %v wins: %v, but core disagrees", c, p, five)
				}
				for i, d := range core.Directions() {
					got, want := b.Code(cell, SideOf(c)).Shape(i), shapeByCore(pos, p, d, c, 2)
					if got != want && max(got, want) >= ClosedThree {
						t.Fatalf("%v on %v along %v: shape %d, want %d", c, p, d, got, want)
					}
				}
			}
		}
	})
}

func TestMakeAndUnmakeAgreeWithLoad(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		line := []core.Position{*drawPosition(t)}
		b := load(&line[0])
		for range 30 {
			pos, near := line[len(line)-1], b.Near()
			cells := slices.Collect(near.All())
			switch step := rapid.IntRange(0, 5).Draw(t, "step"); {
			case step == 4 && len(line) > 1:
				b.Unmake()
				line = line[:len(line)-1]
			case step == 5 || len(cells) == 0:
				b.Pass()
				pos.ToMove = pos.ToMove.Other()
				line = append(line, pos)
			default:
				cell := rapid.SampledFrom(cells).Draw(t, "cell")
				b.Make(cell)
				pos.Board.Set(cell.Point(), pos.ToMove)
				pos.ToMove = pos.ToMove.Other()
				line = append(line, pos)
			}
			want := load(&line[len(line)-1])
			if b.state != want.state || b.lines != want.lines || b.empty != want.empty {
				t.Fatalf("got %+v\nwant %+v", b.state, want.state)
			}
			for cell := range b.empty.All() {
				if b.codes[cell] != want.codes[cell] {
					t.Fatalf("%v: codes %x, want %x", cell.Point(), b.codes[cell], want.codes[cell])
				}
			}
		}
	})
}

func TestQueriesAgreeWithPlayingTheStone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := load(drawPosition(t))
		us, them, near := b.ToMove(), b.ToMove().Other(), b.Near()
		for c := range near.All() {
			theirs, ours := b.Grade(c, them).Threat, b.Grade(c, us).Threat
			spoilers, supports := b.Spoilers(c, them), b.Supports(c, us)
			others := *b.Linked(c)
			others.Keep(&b.empty)
			others.Remove(c)
			for other := range others.All() {
				b.Make(other)
				spoils, supported := b.Grade(c, them).Threat < theirs, b.Grade(c, us).Threat
				b.Unmake()
				switch {
				case (theirs == FourThree || theirs == Unstoppable) && spoils != spoilers.Has(other):
					t.Fatalf("%v spoils %v: %v", other.Point(), c.Point(), spoils)
				case ours < Four && supported >= Four != supports.Has(other):
					t.Fatalf("%v lifts %v to %d", other.Point(), c.Point(), supported)
				case ours >= Four && ours <= FourThree && supported == Five != (b.Completion(c, us) == other):
					t.Fatalf("%v completes %v to %d", other.Point(), c.Point(), supported)
				}
			}
		}
	})
}

func TestShapesFollowTheWinPredicate(t *testing.T) {
	under := func(v core.Variant) rule { return ruleOf(core.Rules{Line: 5, Variant: v}) }
	exact, unblocked, renju := under(core.Standard), under(core.Caro), under(core.Renju)
	freestyle := ruleOf(core.Gomoku(15))
	for _, test := range []struct {
		rule rule
		line string // the new stone goes in the middle
		want Shape
	}{
		{freestyle, "...XX*XXX..", Line},
		{exact, "...XX*XXX..", NoRoom},
		{renju, "...XX*XXX..", Overline},
		{renju, "..X.X*X.X..", SplitFours},
		{freestyle, "X.XXX*.....", OpenFour},
		{exact, "X.XXX*.....", ClosedFour},
		{exact, "..OXX*XXO..", Line},
		{unblocked, "..OXX*XXO..", NoRoom},
		{unblocked, "###XX*XXO..", Line},
		{unblocked, "O.XXX*.....", ClosedFour},
		{freestyle, ".....*X....", WidestTwo},
		{freestyle, "....O*X....", ClosedTwo},
		{freestyle, ".....*.....", OpenOne},
	} {
		var window uint64
		for i, mark := range test.line {
			window |= uint64(max(0, slices.Index([]rune(".XO#"), mark))) << (middle - 10 + 2*i)
		}
		if got := newShapeTable(test.rule).at(window).of(Black).Shape(0); got != test.want {
			t.Errorf("%s: shape %d, want %d", test.line, got, test.want)
		}
	}
}

func BenchmarkMakeUnmake(b *testing.B) {
	pos := core.NewPosition(core.Gomoku(15), core.Black)
	for i := range 20 {
		pos.Board.Set(core.Point{X: 4 + i*3%7, Y: 4 + i*i%8}, core.Black+core.Color(i%2))
	}
	board := load(&pos)
	near := board.Near()
	cells := slices.Collect(near.All())
	for i := 0; b.Loop(); i++ {
		board.Make(cells[i%len(cells)])
		board.Unmake()
	}
}

func BenchmarkLargestTables(b *testing.B) {
	for b.Loop() {
		newShapeTable(ruleOf(core.Rules{Line: core.MaxLine}))
		NewGrades(NoBan, func([4]Shape, Threat) Grade { return Grade{} })
	}
}
