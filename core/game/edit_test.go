package game_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
)

func emptyStudy(variant core.Variant) *game.Record {
	return game.New(game.Setup{Rules: core.Rules{Size: 15, Line: 5, Variant: variant}, First: core.Black})
}

func branch(t *testing.T, r *game.Record, from game.NodeID, moves string) game.NodeID {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		action, err := core.ParseAction(move)
		if err == nil {
			from, err = r.Branch(from, action)
		}
		if err != nil {
			t.Fatal(move, err)
		}
	}
	return from
}

// outline writes every node in order as its depth and action, with a star at End.
func outline(r *game.Record) string {
	var words []string
	for id := range r.Walk(game.Root) {
		word := fmt.Sprint(len(r.Path(id)), r.Action(id).String(), r.Note(id).Comment)
		if id == r.End {
			word += "*"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func wantOutline(t *testing.T, r *game.Record, want string) {
	t.Helper()
	if got := outline(r); got != want || r.Count() != strings.Count(want, " ") {
		t.Fatalf("got %q with %d actions, want %q", got, r.Count(), want)
	}
}

func TestVariationsAreAddedPromotedAndCut(t *testing.T) {
	r := emptyStudy(core.Freestyle)
	main := branch(t, r, game.Root, "h8 i9")
	r.Info.Stated = game.BlackWon
	side := branch(t, r, game.Root, "h8 h9 g7")
	wantOutline(t, r, "0 1h8 2i9* 2h9 3g7")
	if _, err := r.Branch(side, r.Action(side)); !errors.Is(err, core.ErrOccupied) || r.Info.Stated != game.BlackWon {
		t.Fatalf("got %v, and the result %v", err, r.Info.Stated)
	}
	r.MakeMain(r.Parent(side))
	wantOutline(t, r, "0 1h8 2h9 3g7* 2i9")
	if r.Info.Stated != game.NoOutcome {
		t.Error("the result was another line's")
	}
	r.Cut(r.Parent(side))
	wantOutline(t, r, "0 1h8 2i9*")
	r.Cut(r.Cut(r.Cut(main)))
	wantOutline(t, r, "0*")
}

func TestTurningMapsMovesLabelsAndSetUpStones(t *testing.T) {
	p := core.Point{X: 1, Y: 3}
	if got := core.RotateRight.Apply(core.Point{X: 7, Y: 14}, 15); got != (core.Point{X: 14, Y: 7}) {
		t.Fatalf("a turn to the right takes the top to %v", got)
	}
	for first := range core.Symmetries {
		for second := range core.Symmetries {
			r := emptyStudy(core.Unjudged)
			r.Turn(first)
			stone := r.Add(game.Root, core.PlaceAt(p))
			pass := r.Add(stone, core.Action{Kind: core.Pass})
			r.SetNote(pass, game.Note{Labels: []game.Label{{Point: p}}, Setup: []game.Stone{{Point: p}}})
			r.Turn(second)
			want, note := second.Apply(p, 15), r.Note(pass)
			if r.Action(stone).Point != want || note.Labels[0].Point != want || note.Setup[0].Point != want ||
				r.Action(pass) != (core.Action{Kind: core.Pass}) || r.Add(game.Root, core.PlaceAt(want)) != stone {
				t.Fatalf("%d then %d: got %v and %v, want %v", first, second, r.Action(stone), note, want)
			}
		}
	}
}

func TestJudgingCostsNoMove(t *testing.T) {
	const afterFive, foul = "a1 a2 b1 b2 c1 c2 d1 d2 e1 e2 f1", "h8 a1 i8 a3 j9 a5 j10 a7 j8"
	for _, c := range []struct {
		line    string
		variant core.Variant
		outcome game.Outcome
		lenient bool
	}{
		{afterFive, core.Freestyle, game.BlackWon, true},
		{foul, core.Renju, game.WhiteWon, false},
		{foul + " k8", core.Renju, game.WhiteWon, true},
		{foul, core.Omok, game.NoOutcome, true},
		{foul, core.Standard, game.NoOutcome, false},
	} {
		r := emptyStudy(core.Unjudged)
		end := branch(t, r, game.Root, c.line)
		moves := r.Count()
		if err := r.Judge(c.variant); err != nil || r.Validate() != nil || r.End != end || r.Count() != moves || r.Outcome() != c.outcome || r.Lenient != c.lenient {
			t.Errorf("%s under %v: %v, %d moves, %v, lenient: %v", c.line, c.variant, err, r.Count(), r.Outcome(), r.Lenient)
		}
		if err := r.Judge(core.Unjudged); err != nil || r.Lenient || r.Setup != emptyStudy(core.Unjudged).Setup {
			t.Errorf("%s back from %v: %v, %+v", c.line, c.variant, err, r.Setup)
		}
	}
}

func TestJudgingKeepsAResignationAfterAFive(t *testing.T) {
	r := emptyStudy(core.Unjudged)
	r.End = r.Add(branch(t, r, game.Root, "a1 a2 b1 b2 c1 c2 d1 d2 e1"), core.Action{Kind: core.Resign})
	if err := r.Judge(core.Freestyle); err != nil || r.Outcome() != game.BlackWon {
		t.Errorf("%v, %v", err, r.Outcome())
	}
}

func TestARuleThatDoesNotFitChangesNothing(t *testing.T) {
	r := game.New(game.Setup{Rules: core.TicTacToe(), First: core.Black})
	if err := r.Judge(core.Renju); err == nil || r.Rules != core.TicTacToe() {
		t.Errorf("%v, %+v", err, r.Rules)
	}
}

func TestASetUpPositionMayNotBeWon(t *testing.T) {
	pos := core.NewPosition(core.Gomoku(15), core.White)
	for x := range 4 {
		pos.Board.Set(core.Point{X: x}, core.White)
	}
	r, err := game.FromPosition(&pos)
	if err != nil {
		t.Fatal(err)
	}
	if state, _ := r.StateAt(game.Root); state.Position != pos {
		t.Error("the record starts from another position")
	}
	pos.Board.Set(core.Point{X: 4}, core.White)
	if _, err := game.FromPosition(&pos); !errors.Is(err, game.ErrDecided) {
		t.Errorf("got %v", err)
	}
}

// wideTree has three levels of moves under each first one.
func wideTree(width int) *game.Record {
	r := emptyStudy(core.Freestyle)
	move := func(i int) core.Action { return core.PlaceAt(core.Point{X: i % 15, Y: i / 15}) }
	for i := range width * width * width {
		r.Add(r.Add(r.Add(game.Root, move(i/width/width)), move(70+i/width%width)), move(140+i%width))
	}
	return r
}

func TestNoEditReachesAnEarlierClone(t *testing.T) {
	r, random := wideTree(14), rand.New(rand.NewPCG(1, 2))
	var clones []*game.Record
	var outlines []string
	for i := range 40 {
		clones, outlines = append(clones, r.Clone()), append(outlines, outline(r))
		if i%7 == 6 {
			r = clones[random.IntN(i)].Clone()
		}
		nodes := slices.Collect(r.Walk(game.Root))
		switch at := nodes[random.IntN(len(nodes))]; i % 5 {
		case 0:
			r.Add(at, core.PlaceAt(core.Point{X: 14, Y: 14}))
		case 1:
			r.MakeMain(at)
		case 2:
			r.Cut(at)
		case 3:
			r.SetComment(at, fmt.Sprint("c", i))
		default:
			r.Turn(core.RotateLeft)
		}
	}
	for i, clone := range clones {
		wantOutline(t, clone, outlines[i])
	}
}

func TestEditsDoNotCopyTheTree(t *testing.T) {
	r := wideTree(60)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	r = r.Clone()
	at := branch(t, r, game.NodeID(r.Len()/2), "o15")
	r.MakeMain(at)
	r.SetComment(at, "new")
	r.Turn(core.RotateRight)
	r.Cut(r.Path(at)[0])
	runtime.ReadMemStats(&after)
	if spent, tree := after.TotalAlloc-before.TotalAlloc, uint64(20*r.Len()); spent > tree/10 {
		t.Errorf("the edits took %d bytes, in a tree of %d", spent, tree)
	}
}
