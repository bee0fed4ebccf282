// Package scorecard works out what the progress page says of a profile.
package scorecard

import (
	"math"
	"slices"
	"strconv"
	"time"

	"gomoku/ai"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
	"gomoku/replay/puzzle"
	"gomoku/replay/rating"
)

// point is a value at a moment.
type point struct {
	at    time.Time
	value float64
}

// Playing is the course of the playing rating, game by game.
func Playing(history *rating.History, w i18n.Words) view.Trend {
	trend := view.Trend{Title: w.T("Playing rating"), Note: w.T("Finish a game against the computer, with no hint and no undo, and your rating begins here.")}
	var points []point
	for _, step := range history.Steps() {
		if step.Why == rating.Rated {
			points = append(points, point{step.Ended, float64(rating.Figure(step.After))})
		}
	}
	if len(points) == 0 {
		return trend
	}
	now := history.Rating()
	likeness := w.T("About as strong as level {n}.", strconv.Itoa(int(ai.Strength(now.Value).Level())))
	if rating.Provisional(now) {
		likeness = w.T("A rough guess, until you have played more.")
	}
	trend.Note = view.Lines(w.T("Rated games: {n}.", strconv.Itoa(history.Rated())), likeness)
	return drawn(trend, points, 100, w)
}

// Puzzles is the course of the puzzle rating, puzzle by puzzle.
func Puzzles(progress puzzle.Progress, w i18n.Words) view.Trend {
	trend := view.Trend{Title: w.T("Puzzle rating"), Note: w.T("Try a puzzle. They get harder as you get better.")}
	var points []point
	for _, noted := range progress.Ratings() {
		points = append(points, point{noted.Time, float64(noted.Rating)})
	}
	if len(points) == 0 && progress.Rating() == (puzzle.Progress{}).Rating() {
		return trend
	}
	if len(points) == 0 { // a release that kept no history has stored it
		points = []point{{time.Now(), float64(progress.Rating())}}
	}
	trend.Note = w.T("It moves with your first try at each puzzle.")
	return drawn(trend, points, 100, w)
}

// drawn gives a trend its figure and its chart, whose bounds are multiples of grid.
func drawn(trend view.Trend, points []point, grid int, w i18n.Words) view.Trend {
	const mostPoints, lately = 60, 10
	if len(points) == 1 { // a level line
		points = append(points, points[0])
	}
	last := len(points) - 1
	whole := func(i int) int { return int(math.Round(points[i].value)) }
	trend.Figure = strconv.Itoa(whole(last)) + trend.Unit
	if change := whole(last) - whole(max(0, last-lately)); change != 0 {
		trend.Change, trend.Rising = w.T("{change} lately", i18n.Signed(change)), change > 0
	}
	count := min(len(points), mostPoints)
	for i := range count {
		trend.Curve = append(trend.Curve, points[i*last/(count-1)].value)
	}
	step := float64(grid)
	trend.Low = grid * int(math.Floor(slices.Min(trend.Curve)/step))
	trend.High = max(grid*int(math.Ceil(slices.Max(trend.Curve)/step)), trend.Low+grid)
	if trend.From, trend.To = w.Day(points[0].at), w.Day(points[last].at); trend.From == trend.To {
		trend.From = ""
	}
	return trend
}
