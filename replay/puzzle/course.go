package puzzle

import "gomoku/core"

// The lessons.
const (
	LessonStones      LessonID = "stones"
	LessonFive        LessonID = "five"
	LessonStopFour    LessonID = "stop-four"
	LessonFours       LessonID = "fours"
	LessonStopThree   LessonID = "stop-three"
	LessonThrees      LessonID = "threes"
	LessonUrgency     LessonID = "urgency"
	LessonDoubleFour  LessonID = "double-four"
	LessonDoubleThree LessonID = "double-three"
	LessonFourThree   LessonID = "four-three"
)

// The steps.
const (
	StepFirstStone       StepID = "first-stone"
	StepFiveInRow        StepID = "five-in-row"
	StepFiveInColumn     StepID = "five-in-column"
	StepFiveOnDiagonal   StepID = "five-on-diagonal"
	StepFiveInGap        StepID = "five-in-gap"
	StepBlockFour        StepID = "block-four"
	StepBlockSplitFour   StepID = "block-split-four"
	StepMakeFour         StepID = "make-four"
	StepOpenFour         StepID = "open-four"
	StepOpenFourInGap    StepID = "open-four-in-gap"
	StepBlockThree       StepID = "block-three"
	StepBlockSplitThree  StepID = "block-split-three"
	StepMakeThree        StepID = "make-three"
	StepThreeWithRoom    StepID = "three-with-room"
	StepWinBeforeBlock   StepID = "win-before-block"
	StepFourBeatsThree   StepID = "four-beats-three"
	StepStrikeFirst      StepID = "strike-first"
	StepDoubleFour       StepID = "double-four"
	StepSplitDoubleFour  StepID = "split-double-four"
	StepDoubleThree      StepID = "double-three"
	StepSplitDoubleThree StepID = "split-double-three"
	StepFourThree        StepID = "four-three"
	StepStopFourThree    StepID = "stop-four-three"
	StepBuildFourThree   StepID = "build-four-three"
)

// Course returns the first course's lessons in order, from never having played to the four-three.
func Course() []Lesson {
	return []Lesson{
		{LessonStones, []Step{
			step(StepFirstStone, noPoints, noPoints, "h8", anyMove),
			step(StepFiveInRow, "f8,g8,h8,i8", "e8,g7,h9,i7", "j8", winsIn(1)),
		}},
		{LessonFive, []Step{
			step(StepFiveInColumn, "h6,h7,h8,h9", "h5,g8,i7,i9", "h10", winsIn(1)),
			step(StepFiveOnDiagonal, "f6,g7,h8,i9", "j10,g8,h7,i8", "e5", winsIn(1)),
			step(StepFiveInGap, "f10,g9,i7,j6", "g8,h9,i6,j8", "h8", winsIn(1)),
		}},
		{LessonStopFour, []Step{
			step(StepBlockFour, "e8,g9,h7,j10", "f8,g8,h8,i8", "j8", defends),
			step(StepBlockSplitFour, "g8,h7,j8,e5", "f6,g7,h8,j10", "i9", defends),
		}},
		{LessonFours, []Step{
			step(StepMakeFour, "g8,h8,i8", "f8,h9,i6", "j8", makes(core.Four)),
			step(StepOpenFour, "g8,h8,i8", "g9,h6,j10", "j8", winsIn(2)),
			step(StepOpenFourInGap, "f6,g7,i9", "g9,h6,j8", "h8", winsIn(2)),
		}},
		{LessonStopThree, []Step{
			step(StepBlockThree, "g9,h6,j10", "g8,h8,i8", "j8", defends),
			step(StepBlockSplitThree, "g7,i8,j5", "h6,h7,h9", "h8", defends),
		}},
		{LessonThrees, []Step{
			step(StepMakeThree, "g8,h8", "h9,i6", "i8", makes(core.OpenThree)),
			step(StepThreeWithRoom, "g8,h8,h7", "f8,g9,j6", "h9", makes(core.OpenThree)),
		}},
		{LessonUrgency, []Step{
			step(StepWinBeforeBlock, "f9,g9,h9,i9,e7", "f7,g7,h7,i7,e9", "j9", winsIn(1)),
			step(StepFourBeatsThree, "g9,h9,i9,e7", "f7,g7,h7,i7", "j7", defends),
			step(StepStrikeFirst, "g9,h9,i9", "g7,h7,i7", "j9", winsIn(2)),
		}},
		{LessonDoubleFour, []Step{
			step(StepDoubleFour, "f8,g8,h8,i7,i6,i5", "e8,i4,g6,h10,k7,f10", "i8", winsIn(2)),
			step(StepSplitDoubleFour, "e8,f8,g8,j9,k10,l11", "d8,m12,g10,h6,k7,f5", "i8", winsIn(2)),
		}},
		{LessonDoubleThree, []Step{
			step(StepDoubleThree, "f8,g8,h7,h6", "f6,g10,j9,j5", "h8", winsIn(3)),
			step(StepSplitDoubleThree, "e8,f8,i9,j10", "f10,g5,i6,k8", "h8", winsIn(3)),
		}},
		{LessonFourThree, []Step{
			step(StepFourThree, "f8,g8,h8,i7,i6", "e8,g9,h7,f5,k5", "i8", winsIn(3)),
			step(StepStopFourThree, "e8,g9,h7,f5,k5", "f8,g8,h8,i7,i6", "i8", defends),
			step(StepBuildFourThree, "e6,f6,g6,h7,i9,j9,k9", "d6,l9,f7,i8,f4,k6,i11", "h6", both(makes(core.Four), winsIn(4))),
		}},
	}
}

// step asks Black for one move, under the freestyle rule.
func step(id StepID, black, white, example string, task task) Step {
	return diagram(core.Freestyle, core.Black, black, white).move(id, example, task)
}
