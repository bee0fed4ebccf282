package puzzle

import (
	"errors"
	"slices"
	"testing"

	"gomoku/core"
)

// accepted holds each step's right moves, row by row from the bottom. Any point suits the first stone.
var accepted = map[StepID]string{
	StepFiveInRow: "j8", StepFiveInColumn: "h10", StepFiveOnDiagonal: "e5", StepFiveInGap: "h8",
	StepBlockFour: "j8", StepBlockSplitFour: "i9",
	StepMakeFour: "j8,k8", StepOpenFour: "f8,j8", StepOpenFourInGap: "h8",
	StepBlockThree: "f8,j8", StepBlockSplitThree: "h5,h8,h10",
	StepMakeThree: "e8,f8,i8,j8", StepThreeWithRoom: "h5,j5,h6,i6,f9,h9,e10,h10",
	StepWinBeforeBlock: "j9", StepFourBeatsThree: "j7", StepStrikeFirst: "f9,j9",
	StepDoubleFour: "i8", StepSplitDoubleFour: "i8", StepDoubleThree: "h8", StepSplitDoubleThree: "h8",
	StepFourThree: "i8", StepStopFourThree: "i5,i8,j8", StepBuildFourThree: "h6,h9",
}

func TestEveryLessonCanBePlayedAndAcceptsOnlyItsIdea(t *testing.T) {
	seen := map[StepID]bool{}
	for _, lesson := range Course() {
		if n := len(lesson.Steps); n < 1 || n > 3 {
			t.Errorf("%s has %d steps", lesson.ID, n)
		}
		for _, step := range lesson.Steps {
			if seen[step.ID] {
				t.Errorf("%s comes twice", step.ID)
			}
			seen[step.ID] = true
			right := rightMoves(t, step)
			if !slices.Contains(right, step.Example) {
				t.Errorf("%s refuses its example", step.ID)
			}
			if got := joinPoints(right); got != accepted[step.ID] && (step.ID != StepFirstStone || len(right) != 15*15) {
				t.Errorf("%s accepts %s, not %s", step.ID, got, accepted[step.ID])
			}
		}
	}
}

// rightMoves tries every point, and plays out each line that a verdict shows.
func rightMoves(t *testing.T, step Step) (right []core.Point) {
	for _, move := range legalMoves(&step.Position) {
		_, verdict, err := step.Try(t.Context(), move)
		if err != nil || verdict.Ruling == Undecided {
			t.Fatalf("%s, %v: %+v, %v", step.ID, move, verdict, err)
		}
		winner := core.White
		if verdict.Ruling == Solved {
			right, winner = append(right, move), core.Black
		}
		if end := playOut(t, after(step.Position, move), verdict.Line); len(verdict.Line) > 0 && end.Result.Winner != winner {
			t.Errorf("%s, %v: %+v ends in %+v", step.ID, move, verdict, end.Result)
		}
	}
	return right
}

func TestAStepSaysWhyAMoveIsRefused(t *testing.T) {
	urgency := Course()[6].Steps
	if _, v, _ := urgency[1].Try(t.Context(), at("j9")); v.Ruling != Loses || joinPoints(v.Line) != "j7" {
		t.Errorf("an open four against a four: %+v", v)
	}
	if _, v, _ := urgency[0].Try(t.Context(), at("j7")); v.Ruling != OffTask {
		t.Errorf("a block instead of five: %+v", v)
	}
	if _, _, err := urgency[0].Try(t.Context(), at("f9")); !errors.Is(err, core.ErrOccupied) {
		t.Error(err)
	}
}
