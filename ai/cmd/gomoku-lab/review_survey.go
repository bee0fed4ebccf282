package main

import (
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
	"gomoku/replay/review"
	"gomoku/replay/review/factcheck"
)

// The levels whose games are lost by errors of every depth, so that their deciding moves are a fair test.
const leastMiddling, mostMiddling ai.Level = 4, 7

// surveyTally gathers all of a survey's figures from the same reviews.
type surveyTally struct {
	games, faults    int
	reasons          map[game.Reason]int
	errors, purposes int
	decided, proven  int
	// hopeless counts the losers who never had a playable game, and so made no deciding move.
	hopeless   int
	accuracies map[ai.Level][]float64
}

// survey reviews games between players of all strengths, and holds each review against the board.
func (a *auditor) survey(field surveyField, games int) error {
	tally := surveyTally{reasons: map[game.Reason]int{}, accuracies: map[ai.Level][]float64{}}
	if field.keep != "" {
		if err := os.MkdirAll(field.keep, 0o750); err != nil {
			return err
		}
	}
	for n := range games {
		record, levels, err := a.surveyGame(field, n)
		if err != nil {
			return err
		}
		if record.Review, err = a.review(record); err != nil {
			return err
		}
		faults, err := tally.add(record, levels)
		if err != nil {
			return err
		}
		fmt.Fprintf(a.log, "game %d: levels %d and %d, %d moves\n", n+1, levels[0], levels[1], len(record.Review.Moves))
		for _, fault := range faults {
			fmt.Fprintf(a.log, "  %v, under %v in: %s\n", fault, record.Rules.Variant, replay.MoveText(record))
		}
		if field.keep != "" {
			if err := replay.Save(filepath.Join(field.keep, fmt.Sprintf("%04d-levels-%d-%d.gomoku", n+1, levels[0], levels[1])), record); err != nil {
				return err
			}
		}
	}
	tally.print(a.out)
	return nil
}

func (t *surveyTally) add(record *game.Record, levels [2]ai.Level) ([]factcheck.Fault, error) {
	result := record.Review
	summary, err := review.Summarize(result, record, record.End)
	if err != nil {
		return nil, err
	}
	for seat, level := range levels {
		if accuracy, ok := review.Accuracy(result, core.Seat(seat)); ok {
			t.accuracies[level] = append(t.accuracies[level], accuracy)
		}
	}
	for _, j := range result.Moves {
		if t.reasons[j.Reason]++; j.Class.IsError() {
			t.errors, t.purposes = t.errors+1, t.purposes+min(1, int(j.Purpose))
		}
	}
	for _, c := range result.Choices {
		t.reasons[c.Reason]++
	}
	if summary.Result.Over() && slices.Min(levels[:]) >= leastMiddling && slices.Max(levels[:]) <= mostMiddling {
		t.addDeciding(result, summary.Deciding)
	}
	faults, err := factcheck.Review(record, record.End, result)
	t.games, t.faults = t.games+1, t.faults+len(faults)
	return faults, err
}

func (t *surveyTally) addDeciding(result *game.Review, deciding review.Moment) {
	move, before := deciding.Move, result.Start
	if move == nil {
		return
	}
	if deciding.Number > 1 {
		before = result.Moves[deciding.Number-2].BlackWin
	}
	if move.Color == core.White {
		before = 1 - before
	}
	switch {
	case before < playable-1e-9:
		t.hopeless++
	case move.BlackWin == 0 || move.BlackWin == 1:
		t.decided, t.proven = t.decided+1, t.proven+1
	default:
		t.decided++
	}
}

func (t *surveyTally) print(out io.Writer) {
	fmt.Fprintf(out, "%d games, %d statements false or missing\n", t.games, t.faults)
	fmt.Fprintf(out, "%d errors, %d of them with a purpose that sets the better move apart\n", t.errors, t.purposes)
	delete(t.reasons, 0)
	for _, reason := range slices.Sorted(maps.Keys(t.reasons)) {
		fmt.Fprintf(out, "  %-16v %d\n", reason, t.reasons[reason])
	}
	fmt.Fprintf(out, "%d of %d deciding moves proven between levels %d and %d; %d more losers never had 20%%\n",
		t.proven, t.decided, leastMiddling, mostMiddling, t.hopeless)
	for _, level := range slices.Sorted(maps.Keys(t.accuracies)) {
		var sum, squares float64
		all := t.accuracies[level]
		for _, accuracy := range all {
			sum, squares = sum+accuracy, squares+accuracy*accuracy
		}
		n := float64(len(all))
		name := fmt.Sprint("level ", level)
		if level == cornerLevel {
			name = "corners"
		}
		fmt.Fprintf(out, "%s: accuracy %.1f%% ± %.1f in %d games, at most %.0f%%\n",
			name, 100*sum/n, 100*math.Sqrt(max(0, squares-sum*sum/n))/n, len(all), 100*slices.Max(all))
	}
}
