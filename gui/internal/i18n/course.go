package i18n

import (
	"cmp"

	"gomoku/core"
	"gomoku/replay/puzzle"
)

// Lesson names a lesson of either course.
func (w Words) Lesson(id puzzle.LessonID) string {
	return map[puzzle.LessonID]string{
		puzzle.LessonStones:      w.T("Stones and lines"),
		puzzle.LessonFive:        w.T("Five in a row"),
		puzzle.LessonStopFour:    w.T("Stop a four"),
		puzzle.LessonFours:       w.T("Fours and open fours"),
		puzzle.LessonStopThree:   w.T("Stop a three"),
		puzzle.LessonThrees:      w.T("Open threes"),
		puzzle.LessonUrgency:     w.T("Attack or defend?"),
		puzzle.LessonDoubleFour:  w.T("Double four"),
		puzzle.LessonDoubleThree: w.T("Double three"),
		puzzle.LessonFourThree:   w.T("Four-three"),
		puzzle.LessonWinByFours:  w.T("Wins by fours"),
		puzzle.LessonWinByThrees: w.T("Wins by threes"),
		puzzle.LessonWhichEnd:    w.T("Which end to block"),
		puzzle.LessonTempo:       w.T("Defending with tempo"),
		puzzle.LessonShapes:      w.T("Making shapes"),
		puzzle.LessonFouls:       w.T("Renju's fouls"),
		puzzle.LessonFoulTraps:   w.T("Forbidden-point traps"),
		puzzle.LessonOpenings:    w.T("Renju's openings"),
		puzzle.LessonSwap2:       "Swap2",
	}[id]
}

// StepWords are what a lesson's step asks, what it teaches, and what it says once it is done.
type StepWords struct{ Task, Why, Praise string }

// LessonStep words a step. Each uses only terms that it or an earlier one explains.
func (w Words) LessonStep(id puzzle.StepID, side func(core.Color) string) StepWords {
	black, white := side(core.Black), side(core.White)
	return cmp.Or(w.firstSteps(white)[id], w.tacticsSteps(white)[id], w.rulesSteps(black, white)[id])
}

func (w Words) firstSteps(opponent string) map[puzzle.StepID]StepWords {
	return map[puzzle.StepID]StepWords{
		puzzle.StepFirstStone: {
			w.T("Place a stone"),
			w.T("Players take turns to put a stone where two lines cross. Click any crossing."),
			w.T("A stone never moves once it is played."),
		},
		puzzle.StepFiveInRow: {
			w.T("Make five in a row"),
			w.T("Five of your stones side by side win the game. You have four: add the fifth."),
			w.T("Five in a row: you win!"),
		},
		puzzle.StepFiveInColumn: {
			w.T("Make five, up and down"),
			w.T("A line can also stand upright. Find the end that is still free."),
			w.T("An upright five wins too."),
		},
		puzzle.StepFiveOnDiagonal: {
			w.T("Make five on a slant"),
			w.T("A line can run from corner to corner. Those are the easiest to miss."),
			w.T("Across, upright or slanting: any five wins."),
		},
		puzzle.StepFiveInGap: {
			w.T("Fill the gap"),
			w.T("The last stone can go in the middle of a line."),
			w.T("Always look for lines with a gap."),
		},
		puzzle.StepBlockFour: {
			w.T("Block {side}'s line", opponent),
			w.T("{side} needs just one more stone: that is called a four. Put your stone there first.", opponent),
			w.T("A four must be blocked at once."),
		},
		puzzle.StepBlockSplitFour: {
			w.T("Block the hidden four"),
			w.T("A four can have a gap in it. Where would {side} make five?", opponent),
			w.T("You filled the gap before {side} could.", opponent),
		},
		puzzle.StepMakeFour: {
			w.T("Make a four"),
			w.T("Add a stone to your three, so that one more would make five."),
			w.T("That is a threat: {side} has to block it.", opponent),
		},
		puzzle.StepOpenFour: {
			w.T("Make an open four"),
			w.T("An open four is four in a row with both ends free. {side} cannot block both.", opponent),
			w.T("{side} blocks one end, and you win at the other.", opponent),
		},
		puzzle.StepOpenFourInGap: {
			w.T("Make another open four"),
			w.T("This line slants and has a gap. Join it up, with both ends free."),
			w.T("An open four wins, unless the other side makes five first."),
		},
		puzzle.StepBlockThree: {
			w.T("Block the open three"),
			w.T("Three in a row with free ends is an open three. Block one end, or it becomes an open four."),
			w.T("Now {side} can make only a four that you can block.", opponent),
		},
		puzzle.StepBlockSplitThree: {
			w.T("Block the three with a gap"),
			w.T("This is an open three too: filling the gap would make an open four."),
			w.T("The gap or either end will stop it."),
		},
		puzzle.StepMakeThree: {
			w.T("Make an open three"),
			w.T("Add a stone to your two, and leave both ends free."),
			w.T("That is a threat too: {side} must stop your open four.", opponent),
		},
		puzzle.StepThreeWithRoom: {
			w.T("Find the line with room"),
			w.T("{side} has closed one of your lines. Make an open three in another.", opponent),
			w.T("A three is open only if it has room at both ends."),
		},
		puzzle.StepWinBeforeBlock: {
			w.T("Who is faster?"),
			w.T("You both have a four, and it is your turn. Do you need to block?"),
			w.T("If you can make five, never block."),
		},
		puzzle.StepFourBeatsThree: {
			w.T("What cannot wait?"),
			w.T("You have an open three, but {side} has a four. Count who needs fewer moves.", opponent),
			w.T("A four is faster than a three, so block it first."),
		},
		puzzle.StepStrikeFirst: {
			w.T("Strike first"),
			w.T("You both have an open three, and it is your turn. Win the race."),
			w.T("Your open four leaves {side} no time.", opponent),
		},
		puzzle.StepDoubleFour: {
			w.T("Make two fours at once"),
			w.T("Find the point where two of your lines cross. {side} can block only one of them.", opponent),
			w.T("That is a double four: one stone, two threats."),
		},
		puzzle.StepSplitDoubleFour: {
			w.T("Find the double four"),
			w.T("Follow your two lines until they meet. A four may have a gap."),
			w.T("{side} blocks one four, and the other wins.", opponent),
		},
		puzzle.StepDoubleThree: {
			w.T("Make two open threes at once"),
			w.T("One stone can turn both of your pairs into open threes."),
			w.T("That is a double three. {side} stops one, and the other becomes an open four.", opponent),
		},
		puzzle.StepSplitDoubleThree: {
			w.T("Find the double three"),
			w.T("Look where your two pairs point. A three may have a gap."),
			w.T("Two threats are one too many for {side}.", opponent),
		},
		puzzle.StepFourThree: {
			w.T("Make a four and a three at once"),
			w.T("Find one stone that makes a four in one line and an open three in another."),
			w.T("That is a four-three. {side} must block the four, so your three wins.", opponent),
		},
		puzzle.StepStopFourThree: {
			w.T("Stop {side}'s four-three", opponent),
			w.T("Now {side} is about to do the same to you. Find the point where the lines cross.", opponent),
			w.T("Before each move, look for the other side's best point."),
		},
		puzzle.StepBuildFourThree: {
			w.T("Build a four-three"),
			w.T("First make a four, which {side} must block. Choose one whose stone helps you make a four-three next.", opponent),
			w.T("One threat after another: that is how games are won."),
		},
	}
}
