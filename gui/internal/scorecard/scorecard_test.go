package scorecard

import (
	"slices"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/i18n"
	"gomoku/replay/library"
	"gomoku/replay/puzzle"
	"gomoku/replay/rating"
	"gomoku/replay/review"
)

var english i18n.Words

// listOf lists a lost game for each of the first profile's sides, a day apart and the last one first.
func listOf(sides ...library.Side) (entries []library.Entry) {
	for i, side := range slices.Backward(sides) {
		side.Profile = game.FirstProfile
		e := library.Entry{Started: time.Date(2026, 3, 1+i, 12, 0, 0, 0, time.Local), WhiteLevel: 3, Sides: [2]library.Side{side}}
		e.Rules, e.Outcome = core.Gomoku(15), game.WhiteWon
		entries = append(entries, e)
	}
	return entries
}

func TestANewcomerIsInvited(t *testing.T) {
	for _, trend := range []struct{ figure, note string }{
		{Playing(&rating.History{}, english).Figure, Playing(&rating.History{}, english).Note},
		{Puzzles(puzzle.Progress{}, english).Figure, Puzzles(puzzle.Progress{}, english).Note},
		{Reviews{}.Accuracy(english).Figure, Reviews{}.Accuracy(english).Note},
	} {
		if trend.figure != "" || trend.note == "" {
			t.Errorf("got %+v", trend)
		}
	}
}

func TestAccuracyIsTheMeanOfTheLatestReviewedGames(t *testing.T) {
	sides := slices.Concat(
		slices.Repeat([]library.Side{{Reviewed: true, Accuracy: 0.34}}, 190),
		slices.Repeat([]library.Side{{Reviewed: true, Accuracy: 0.5}, {}, {Reviewed: true, Accuracy: 0.74}}, 5))
	got := ReviewsOf(listOf(sides...), game.FirstProfile).Accuracy(english)
	if got.Figure != "62%" || got.Change != "+28 lately" || len(got.Curve) != 60 || got.Low != 30 || got.High != 70 || got.From != "2026-03-01" {
		t.Errorf("got %+v", got)
	}
	if others := ReviewsOf(listOf(sides...), "b"); len(others) > 0 {
		t.Errorf("another profile has %d of them", len(others))
	}
}

func TestHabitsAreTheMistakesOfMostOfTheLatestGames(t *testing.T) {
	with := func(mistakes map[review.Weakness]int, games int) []library.Side {
		return slices.Repeat([]library.Side{{Reviewed: true, Mistakes: mistakes}}, games)
	}
	sides := slices.Concat(
		with(map[review.Weakness]int{review.LeavesFours: 3}, 50), // long ago
		with(map[review.Weakness]int{review.WeakShape: 30, review.Fouls: 1}, 1),
		with(map[review.Weakness]int{review.LeavesThrees: 1}, 12),
		with(map[review.Weakness]int{review.MissesWins: 2}, 7))
	got, games := ReviewsOf(listOf(sides...), game.FirstProfile).Habits()
	if want := []Habit{{review.LeavesThrees, 12}, {review.MissesWins, 7}, {review.Fouls, 1}}; !slices.Equal(got, want) || games != 20 {
		t.Errorf("got %v of %d games", got, games)
	}
}

func TestThePlayingRatingsCurveSkipsUnratedGames(t *testing.T) {
	var history rating.History
	for i, why := range []rating.Why{rating.Rated, rating.Helped, rating.Rated} {
		at := time.Unix(int64(i), 0)
		history.Add(rating.Result{Started: at, Ended: at, Opponent: 1000, Score: 1, Why: why})
	}
	got := Playing(&history, english)
	if len(got.Curve) != 2 || !slices.IsSorted(got.Curve) || !got.Rising || int(got.Curve[1]) != rating.Figure(history.Rating()) {
		t.Errorf("got %+v", got)
	}
}
