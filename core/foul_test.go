package core_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/internal/diagram"
)

func under(variant core.Variant) core.Rules { return core.Rules{Size: 15, Line: 5, Variant: variant} }

// In these pictures Black plays *.
var foulCases = []struct {
	name, picture string
	renju, omok   core.FoulKind
}{
	{"overline", `X X X * X X .`, core.Overline, 0},
	{"double four across two lines", `
		. . . . X
		. . . . X
		. . . . X
		O X X X *`, core.DoubleFour, 0},
	{"double four X.XXX.X", `X . X * X . X`, core.DoubleFour, 0},
	{"double four XX.XX.XX", `X X . * X . X X`, core.DoubleFour, 0},
	{"double four XXX.X.XXX", `X X X . * . X X X`, core.DoubleFour, 0},
	{"a straight four is one four", `. X X * X . .`, 0, 0},
	{"a four that completes only to an overline is none", `X X . X * X . X`, 0, 0},
	{"double three", `
		. . . . X . .
		. . . . X . .
		. . X X * . .
		. . . . . . .
		. . . . . . .`, core.DoubleThree, core.DoubleThree},
	{"double three with gaps", `
		. . . . X . .
		. . . . . . .
		. . . . X . .
		. X X . * . .
		. . . . . . .`, core.DoubleThree, core.DoubleThree},
	{"four and three", `
		. . . . X . .
		. . . . X . .
		O X X X * . .
		. . . . . . .
		. . . . . . .`, 0, 0},
	{"four and two threes", `
		. . . . X . X
		. . . . X X .
		O X X X * . .
		. . . . . . .
		. . . . . . .`, core.DoubleThree, core.DoubleThree},
	{"a five overrides an overline", `
		. . . . X
		. . . . X
		. . . . X
		X X X X *
		. . . . X
		. . . . X`, 0, 0},
	{"a three with no room between White's stones", `
		. . . . X . .
		. . . . X . .
		O . X X * . O
		. . . . . . .
		. . . . . . .`, 0, 0},
	{"a three against the edge", `
		. . . . X . .
		. . . . X . .
		. . X X * . .`, 0, 0},
	{"a three whose ends would make overlines", `
		. . . . . X . . . .
		. . . . . X . . . .
		X . . X X * . . X .
		. . . . . . . . . .
		. . . . . . . . . .`, 0, 0},
	{"a three whose one extension is a double four, which Omok allows", `
		. . . X . . .
		. . . X . . .
		. . . X X . .
		. X X . * . .
		. . . O X . .
		. . . . . . .
		. . . . . . .`, 0, core.DoubleThree},
}

func TestFouls(t *testing.T) {
	for _, c := range foulCases {
		for variant, want := range map[core.Variant]core.FoulKind{core.Renju: c.renju, core.Omok: c.omok, core.Standard: 0} {
			t.Run(c.name+" in "+variant.String(), func(t *testing.T) {
				diagram.Each(t, under(variant), c.picture, func(t *testing.T, d *diagram.Diagram) {
					p := d.Marked("*")[0]
					foul, _ := d.Foul(p, core.Black)
					if err := d.Check(p); foul.Kind != want || errors.Is(err, core.ErrForbidden) != (want != 0) {
						t.Fatalf("got %v and %v, want %v", foul.Kind, err, want)
					}
					for _, line := range foul.Lines {
						if !slices.Contains(line, p) {
							t.Errorf("the line %v lacks the point", line)
						}
					}
				})
			})
		}
	}
}

func TestOnlyOmokRestrictsWhite(t *testing.T) {
	for variant, want := range map[core.Variant]bool{core.Renju: false, core.Omok: true} {
		diagram.Each(t, under(variant), `
			. . . . O . .
			. . . . O . .
			. . O O * . .
			. . . . . . .
			. . . . . . .`, func(t *testing.T, d *diagram.Diagram) {
			if got := d.IsForbidden(d.Marked("*")[0], core.White); got != want {
				t.Errorf("%v: got %v", variant, got)
			}
		})
	}
}

func TestATournamentFoulIsPlayedAndLoses(t *testing.T) {
	rules := under(core.Renju)
	rules.FoulsLose = true
	diagram.Each(t, rules, `x x x * x x .`, func(t *testing.T, d *diagram.Diagram) {
		p := d.Marked("*")[0]
		if err := d.Play(p); err != nil || d.Result != (core.Result{Ending: core.ByFoul, Winner: core.White}) {
			t.Fatalf("got %v, %+v", err, d.Result)
		}
		if foul, _ := d.Foul(p, core.Black); !slices.Equal(diagram.Sorted(foul.Lines[0]), d.Marked("x*")) {
			t.Errorf("the played foul is %+v", foul)
		}
	})
}

func TestPublishedForbiddenPoints(t *testing.T) {
	dir := os.Getenv("GOMOKU_TESTDATA")
	if dir == "" {
		t.Skip("GOMOKU_TESTDATA is not set")
	}
	table, err := os.ReadFile(filepath.Join(dir, "positions", "forbidden.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.TrimSpace(string(table)), "\n")[1:]
	for _, row := range rows {
		fields := strings.Split(row, "\t")
		for symmetry := range core.Symmetries {
			points := func(names string) (list []core.Point) {
				for name := range strings.FieldsSeq(names) {
					p, err := core.ParsePoint(name)
					if err != nil {
						t.Fatal(err)
					}
					list = append(list, symmetry.Apply(p, 15))
				}
				return diagram.Sorted(list)
			}
			pos := core.NewPosition(under(core.Renju), core.Black)
			for c, names := range map[core.Color]string{core.Black: fields[1], core.White: fields[2]} {
				for _, p := range points(names) {
					pos.Board.Set(p, c)
				}
			}
			if got, want := pos.Forbidden(core.Black), points(fields[3]); !slices.Equal(got, want) {
				t.Errorf("%s under symmetry %d: got %v, want %v", fields[0], symmetry, got, want)
			}
		}
	}
	t.Logf("%d positions", len(rows))
}
