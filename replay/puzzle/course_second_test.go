package puzzle

import (
	"slices"
	"testing"

	"gomoku/ai/proof"
	"gomoku/core"
	"gomoku/core/opening"
)

func secondSteps() map[StepID]Step {
	steps := map[StepID]Step{}
	for _, lesson := range SecondCourse() {
		for _, step := range lesson.Steps {
			steps[step.ID] = step
		}
	}
	return steps
}

func TestEveryStepOfTheSecondCourseCanBeDoneByItsExamples(t *testing.T) {
	for id, step := range secondSteps() {
		pos := step.Position
		if ahead := count(pos, core.Black) - count(pos, core.White); ahead != map[core.Color]int{core.White: 1}[pos.ToMove] {
			t.Errorf("%s: Black has %d more stones, with %v to move", id, ahead, pos.ToMove)
		}
		if p := step.attempt.puzzle; step.Question == AskPlay && p.Theme.Goal() == Win {
			s := study{position: pos}
			s.adopt(p.solution)
			p.ID, p.Theme = ID(id), s.theme
			proveWin(t, p)
		}
		for verdict := (Verdict{Ruling: Right}); step.Question != AskColor && verdict.Ruling != Solved; {
			var err error
			if step, verdict, err = step.Try(t.Context(), step.Example); err != nil || verdict.Ruling != Right && verdict.Ruling != Solved {
				t.Fatalf("%s: %+v, %v", id, verdict, err)
			}
		}
	}
}

func count(pos core.Position, c core.Color) (n int) {
	for p := range pos.Board.Points() {
		if pos.Board.At(p) == c {
			n++
		}
	}
	return n
}

// The wins by threes are left out, since they are judged as puzzles are and take long to refute.
func TestTheSecondCourseAcceptsEveryRightPointAndNoOther(t *testing.T) {
	steps := secondSteps()
	for id, want := range map[StepID]string{
		StepChainOfFours: "i9", StepCounterFour: "k4,i6,j8", StepLongChain: "l7",
		StepFourThreeThreat: "i5,i7,i9", StepHiddenThreat: "g4,j5,j6,m6,i7,l7,g8,i10,j10,m10,h11,j11,j12",
		StepStrongEnd: "f6", StepOutsideTheGap: "f8", StepSlowEnd: "f10",
		StepBlockWithThree: "j6", StepBlockWithFour: "f8", StepBlockTheFourThree: "j8",
		StepTwoTwos: "h6,i9,h10,j10", StepThreeTwos: "h8", StepBlockAndBuild: "f8,g8,k8",
		StepFoulThrees: "i8", StepFoulFours: "i8", StepFoulOverline: "h8", StepFalseThree: "k5", StepFiveBeatsFoul: "h8", StepRenjuFourThree: "l4,j6,i8",
		StepTrapReady: "j9", StepTrapMade: "g6", StepTrapEscaped: "i4,i5,e8,f8,j8,k8,i9,j9,i10",
		StepDirectOpening: "h7,g8,i8,h9", StepKagetsu: "g9,i9", StepHogetsu: "i7,g9",
	} {
		var right []core.Point
		step := steps[id]
		for p := range step.Position.Board.Points() {
			// A five is asked for alone, and refuting slower wins would take long.
			if step.Check(p) != nil || id == StepFiveBeatsFoul && distance(p, []core.Point{step.Example}) > 1 {
				continue
			}
			_, verdict, err := step.Try(t.Context(), p)
			if err != nil || verdict.Ruling == Undecided {
				t.Errorf("%s, %v: %+v, %v", id, p, verdict, err)
			} else if !verdict.Ruling.Wrong() {
				right = append(right, p)
			}
		}
		if got := joinPoints(right); got != want {
			t.Errorf("%s accepts %s, not %s", id, got, want)
		}
	}
}

// Each case is something that a step's words say of its board.
func TestWhatTheSecondCourseSaysIsTrue(t *testing.T) {
	steps := secondSteps()
	on := func(id StepID, moves string) core.Position { return playOut(t, steps[id].Position, mustParse(moves)) }
	makes := func(pos core.Position, move string, fours, threes int) bool {
		return len(made(pos, at(move), core.Four)) == fours && len(made(pos, at(move), core.OpenThree)) == threes
	}
	byFours := func(pos core.Position) bool { return winByFours(t.Context(), pos).Verdict == proof.Proven }
	foul := func(pos core.Position, point string) core.FoulKind {
		found, _ := pos.Foul(at(point), core.Black)
		return found.Kind
	}
	threes := func(pos core.Position) (n int) {
		return len(slices.DeleteFunc(pos.Threats(core.White), func(t core.Threat) bool { return t.Kind != core.OpenThree }))
	}
	start := func(id StepID) core.Position { return steps[id].Position }
	noFour, roomy, asWhite := start(StepThreeAfterThree), start(StepFalseThree), passed(start(StepFoulOverline))
	roomy.Board.Set(at("b11"), core.Empty)
	for _, p := range mustParse("e8,f8,g8,i8,j8") {
		asWhite.Board.Set(p, core.White)
	}
	noFive := start(StepFiveBeatsFoul)
	noFive.Board.Set(at("e8"), core.Empty)
	for claim, holds := range map[string]bool{
		"a four prepares a four-three":        makes(start(StepChainOfFours), "i9", 1, 0) && makes(on(StepChainOfFours, "i9,j9"), "i8", 1, 1),
		"two points make a four-three":        makes(start(StepCounterFour), "i8", 1, 1) && makes(start(StepCounterFour), "j8", 1, 1),
		"one block is a counter-four":         facesFour(on(StepCounterFour, "i8,j8")) && !facesFour(on(StepCounterFour, "j8,i8")),
		"the opponent is ready to win too":    byFours(passed(start(StepLongChain))),
		"no win by fours yet":                 !byFours(start(StepThreeThenFours)) && makes(start(StepThreeThenFours), "h9", 0, 1),
		"the three completes the fours":       byFours(on(StepThreeThenFours, "h9,f9")) && byFours(on(StepThreeThenFours, "h9,j9")),
		"no four can be made yet":             !slices.ContainsFunc(legalMoves(&noFour), func(p core.Point) bool { return facesFour(after(noFour, p)) }),
		"a three prepares the next":           makes(noFour, "i8", 0, 1) && !isQuiet(on(StepThreeAfterThree, "i8,h7"), at("g8")),
		"a four-three is threatened":          makes(passed(on(StepFourThreeThreat, "i7")), "i8", 1, 1),
		"a hidden threat takes several fours": !byFours(start(StepHiddenThreat)) && ownMoves(winByFours(t.Context(), passed(on(StepHiddenThreat, "i7"))).Line) > 3,
		"the other end allows a four-three":   threes(start(StepStrongEnd)) == 1 && makes(on(StepStrongEnd, "j10"), "f6", 1, 1),
		"a split three has three blocks":      threes(start(StepOutsideTheGap)) == 1 && threes(on(StepOutsideTheGap, "i8"))+threes(on(StepOutsideTheGap, "k8")) == 0,
		"neither end loses to fours":          threes(on(StepSlowEnd, "f6")) == 0 && !byFours(on(StepSlowEnd, "f6")) && !byFours(on(StepSlowEnd, "f10")),
		"the block makes an open three":       threes(start(StepBlockWithThree)) == 1 && makes(start(StepBlockWithThree), "j6", 0, 1),
		"a four blocks one of two threes":     threes(start(StepBlockWithFour)) == 2 && facesFour(on(StepBlockWithFour, "f8")) && threes(on(StepBlockWithFour, "f8,f9")) == 1,
		"a counter-four meets a four-three":   facesFour(start(StepBlockTheFourThree)) && threes(start(StepBlockTheFourThree)) == 1 && facesFour(on(StepBlockTheFourThree, "j8")),
		"a double three":                      foul(start(StepFoulThrees), "i8") == core.DoubleThree && !start(StepFoulThrees).Rules.Restricts(core.White),
		"a double four":                       foul(start(StepFoulFours), "i8") == core.DoubleFour,
		"a double four in one line":           foul(diagram(core.Renju, core.Black, "e8,g8,i8,k8", noPoints).Position, "h8") == core.DoubleFour,
		"an overline, which wins for White":   foul(start(StepFoulOverline), "h8") == core.Overline && asWhite.Wins(at("h8"), core.White),
		"one three lacks room":                foul(start(StepFalseThree), "k5") == core.DoubleThree && foul(roomy, "f11") == core.DoubleThree,
		"the five has two threes beside it":   foul(noFive, "h8") == core.DoubleThree,
		"a four-three is allowed":             foul(start(StepRenjuFourThree), "i5") == core.DoubleThree && makes(start(StepRenjuFourThree), "i8", 1, 1),
		"the block is forbidden":              foul(start(StepTrapReady), "i8") != 0 && forbiddenBlock(on(StepTrapReady, "j9")) != nil,
		"a forced stone makes the foul":       foul(start(StepTrapMade), "e9") == 0 && foul(on(StepTrapMade, "g6,g7"), "e9") != 0,
		"a trap is threatened":                forbiddenBlock(after(passed(start(StepTrapEscaped)), at("j9"))) != nil && foul(on(StepTrapEscaped, "f8"), "i8") == 0,
		"Kagetsu has an open two":             openTwos(start(StepKagetsu), at("i9")) == 1,
		"Suisei has none":                     openTwos(diagram(core.Renju, core.Black, "h8", "i9").Position, at("f6")) == 0,
		"White has an open two":               openTwos(diagram(core.Standard, core.White, "h8,c3,m13", "h9").Position, at("i9")) == 1,
	} {
		if !holds {
			t.Errorf("not true: %s", claim)
		}
	}
}

func TestTheOpeningsAreWhatTheCourseCallsThem(t *testing.T) {
	if named, _ := opening.Recognise(renju, [3]core.Point(mustParse("h8,i9,f6"))); named.String() != "I13" {
		t.Errorf("Suisei is %v", named)
	}
	for second, kind := range map[string]byte{"h9": 'D', "i9": 'I'} {
		names := map[opening.Named]bool{}
		pos := playOut(t, core.NewPosition(renju, core.Black), mustParse("h8,"+second))
		for _, third := range legalMoves(&pos) {
			if named, found := opening.Recognise(renju, [3]core.Point{at("h8"), at(second), third}); found && named.String()[0] == kind {
				names[named] = true
			}
		}
		if len(names) != 13 {
			t.Errorf("%d openings after %s", len(names), second)
		}
	}
}

// New weights may change these estimates. If so, the lessons need other positions.
func TestTheSidesStandAsTheCourseSays(t *testing.T) {
	steps := secondSteps()
	for id, better := range map[StepID]core.Color{
		StepKagetsu: core.Black, StepHogetsu: core.Black, StepSuisei: core.White,
		StepTakeTheCentre: core.Black, StepTakeTheLoneStone: core.White, StepFiveStones: core.White,
	} {
		step := steps[id]
		if step.Question == AskMove {
			step.Position = after(step.Position, step.Example)
		}
		if verdict, err := step.Choose(t.Context(), better.Other()); err != nil || verdict.Ruling != Lopsided || verdict.Favoured != better {
			t.Errorf("%s: %+v, %v", id, verdict, err)
		}
	}
	for third, better := range map[string]core.Color{"i9": core.Black, "a1": core.White, "e6": core.Empty} {
		_, verdict, err := steps[StepFairOffer].Try(t.Context(), at(third))
		if err != nil || verdict.Favoured != better || (verdict.Ruling == Solved) != (better == core.Empty) {
			t.Errorf("an offer of %s: %+v, %v", third, verdict, err)
		}
	}
}
