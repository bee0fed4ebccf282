package puzzle

import (
	"context"
	"errors"
	"testing"

	"gomoku/core"
)

const (
	// Black wins at i8, with a four along the row and a three up the column.
	fourThreeBlack, fourThreeWhite = "f8,g8,h8,i7,i6", "e8,g9,h7,f5,k5"
	// White wins at h11, because h8 would be Black's double three.
	trapBlack, trapWhite = "f8,g8,f6,g7,h13", "h9,h10,h12,a1,o1"
)

func winPuzzle(t *testing.T, pos core.Position) Puzzle {
	t.Helper()
	p, err := composeAnyWin(t.Context(), pos)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func fourThree(t *testing.T) Puzzle {
	return winPuzzle(t, position(t, freestyle, core.Black, fourThreeBlack, fourThreeWhite))
}

func try(t *testing.T, a Attempt, move string, want Ruling) (Attempt, Verdict) {
	t.Helper()
	next, verdict, err := a.Try(t.Context(), at(move))
	if err != nil || verdict.Ruling != want {
		t.Fatalf("%s: %+v, %v; want ruling %d", move, verdict, err, want)
	}
	return next, verdict
}

func finish(t *testing.T, a Attempt) Attempt {
	t.Helper()
	for len(a.solution) > 1 {
		a, _ = try(t, a, a.solution[0].String(), Right)
	}
	a, _ = try(t, a, a.solution[0].String(), Solved)
	return a
}

func TestAWinIsPlayedOutWithEitherEndOfTheThree(t *testing.T) {
	start := Start(fourThree(t))
	blocked, verdict := try(t, start, "i8", Right)
	if joinPoints(verdict.Line) != "j8" || blocked.Outcome() != Pending || start.Position() != start.Puzzle().Position {
		t.Errorf("%+v", verdict)
	}
	for _, end := range []string{"i5", "i9"} {
		a, verdict := try(t, blocked, end, Right)
		if a = finish(t, a); verdict.Slower || a.Outcome() != Clean || a.Position().Result.Winner != core.Black || len(a.Played()) != 5 {
			t.Errorf("%s: %+v, %v", end, verdict, a.Played())
		}
		if _, _, err := a.Try(t.Context(), at("a1")); !errors.Is(err, ErrFinished) {
			t.Error(err)
		}
	}
}

func TestASlowerWinIsStillAWin(t *testing.T) {
	a := Start(winPuzzle(t, position(t, freestyle, core.Black, "g8,h8,i8,b2,c2,d2", "a2,a15,o15,o1,h15,o8")))
	a, verdict := try(t, a, "e2", Right)
	if a = finish(t, a); !verdict.Slower || a.Outcome() != Clean {
		t.Errorf("%+v, outcome %d", verdict, a.Outcome())
	}
}

func TestAWrongMoveIsRefutedAndFailsTheAttemptForGood(t *testing.T) {
	start := Start(fourThree(t))
	a, verdict := try(t, start, "j8", Parried)
	if joinPoints(verdict.Line) != "i8" || a.Position() != start.Position() || finish(t, a).Outcome() != Failed {
		t.Errorf("%+v", verdict)
	}
	race := Start(winPuzzle(t, position(t, freestyle, core.Black, "g9,h9,i9", "g7,h7,i7")))
	if _, verdict := try(t, race, "a1", Loses); len(verdict.Line) != 3 {
		t.Errorf("%+v", verdict)
	}
	try(t, Start(winPuzzle(t, position(t, freestyle, core.Black, "f8,g8,h7,h6", "f6,g10,j9,j5"))), "a1", NoThreat)
}

func TestRefusedMovesAreNoMistake(t *testing.T) {
	rules := renju
	rules.FoulsLose = true
	a := Start(winPuzzle(t, position(t, rules, core.Black, "f8,g8,f6,g7,b2,c2,d2,e2", "a2,a15,o15")))
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for move, want := range map[string]error{"h8": core.ErrForbidden, "f8": core.ErrOccupied, "z9": core.ErrOffBoard, "a1": context.Canceled} {
		if next, _, err := a.Try(cancelled, at(move)); !errors.Is(err, want) || next.Outcome() != Pending || next.Position() != a.Position() {
			t.Errorf("%s: %v", move, err)
		}
	}
}

func TestAFoulTrapNamesTheFoul(t *testing.T) {
	p := winPuzzle(t, position(t, renju, core.White, trapBlack, trapWhite))
	a, verdict := try(t, Start(p), "h11", Right)
	if p.Theme != FoulTrap || verdict.Foul == nil || verdict.Foul.Point != at("h8") || verdict.Foul.Kind != core.DoubleThree {
		t.Errorf("%s, %+v", p.Theme, verdict)
	}
	try(t, a, "h8", Solved)
}

func TestAFourOnlyPutsADefenceOff(t *testing.T) {
	p, err := Compose(t.Context(), position(t, freestyle, core.Black, "b2,c2,d2,h12", "a2,g8,h8,i8"), StopThree)
	if err != nil {
		t.Fatal(err)
	}
	a, verdict := try(t, Start(p), "e2", Right)
	if joinPoints(verdict.Line) != "f2" || a.goal() != Defend {
		t.Errorf("%+v", verdict)
	}
	try(t, a, "k8", Loses)
	for _, block := range []string{"f8", "j8"} {
		if done, _ := try(t, a, block, Solved); done.Outcome() != Clean || !done.Finished() {
			t.Errorf("%s: outcome %d", block, done.Outcome())
		}
	}
}

func TestHintsAndTheSolutionCost(t *testing.T) {
	start := Start(fourThree(t))
	a, hint := start.Hint()
	if hint.Idea != PlayFour || joinPoints(hint.Stones) != "f8,g8,h8" || hint.Move != nil || finish(t, a).Outcome() != Hinted {
		t.Errorf("%+v", hint)
	}
	if shown, hint := a.Hint(); *hint.Move != at("i8") || shown.Outcome() != Failed {
		t.Errorf("%+v", hint)
	}
	a, _ = try(t, a, "i8", Right)
	if _, hint := a.Hint(); hint.Move != nil {
		t.Error("a new position starts with the second hint")
	}
	if a, line := a.Solution(); len(line) != 3 || !a.Finished() || a.Outcome() != Failed || a.Position().Result.Winner != core.Black {
		t.Errorf("%v, outcome %d", line, a.Outcome())
	}
	if done, _ := finish(t, start).Solution(); done.Outcome() != Clean {
		t.Error("looking afterwards has failed the attempt")
	}
}

func TestThemesAreNamedUnderEverySymmetry(t *testing.T) {
	for theme, pos := range map[Theme]core.Position{
		MakeFive:    position(t, core.TicTacToe(), core.Black, "a1,b1", "a2,b2"),
		OpenFour:    position(t, freestyle, core.White, "a1", "f6,g7,i9"),
		DoubleFour:  position(t, freestyle, core.Black, "f8,g8,h8,i7,i6,i5", "e8,i4,g6,h10,k7,f10"),
		FourThree:   position(t, renju, core.Black, fourThreeBlack, fourThreeWhite),
		DoubleThree: position(t, freestyle, core.Black, "f8,g8,h7,h6", "f6,g10,j9,j5"),
		ShortVCF:    Course()[9].Steps[2].Position,
	} {
		for symmetry := range core.Symmetries {
			p := winPuzzle(t, turned(pos, symmetry))
			if back, err := Parse(p.String()); p.Theme != theme || err != nil || back.Position != p.Position {
				t.Errorf("%s: %v, %v", theme, p, err)
			}
		}
		if _, err := Compose(t.Context(), pos, LongVCF); !errors.Is(err, ErrUnsuitable) {
			t.Errorf("%s as a long VCF: %v", theme, err)
		}
	}
}
