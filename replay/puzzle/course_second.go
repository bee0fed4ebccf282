package puzzle

import "gomoku/core"

// The lessons of the second course.
const (
	LessonWinByFours  LessonID = "win-by-fours"
	LessonWinByThrees LessonID = "win-by-threes"
	LessonWhichEnd    LessonID = "which-end"
	LessonTempo       LessonID = "tempo"
	LessonShapes      LessonID = "shapes"
	LessonFouls       LessonID = "fouls"
	LessonFoulTraps   LessonID = "foul-traps"
	LessonOpenings    LessonID = "openings"
	LessonSwap2       LessonID = "swap2"
)

// Its steps.
const (
	StepChainOfFours      StepID = "chain-of-fours"
	StepCounterFour       StepID = "counter-four"
	StepLongChain         StepID = "long-chain"
	StepThreeThenFours    StepID = "three-then-fours"
	StepThreeAfterThree   StepID = "three-after-three"
	StepFourThreeThreat   StepID = "four-three-threat"
	StepHiddenThreat      StepID = "hidden-threat"
	StepStrongEnd         StepID = "strong-end"
	StepOutsideTheGap     StepID = "outside-the-gap"
	StepSlowEnd           StepID = "slow-end"
	StepBlockWithThree    StepID = "block-with-three"
	StepBlockWithFour     StepID = "block-with-four"
	StepBlockTheFourThree StepID = "block-the-four-three"
	StepTwoTwos           StepID = "two-twos"
	StepThreeTwos         StepID = "three-twos"
	StepBlockAndBuild     StepID = "block-and-build"
	StepFoulThrees        StepID = "foul-threes"
	StepFoulFours         StepID = "foul-fours"
	StepFoulOverline      StepID = "foul-overline"
	StepFalseThree        StepID = "false-three"
	StepFiveBeatsFoul     StepID = "five-beats-foul"
	StepRenjuFourThree    StepID = "renju-four-three"
	StepTrapReady         StepID = "trap-ready"
	StepTrapMade          StepID = "trap-made"
	StepTrapEscaped       StepID = "trap-escaped"
	StepDirectOpening     StepID = "direct-opening"
	StepKagetsu           StepID = "kagetsu"
	StepHogetsu           StepID = "hogetsu"
	StepSuisei            StepID = "suisei"
	StepTakeTheCentre     StepID = "take-the-centre"
	StepTakeTheLoneStone  StepID = "take-the-lone-stone"
	StepFiveStones        StepID = "five-stones"
	StepFairOffer         StepID = "fair-offer"
)

// SecondCourse returns the lessons that lead from the four-three to club play.
func SecondCourse() []Lesson { return append(tacticsLessons(), rulesLessons()...) }

func tacticsLessons() []Lesson {
	on := func(black, white string) board { return diagram(core.Freestyle, core.Black, black, white) }
	return []Lesson{
		{LessonWinByFours, []Step{
			on("f9,g9,h9,i6,i7,j8,k8", "e9,i5,h6,h7,k7,g10,k9").fours(StepChainOfFours, "i9,j9,i8,i10,h8,g8,l8"),
			on("f8,g8,h8,g6,h7,j5,j6,n4", "e8,k7,l6,m5,g7,h6,g9,f9").fours(StepCounterFour, "j8,i8,j7,j4,j9"),
			on("h7,i7,j7,k8,g9,i9,h11", "g7,h8,i8,j8,e9,f9,h10").fours(StepLongChain, "l7,k7,j9,i10,k9,h9,l9,m9,i6,h5,m10"),
		}},
		{LessonWinByThrees, []Step{
			on("i7,g8,i8,g9,i9", "h6,i6,g7,h8,j8").win(StepThreeThenFours, "h9,f9,i10,i11,f7,e6,j11"),
			on("g6,h8,g9,j9", "f7,i9,f10,h10").win(StepThreeAfterThree, "i8,h7,g8,g7,f8,e8,j8"),
			on("f8,g8,h8,i6", "e8,g7,h7,g9").move(StepFourThreeThreat, "i7", threatensFours(3)),
			on("f9,g9,h9,i6,j8,k8", "e9,i5,h6,h7,k7,g10").move(StepHiddenThreat, "i7", threatensFours(anyLength)),
		}},
		{LessonWhichEnd, []Step{
			on("h7,i7,k6,g8,h9,g10", "f7,g7,h8,i8,f9,i9").defend(StepStrongEnd, "f6"),
			on("e5,k5,h7,f9,i9", "g8,h8,j8,h10,i11").defend(StepOutsideTheGap, "f8"),
			on("i6,i8,g9,h9,k10", "f7,f8,g8,k8,f9").defend(StepSlowEnd, "f10"),
		}},
		{LessonTempo, []Step{
			on("g6,h6,g8,i9,k10", "i7,k7,h8,j8,g9").move(StepBlockWithThree, "j6", defends),
			on("f5,f6,f7,j10,h9,h7", "f4,g8,h8,i8,i9,i10").defend(StepBlockWithFour, "f8"),
			on("e8,j9,j10,j11,h9,h5,h7", "f8,g8,h8,i8,i6,i5,j12").defend(StepBlockTheFourThree, "j8"),
		}},
		{LessonShapes, []Step{
			on("h8,j8", "i8,g9").move(StepTwoTwos, "i9", makesTwos(2)),
			on("g8,h6,j10", "g6,i7,f10").move(StepThreeTwos, "h8", makesTwos(3)),
			on("g7,i6", "h8,i8").move(StepBlockAndBuild, "g8", both(spoilsTwo, makesTwos(1))),
		}},
	}
}

func rulesLessons() []Lesson {
	renju := func(toMove core.Color, black, white string) board { return diagram(core.Renju, toMove, black, white) }
	swap2 := func(toMove core.Color, black, white string) board {
		return diagram(core.Standard, toMove, black, white)
	}
	return []Lesson{
		{LessonFouls, []Step{
			renju(core.Black, "g8,h8,i7,i6", "g7,h6,j10,f10").foul(StepFoulThrees, "i8"),
			renju(core.Black, "f8,g8,h8,j9,k10,l11", "e8,m12,g9,h6,j7,j10").foul(StepFoulFours, "i8"),
			renju(core.Black, "e8,f8,g8,i8,j8", "d8,g9,h7,i9,f6").foul(StepFoulOverline, "h8"),
			renju(core.Black, "d11,e11,f10,f9,i5,j5,k6,k7", "b11,h11,e9,g8,i7,j8,h4,l9").foul(StepFalseThree, "k5"),
			renju(core.Black, "e8,f8,g8,i8,h7,h6,i9,j10", "d8,g9,f6,j7,i6,k9,f10,i11").move(StepFiveBeatsFoul, "h8", winsIn(1)),
			renju(core.Black, "f8,g8,h8,i7,i6,j5,k5", "e8,g9,h7,f5,k7,h10,j9").fours(StepRenjuFourThree, "i8,j8,i5,i4,i9"),
		}},
		{LessonFoulTraps, []Step{
			renju(core.White, "g8,h8,i7,i6,n13", "k10,l11,m12,g7").fours(StepTrapReady, "j9,j8,i8"),
			renju(core.White, "j5,h6,j6,f7,i8,i9,e10,f10,h10,g11", "h5,h7,g8,h8,f9,g9,h9,g10,f12").fours(StepTrapMade, "g6,g7,d9,e8,e9"),
			renju(core.Black, "g8,h8,i7,i6,n13", "k10,l11,m12,g7,e11").move(StepTrapEscaped, "j9", defends),
		}},
		{LessonOpenings, []Step{
			renju(core.White, "h8", noPoints).move(StepDirectOpening, "h9", opensDirectly),
			renju(core.Black, "h8", "h9").move(StepKagetsu, "i9", opens("D4")),
			renju(core.Black, "h8", "i9").move(StepHogetsu, "i7", opens("I7")),
			renju(core.White, "h8,f6", "i9").color(StepSuisei),
		}},
		{LessonSwap2, []Step{
			swap2(core.White, "h8,i9", "b2").color(StepTakeTheCentre),
			swap2(core.White, "c13,n3", "h8").color(StepTakeTheLoneStone),
			swap2(core.White, "h8,c3,m13", "h9,i9").color(StepFiveStones),
			swap2(core.Black, "h8", "h9").move(StepFairOffer, "d7", balances),
		}},
	}
}
