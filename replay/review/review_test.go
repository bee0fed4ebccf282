package review_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"gomoku/ai"
	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
	"gomoku/replay/review"
)

// In this game White ignores an open three, at the latest.
const carelessGame = "h8 h9 i8 i9 j8 a1 k8 g8 l8"

func TestProgressRunsBackwardsAndEndsWithTheReview(t *testing.T) {
	record := newGame(t, core.Gomoku(15), carelessGame)
	var counts []int
	var last *game.Review
	options := quick
	options.Progress = func(partial *game.Review, pending int) {
		counts, last = append(counts, pending), partial
		for i, j := range partial.Moves {
			if (j.Class == 0) != (i < pending) {
				t.Errorf("with %d pending, move %d is %+v", pending, i+1, j)
			}
		}
	}
	result := must(review.Game(t.Context(), record, record.End, options))
	if !slices.Equal(counts, []int{8, 7, 6, 5, 4, 3, 2, 1, 0}) || !reflect.DeepEqual(last, result) {
		t.Errorf("pending %v, and last %+v", counts, last)
	}
	if again := reviewed(t, record); !reflect.DeepEqual(again, result) {
		t.Errorf("a second review differs:\n%+v\n%+v", again, result)
	}
	for _, j := range result.Moves[5:] {
		if j.BlackWin != 1 || j.Color == core.Black && j.Class != game.ClassBest {
			t.Errorf("after the open three: %+v", j)
		}
	}
}

func TestCancellingGivesNoAnswer(t *testing.T) {
	record := newGame(t, core.Gomoku(15), carelessGame)
	ctx, cancel := context.WithCancel(t.Context())
	calls := 0
	result, err := review.Game(ctx, record, record.End, review.Options{Progress: func(*game.Review, int) { calls++; cancel() }})
	if result != nil || !errors.Is(err, context.Canceled) || calls != 1 {
		t.Errorf("%v, %v, after %d reports", result, err, calls)
	}
	pos := position(diagram(freestyle, core.White, openThree, 0))
	_, _, checkErr := review.Check(ctx, pos, core.PlaceAt(point("h8")))
	_, tryErr := review.Try(ctx, pos, game.Judgement{}, point("h8"))
	_, hintErr := review.Suggest(ctx, pos)
	for _, err := range []error{checkErr, tryErr, hintErr} {
		if !errors.Is(err, context.Canceled) {
			t.Error(err)
		}
	}
}

// outcome is the side to move's result with perfect play: 1, 0 or -1.
func outcome(pos core.Position, known map[core.Position]int) int {
	best, ok := known[pos]
	switch {
	case ok:
		return best
	case pos.Result.Over() && pos.Result.Winner == core.Empty:
		return 0
	}
	best = -1
	for p := range pos.Board.Points() {
		if next := pos; next.Play(p) == nil {
			best = max(best, -outcome(next, known))
		}
	}
	known[pos] = best
	return best
}

func TestTicTacToeIsJudgedAsPerfectPlayWould(t *testing.T) {
	random, known := rand.New(rand.NewPCG(1, 1)), map[core.Position]int{}
	for range 40 {
		record := newGame(t, core.TicTacToe(), "")
		for _, cell := range random.Perm(9) {
			_ = record.Play(core.PlaceAt(core.Point{X: cell % 3, Y: cell / 3})) // refused once the game is over
		}
		positions := append(must(review.Positions(record, record.End, core.Freestyle)), position(record))
		for i, j := range reviewed(t, record).Moves {
			before, after := outcome(positions[i], known), -outcome(positions[i+1], known)
			want := []game.Class{game.ClassBest, game.ClassGood}
			switch plain := j.Reason == game.ReasonLeftFour || j.Win.Kind == game.WinFive && j.Reason == game.ReasonMissedWin; {
			case before > after && j.Reason == game.ReasonLeftFour:
				want = []game.Class{game.ClassLosing}
			case before > after:
				want = []game.Class{[]game.Class{game.ClassLosing, game.ClassMissedWin}[before]}
			case plain && before != 0:
				want = []game.Class{game.ClassMistake}
			}
			better := positions[i]
			if !slices.Contains(want, j.Class) || j.Class.IsError() && (better.Play(j.Better) != nil || -outcome(better, known) != before) {
				t.Errorf("move %d of %s takes %d to %d: %+v", i+1, replay.MoveText(record), before, after, j)
			}
		}
	}
}

func TestWeakGamesAreToldConsistentlyUnderEveryRule(t *testing.T) {
	all := []core.Rules{{Size: 6, Line: 4}, {Size: 26, Line: 6}, {Size: 5, Line: 5}, {Size: 7, Line: 3}, tournament}
	for _, variant := range []core.Variant{core.Freestyle, core.Standard, core.Renju, core.Omok, core.Caro, core.CaroOverline} {
		all = append(all, core.Rules{Size: 12, Line: 5, Variant: variant})
	}
	for seed, rules := range all {
		record := newGame(t, rules, "")
		for n := 0; n < 40 && !position(record).Result.Over(); n++ {
			player := ai.NewEngine(ai.Level(2+n%2), ai.EngineOptions{Seed: uint64(seed)})
			play(t, record, must(player.Search(t.Context(), engine.Request{Position: position(record)})).Move.String())
		}
		result := reviewed(t, record)
		chance := result.Start
		for i, j := range result.Moves {
			if fault := inconsistency(j, chance); fault != "" {
				t.Errorf("%+v, move %d %s: %+v", rules, i+1, fault, j)
			}
			chance = j.BlackWin
		}
	}
}

func inconsistency(j game.Judgement, blackWinBefore float64) string {
	had, has := blackWinBefore, j.BlackWin
	if j.Color == core.White {
		had, has = 1-had, 1-has
	}
	switch {
	case j.Class == 0 || has < 0 || has > 1 || j.Cost < 0 || j.Cost > 1:
		return "is out of range"
	case had == 0 && (has != 0 || !j.Lost || j.Class > game.ClassMistake):
		return "changes a lost game"
	case j.Class == game.ClassLosing && has != 0, j.Class == game.ClassMissedWin && (had != 1 || has == 1):
		return "disagrees with the chances"
	}
	return ""
}

func TestAnUnjudgedRecordIsJudgedByTheAssumedRule(t *testing.T) {
	// Black's f1 makes six, and play goes on.
	record := play(t, diagram(unjudged, core.Black, "OXXXX.X", 0), "f1 h8 pass")
	for assume, want := range map[core.Variant]float64{core.Freestyle: 1, core.Unjudged: 1, core.Renju: 0} {
		result := must(review.Game(t.Context(), record, record.End, review.Options{Nodes: quick.Nodes, Assume: assume}))
		for i, j := range result.Moves {
			if j.BlackWin != want || j.Unrated != (i > 0) || result.Variant == core.Unjudged {
				t.Errorf("as %v, move %d: %+v", assume, i+1, j)
			}
		}
	}
	standard := must(review.Game(t.Context(), record, record.End, review.Options{Nodes: quick.Nodes, Assume: core.Standard}))
	if j := standard.Moves[2]; j.Unrated || standard.Moves[0].BlackWin == 1 || standard.Variant != core.Standard {
		t.Errorf("as standard: %+v", standard)
	}
	small := newGame(t, core.Rules{Size: 3, Line: 3, Variant: core.Unjudged}, "b2")
	if _, err := review.Game(t.Context(), small, small.End, review.Options{Assume: core.Renju}); !errors.Is(err, core.ErrNeedsFive) {
		t.Error(err)
	}
}

func TestAPassIsJudgedLikeAStone(t *testing.T) {
	moves := reviewed(t, play(t, diagram(renju, core.White, four, 0), "pass pass")).Moves
	if moves[0].Reason != game.ReasonLeftFour || moves[0].Better != point("f4") || moves[1].Class != game.ClassMissedWin || moves[1].BlackWin != 0.5 {
		t.Errorf("%+v", moves)
	}
}

func TestSetUpStonesInMidLineAreNobodysFault(t *testing.T) {
	record := newGame(t, freestyle, "h8 h7")
	record.SetNote(record.End, diagram(freestyle, core.Black, four, 0).Note(game.Root))
	moves := reviewed(t, play(t, record, "f4")).Moves
	if moves[1].Class == game.ClassLosing || moves[2].Class != game.ClassBest || moves[2].BlackWin != 1 {
		t.Errorf("%+v", moves)
	}
}

func TestAGameWithNoMoveHasOnlyAStart(t *testing.T) {
	if result := reviewed(t, diagram(freestyle, core.Black, four, 0)); result.Start != 1 || len(result.Moves) != 0 {
		t.Errorf("%+v", result)
	}
}

// BenchmarkFiftyMoves reviews the start of a game that level 7 played against itself.
func BenchmarkFiftyMoves(b *testing.B) {
	record := newGame(b, core.Gomoku(15), `b10 c9 c8 e8 e9 f7 d10 f8 e10 f10 f9 g8 h8 d9 c10 a10 e6 g7 g6 f5 e7 h6 i5 i7 g5
		i10 f6 h4 j7 i9 i8 g10 g11 j10 h10 k9 h9 h11 j5 h5 h3 k6 j9 k10 l10 i11 j6 j8 j4 j3`)
	for b.Loop() {
		must(review.Game(b.Context(), record, record.End, review.Options{}))
	}
}
