package puzzle

import (
	"context"
	"errors"
	"slices"
	"testing"

	"gomoku/core"
)

func blackToMove(t *testing.T, black, white string) core.Position {
	t.Helper()
	pos, err := setUp(core.Gomoku(15), core.Black, black, white)
	if err != nil && !errors.Is(err, ErrNotPlayable) {
		t.Fatal(err)
	}
	return pos
}

func imageOf(pos core.Position, by core.Symmetry) core.Position {
	image := core.NewPosition(pos.Rules, pos.ToMove)
	for p := range pos.Board.Points() {
		if c := pos.Board.At(p); c != core.Empty {
			image.Board.Set(by.Apply(p, pos.Rules.Size), c)
		}
	}
	return image
}

func TestExamineTellsWhatAPositionAsks(t *testing.T) {
	for name, c := range map[string]struct {
		black, white string
		kind         Kind
		err          error
	}{
		"a four-three":   {"e8,f8,g8,h9,h10", "d8,a1,o1,a15,o15", ByFours, nil},
		"a double three": {"f8,g8,h9,h10", "a1,o1,a15,o15", ByThrees, nil},
		"an open three":  {"a1,o1", "g8,h8,i8", ByDefence, nil},
		"a four":         {"f8,o1", "g8,h8,i8,j8", ByDefence, nil},
		"an open four":   {"a1,o1", "g8,h8,i8,j8", 0, ErrLost},
		"two threes":     {"a1,b1,c1", "c4,d4,e4,j12,k12,l12", 0, ErrLost},
		"nothing":        {"h8", "h9", 0, ErrQuiet},
		"a five":         {"a1", "g8,h8,i8,j8,k8", 0, ErrNotPlayable},
	} {
		for symmetry := range core.Symmetries {
			p, err := Examine(t.Context(), imageOf(blackToMove(t, c.black, c.white), symmetry))
			if !errors.Is(err, c.err) || err == nil && p.Kind() != c.kind {
				t.Fatalf("%s, image %d: %v, %v", name, symmetry, p, err)
			}
			if err == nil && playSolution(t, p).Outcome() != Clean {
				t.Errorf("%s, image %d: its own solution is not accepted", name, symmetry)
			}
		}
	}
}

func playSolution(t *testing.T, p Puzzle) Attempt {
	t.Helper()
	a := Start(p)
	for !a.Finished() && a.Outcome() == Pending {
		_, line := a.Solution()
		next, verdict, err := a.Try(t.Context(), line[0])
		if a = next; err != nil || verdict.Ruling == Undecided {
			t.Fatal(verdict, err)
		}
	}
	return a
}

func TestExamineFindsADefenceThatNeedsAFour(t *testing.T) {
	// White has two open threes, and Black's four on f1 blocks one of them in passing.
	p, err := Examine(t.Context(), blackToMove(t, "f2,f3,f4", "f6,c1,d1,e1,j15,k15,l15"))
	if err != nil || len(p.Solution()) < 3 || playSolution(t, p).Outcome() != Clean {
		t.Errorf("%v, %v", p, err)
	}
}

func TestOtherAnswersAreAccepted(t *testing.T) {
	p, err := Examine(t.Context(), blackToMove(t, "a1,o1", "g8,h8,i8"))
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	for _, move := range append(p.OtherAnswers(t.Context()), p.Solution()...) {
		if _, verdict, _ := Start(p).Try(t.Context(), move); verdict.Ruling != Solved {
			t.Errorf("%v: %v", move, verdict)
		}
		all = append(all, move.String())
	}
	if slices.Sort(all); !slices.Equal(all, []string{"f8", "j8"}) {
		t.Error(all)
	}
}

func TestExamineCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Examine(ctx, blackToMove(t, "h8", "h9")); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
