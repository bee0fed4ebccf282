package review_test

import (
	"slices"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/review"
)

const (
	cornerGame = "h8 o15 i9 o13 j10 a15 k11 a13 l12"
	// Black answers an open three with one of its own, and then an open four with one of its own.
	racedGame = "h8 h7 j10 g8 f9 g7 k6 g6 g5 f7 e7 f5 i9 e4 k11 d3"
)

func TestALostGameExcusesNoOversight(t *testing.T) {
	for _, c := range []struct {
		moves       string
		loser       core.Seat
		three, four int
	}{{cornerGame, core.SeatB, 6, 8}, {racedGame, core.SeatA, 13, 15}} {
		record := newGame(t, core.Gomoku(15), c.moves)
		result := reviewed(t, record)
		for number, reason := range map[int]game.Reason{c.three: game.ReasonLeftOpenThree, c.four: game.ReasonLeftFour} {
			if j := result.Moves[number-1]; j.Reason != reason || j.Class < game.ClassMistake || j.InLostGame() {
				t.Errorf("move %d of %s: %+v", number, c.moves, j)
			}
		}
		s := must(review.Summarize(result, record, record.End))
		if !s.Decided || s.Loser != c.loser || s.Lesson.Number != c.three || s.Practise != review.LeavesThrees ||
			s.Finish != game.WinOpenFour || s.FinishNumber != c.three+1 || s.Deciding.Move.Seat != c.loser {
			t.Errorf("%s: %+v", c.moves, s)
		}
		if kinds := review.Weaknesses(result, c.loser); kinds[review.LeavesThrees] != 1 || kinds[review.LeavesFours] != 1 {
			t.Errorf("%s: %v", c.moves, kinds)
		}
		if retries := review.Mistakes(result, c.loser); !slices.Contains(retries, c.three-1) || slices.Contains(retries, c.four-1) {
			t.Errorf("%s: retries %v", c.moves, retries)
		}
	}
}

func TestCornerPlayScoresLow(t *testing.T) {
	result := reviewed(t, newGame(t, core.Gomoku(15), cornerGame))
	if accuracy, _ := review.Accuracy(result, core.SeatB); accuracy >= 0.3 {
		t.Error(accuracy)
	}
}

func TestAnOversightIsExcusedOnlyByAFasterThreatOrAnHonestTry(t *testing.T) {
	const twoThrees, ownClosedThree = "..XXX... ........ ........ ..XXX...", "XOOO.... ........ ........ "
	for _, c := range []struct {
		board, move string
		mover       core.Color
		want        game.Reason
	}{
		{".XXXX...", "h8", core.White, game.ReasonLeftFour},
		{".XXXX...", "a1", core.White, 0},
		{twoThrees, "h8", core.White, game.ReasonLeftOpenThree},
		{twoThrees, "f1", core.White, 0},
		{"..XXX...", "a1", core.White, game.ReasonLeftOpenThree},
		{ownClosedThree + "..XXX...", "e4", core.White, 0},
		{twoThrees, "h8", core.Black, game.ReasonMissedWin},
		{"OXXX.... ........ ........ ..XXX...", "e4", core.Black, 0},
	} {
		for symmetry := range core.Symmetries {
			j := reviewed(t, play(t, diagram(freestyle, c.mover, c.board, symmetry), symmetry.Apply(point(c.move), size).String())).Moves[0]
			named := j.Class >= game.ClassMistake && len(j.Win.Line) > 0 && len(j.Win.Line) <= 3
			if named != (c.want != 0) || named && j.Reason != c.want {
				t.Errorf("%v %s in %s, symmetry %d: %+v", c.mover, c.move, c.board, symmetry, j)
			}
		}
	}
}

func TestInALostGameAMoveIsJudgedByHowLongItResists(t *testing.T) {
	// Black has a double four on e4, and a slower win from its square of four stones.
	const lost = "b4 a4 c4 e8 d4 a15 e5 o1 e6 a12 e7 o4 i11 h1 j11 k1 j12 o7 i12"
	record := newGame(t, core.Gomoku(15), lost+" d15")
	mistake := reviewed(t, record).Moves[19]
	if mistake.Class != game.ClassInaccuracy || mistake.Reason != game.ReasonWeakDefence || !mistake.Lost || mistake.Win.Kind != game.WinDoubleFour {
		t.Fatalf("%+v", mistake)
	}
	if j := reviewed(t, newGame(t, core.Gomoku(15), lost+" "+mistake.Better.String())).Moves[19]; !j.InLostGame() || j.Slip > 0 {
		t.Errorf("the better move: %+v", j)
	}
}

func TestATryInALostGameNeedsOnlyToBlock(t *testing.T) {
	record := play(t, diagram(freestyle, core.White, "..XXX... ........ ........ ..XXX...", 0), "h8")
	mistake, pos := reviewed(t, record).Moves[0], must(review.Positions(record, record.End, core.Freestyle))[0]
	for try, want := range map[string]bool{"b1": true, "f4": true, "h7": false} {
		if a := must(review.Try(t.Context(), pos, mistake, point(try))); a.Accepted != want {
			t.Errorf("%s: %+v", try, a)
		}
	}
}
