package core_test

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"gomoku/core"
	"gomoku/core/internal/diagram"
)

func TestTicTacToeHas255168Games(t *testing.T) {
	games := map[core.Result]int{}
	var playOut func(core.Position)
	playOut = func(pos core.Position) {
		if pos.Result.Over() {
			games[pos.Result]++
			return
		}
		for p := range pos.Board.Points() {
			if next := pos; pos.Board.Free(p) && next.Play(p) == nil {
				playOut(next)
			}
		}
	}
	playOut(core.NewPosition(core.TicTacToe(), core.Black))
	want := map[core.Result]int{
		{Ending: core.ByLine, Winner: core.Black}: 131_184,
		{Ending: core.ByLine, Winner: core.White}: 77_904,
		{Ending: core.ByFullBoard}:                255_168 - 131_184 - 77_904,
	}
	if !maps.Equal(games, want) {
		t.Errorf("counted %v, want %v", games, want)
	}
}

// Black plays the star. The lower-case stones are the rest of the winning lines.
func TestAMoveIsJudged(t *testing.T) {
	win, draw, open := core.Result{Ending: core.ByLine, Winner: core.Black}, core.Result{Ending: core.ByFullBoard}, core.Result{}
	for _, c := range []struct {
		name    string
		rules   core.Rules
		want    core.Result
		picture string
	}{
		{"five along the edge", core.Gomoku(15), win, `x x x x *`},
		{"five on the largest board", core.Gomoku(26), win, `x * x x x`},
		{"five between two enemies", core.Gomoku(9), win, `O x x * x x O`},
		{"an overline", core.Gomoku(15), win, `x x x * x x . X`},
		{"four", core.Gomoku(15), open, `X X X * . X`},
		{"a line through an enemy", core.Gomoku(15), open, `X X O X * X`},
		{"the other colour's four", core.Gomoku(15), open, `O O O O *`},
		{"five where six are needed", core.Rules{Size: 9, Line: 6}, open, `X X X X *`},
		{"six where six are needed", core.Rules{Size: 6, Line: 6}, win, `x x x x x *`},
		{"a diagonal and a column at once", core.Gomoku(5), win, `
			. . x . x
			. . x x .
			X X * X O
			. x x . .
			x . x . .`},
		{"no line wraps round the edge", core.Gomoku(26), open, `
			X X . . . . . . . . . . . . . . . . . . . . . . . .
			. . . . . . . . . . . . . . . . . . . . . . . X X *`},
		{"a win that fills the board", core.TicTacToe(), win, `
			x O X
			O x O
			O X *`},
		{"a full board", core.TicTacToe(), draw, `
			X O X
			X O O
			O X *`},
		{"an unjudged line on a full board", core.Rules{Size: 3, Line: 3, Variant: core.Unjudged}, open, `
			X O X
			O X O
			O X *`},
	} {
		t.Run(c.name, func(t *testing.T) {
			diagram.Each(t, c.rules, c.picture, func(t *testing.T, d *diagram.Diagram) {
				move := d.Marked("*")[0]
				if err := d.Play(move); err != nil || d.Result != c.want || d.ToMove != core.White {
					t.Fatalf("got %+v with %v to move (%v), want %+v", d.Result, d.ToMove, err, c.want)
				}
				if c.want != win {
					return
				}
				var line []core.Point
				for _, run := range d.WinningRuns(move) {
					line = append(line, run.Points()...)
					if run.To() != line[len(line)-1] {
						t.Errorf("%+v ends at %v", run, run.To())
					}
				}
				if got, want := diagram.Sorted(line), d.Marked("x*"); !slices.Equal(got, want) {
					t.Errorf("the winning stones are %v, want %v", got, want)
				}
			})
		})
	}
}

func TestARefusedMoveChangesNothing(t *testing.T) {
	diagram.Each(t, core.Gomoku(9), `X X X X * o`, func(t *testing.T, d *diagram.Diagram) {
		refuses := func(p core.Point, reason error) {
			t.Helper()
			before := d.Position
			if err := d.Play(p); !errors.Is(err, reason) || d.Position != before {
				t.Errorf("%v: got %v, want %v and no change", p, err, reason)
			}
		}
		refuses(d.Marked("o")[0], core.ErrOccupied)
		for _, p := range []core.Point{{X: -1}, {Y: -1}, {X: 9}, {Y: 9}, {X: 500, Y: 500}} {
			refuses(p, core.ErrOffBoard)
		}
		if err := d.Play(d.Marked("*")[0]); err != nil {
			t.Fatal(err)
		}
		refuses(d.Rules.Centre(), core.ErrGameOver)
	})
}

func TestPassingDependsOnTheRule(t *testing.T) {
	pos := core.NewPosition(core.Gomoku(15), core.White)
	if err := pos.Pass(); !errors.Is(err, core.ErrNotAllowed) || pos.ToMove != core.White {
		t.Errorf("freestyle: %v, %v to move", err, pos.ToMove)
	}
	pos.Rules.Variant = core.Unjudged
	if err := pos.Pass(); err != nil || pos.ToMove != core.Black {
		t.Errorf("unjudged: %v, %v to move", err, pos.ToMove)
	}
}

func TestRulesHaveLimits(t *testing.T) {
	for rules, want := range map[core.Rules]error{
		{Size: 3, Line: 3}:                nil,
		{Size: 26, Line: 6}:               nil,
		{Size: 2, Line: 3}:                core.ErrSize,
		{Size: 27, Line: 5}:               core.ErrSize,
		{Size: 15, Line: 2}:               core.ErrLine,
		{Size: 15, Line: 7}:               core.ErrLine,
		{Size: 4, Line: 5}:                core.ErrLine,
		{Size: 15, Line: 5, Variant: 200}: core.ErrVariant,
	} {
		if err := rules.Validate(); !errors.Is(err, want) {
			t.Errorf("%+v: got %v, want %v", rules, err, want)
		}
	}
}
