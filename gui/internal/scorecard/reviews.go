package scorecard

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"gomoku/core/game"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
	"gomoku/replay/library"
	"gomoku/replay/review"
)

// Reviews are a profile's sides of its finished and reviewed games, from the oldest.
type Reviews []reviewed

type reviewed struct {
	library.Side
	started time.Time
}

// ReviewsOf takes the library's list.
func ReviewsOf(entries []library.Entry, id game.ProfileID) (reviews Reviews) {
	for _, e := range slices.Backward(library.Finished(entries, id)) {
		if _, side, _ := e.SideOf(id); side.Reviewed && e.IsFullGame() {
			reviews = append(reviews, reviewed{side, e.Started})
		}
	}
	return reviews
}

// Accuracy is the course of the mean over a few games, since one game's says little.
func (r Reviews) Accuracy(w i18n.Words) view.Trend {
	const window = 10
	trend := view.Trend{Title: w.T("Accuracy"), Unit: "%", Note: w.T("After each game the coach looks at your moves, and says how good they were.")}
	if len(r) == 0 {
		return trend
	}
	points, sum := make([]point, len(r)), 0.0
	for i := range r {
		if sum += r[i].Accuracy; i >= window {
			sum -= r[i-window].Accuracy
		}
		points[i] = point{r[i].started, min(max(100*sum/float64(min(i+1, window)), 0), 100)}
	}
	if trend.Note = w.T("In your last game"); len(r) > 1 {
		trend.Note = w.T("The mean of your last {n} reviewed games.", strconv.Itoa(min(len(r), window)))
	}
	return drawn(trend, points, 10, w)
}

// Habit is a kind of mistake, and the number of recent games in which it was made.
type Habit struct {
	Weakness review.Weakness
	Games    int
}

// Habits returns the commonest kinds of mistake, and the number of games that were looked at. Older games are of a player who has since learned.
func (r Reviews) Habits() (habits []Habit, games int) {
	const lately, most = 20, 3
	r = r[max(0, len(r)-lately):]
	byKind := map[review.Weakness]Habit{}
	for _, side := range r {
		for weakness := range side.Mistakes {
			byKind[weakness] = Habit{weakness, byKind[weakness].Games + 1}
		}
	}
	for _, habit := range byKind {
		habits = append(habits, habit)
	}
	// By games first, so that one bad game is no habit. Of equals, the more basic comes first.
	slices.SortFunc(habits, func(a, b Habit) int {
		return cmp.Or(b.Games-a.Games, cmp.Compare(a.Weakness, b.Weakness))
	})
	return habits[:min(len(habits), most)], len(r)
}
