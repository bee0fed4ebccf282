package core_test

import (
	"slices"
	"testing"

	"gomoku/core"
	"gomoku/core/internal/diagram"
)

// The lower-case stones make Black's threats, and the stars carry them out.
func TestThreats(t *testing.T) {
	const four, three, closed = core.Four, core.OpenThree, core.ClosedThree
	type kinds = []core.ThreatKind
	for _, c := range []struct {
		name    string
		line    int
		want    kinds
		picture string
	}{
		{"straight four", 5, kinds{four}, `. * x x x x * .`},
		{"four at the edge", 5, kinds{four}, `x x x x *`},
		{"four with a gap", 5, kinds{four}, `. . x x x * x . .`},
		{"two fours in a line", 5, kinds{four, four}, `x * x x x * x`},
		{"dead four", 5, nil, `O X X X X O`},
		{"open three", 5, kinds{three}, `. * x x x * .`},
		{"open three near the edge", 5, kinds{three}, `. x x x * .`},
		{"open three with a gap", 5, kinds{three}, `. x x * x .`},
		{"blocked three with a gap", 5, nil, `O X X . X . .`},
		{"closed three", 5, kinds{closed}, `O x x x * * .`},
		{"three with room for just five", 5, kinds{closed}, `O * x x x * O`},
		{"dead three", 5, nil, `O X X X . O`},
		{"two", 5, nil, `. . X X . . .`},
		{"the other colour's three", 5, nil, `. . O O O . .`},
		{"diagonal with no room", 5, nil, `
			. . . .
			. X . .
			. . X .
			. . . X`},
		{"four and three, gravest first", 5, kinds{four, three}, `
			. . . . . .
			. . . . * .
			O x x x x *
			. . x . . .
			. x . . . .
			. . . . . .`},

		{"line of 3: two", 3, kinds{four}, `x * x`},
		{"line of 3: a stone with room", 3, kinds{three}, `
			O O O .
			. x * .
			O O O .`},
		{"line of 4: three", 4, kinds{four}, `O x x x *`},
		{"line of 4: open two", 4, kinds{three}, `. * x x * .`},
		{"line of 4: closed two", 4, kinds{closed}, `x x * *`},
		{"line of 6: five", 6, kinds{four}, `x x * x x x`},
		{"line of 6: open four", 6, kinds{three}, `. x x * x x .`},
		{"line of 6: closed four", 6, kinds{closed}, `O x x x x * *`},
		{"line of 6: three", 6, nil, `. . . X X X . . .`},
	} {
		t.Run(c.name, func(t *testing.T) {
			diagram.Each(t, core.Rules{Size: 11, Line: c.line}, c.picture, func(t *testing.T, d *diagram.Diagram) {
				var got kinds
				var stones, gains []core.Point
				before := d.Position
				for _, threat := range d.Threats(core.Black) {
					got = append(got, threat.Kind)
					stones, gains = append(stones, threat.Stones...), append(gains, threat.Gains...)
				}
				stones, gains = diagram.Sorted(stones), diagram.Sorted(gains)
				if !slices.Equal(got, c.want) || !slices.Equal(stones, d.Marked("x")) || !slices.Equal(gains, d.Marked("*")) {
					t.Errorf("got kinds %v of %v at %v, want %v of %v at %v", got, stones, gains, c.want, d.Marked("x"), d.Marked("*"))
				}
				if d.Position != before {
					t.Error("looking for threats changed the position")
				}
			})
		})
	}
}
