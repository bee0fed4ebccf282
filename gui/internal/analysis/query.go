package analysis

import (
	"context"
	"slices"
	"time"

	"gomoku/ai/engine"
	"gomoku/ai/survey"
	"gomoku/core"
	"gomoku/core/opening"
)

// Topic is what is asked about a position.
type Topic uint8

// The topics.
const (
	BestMoves Topic = iota
	Defences
	// Balance is for the moves that leave the game level.
	Balance
	// Fifths is for the best moves of which no two are symmetrical.
	Fifths
	// Offered rates the fifth moves that are on offer.
	Offered
)

// NeedsScores reports whether only the built-in engine can answer, since another's figures have no known scale.
func (t Topic) NeedsScores() bool { return t != BestMoves && t != Fifths }

// Query is one request for analysis.
type Query struct {
	Topic    Topic
	Position core.Position
	Played   []core.Point
	Barred   []core.Point
	Lines    int
	// Areas are where the one or two stones of Balance may go.
	Areas []opening.Area
	// Offers are those of Offered.
	Offers []core.Point
}

// Same reports whether two queries have the same answer.
func (q *Query) Same(other *Query) bool {
	return q.Topic == other.Topic && q.Lines == other.Lines && q.Position == other.Position &&
		slices.Equal(q.Barred, other.Barred) && slices.Equal(q.Areas, other.Areas) && slices.Equal(q.Offers, other.Offers)
}

// answer sends reports as it goes, and returns the last.
func (q *Query) answer(ctx context.Context, searcher engine.Engine, send func(Report)) (newest Report) {
	start := time.Now()
	var defences *survey.Defences
	note := func(result engine.Result) {
		newest = reportOf(result, time.Since(start))
		newest.Defences = defences
	}
	request := engine.Request{
		Position: q.Position, Played: q.Played, Barred: q.Barred, Lines: q.Lines, Limits: engine.Limits{Time: longest},
		Progress: func(result engine.Result) {
			note(result)
			send(newest)
		},
	}
	judge := searcher
	if finisher, is := searcher.(Finisher); is { // it would play out thousands of lines that are never shown
		judge = finisher.Engine
	}
	surveying, cancel := context.WithTimeout(ctx, longest)
	defer cancel()

	var result engine.Result
	var err error
	if q.Topic == Defences {
		defences = q.sortMoves(surveying, send)
		newest, start = defenceReport(defences), time.Now()
	}
	switch {
	case q.Topic == Defences && len(defences.Threat) > 0:
		moves := slices.Concat(defences.Holding, defences.Undecided)
		if request.Lines = len(moves); len(moves) == 0 {
			return newest
		}
		result, err = survey.Rate(surveying, judge, request, moves)
	case q.Topic == Offered:
		result, err = survey.Rate(surveying, judge, request, q.Offers)
	case q.Topic == Balance:
		result, err = survey.Balance(surveying, judge, request, q.Areas...)
	case q.Topic == Fifths:
		result, err = survey.Fifths(ctx, searcher, request)
	default:
		result, err = searcher.Search(ctx, request)
	}
	if err == nil && (len(result.Line) > 0 || !q.Topic.NeedsScores()) { // a survey may run out of time before its first round
		note(result)
	}
	newest.Err = err
	return newest
}

// sortMoves reports a few times a second, as most moves take under a millisecond.
func (q *Query) sortMoves(ctx context.Context, send func(Report)) *survey.Defences {
	const pause = 100 * time.Millisecond
	var sent time.Time
	found := survey.FindDefences(ctx, q.Position, q.Barred, func(found survey.Defences) {
		if time.Since(sent) > pause || len(found.Undecided) < 10 {
			sent = time.Now()
			send(defenceReport(&found))
		}
	})
	return &found
}

func defenceReport(found *survey.Defences) Report {
	report := Report{Defences: found, Unscored: true}
	for _, p := range found.Holding {
		report.Moves = append(report.Moves, engine.Result{Move: p, Line: []core.Point{p}})
	}
	return report
}
