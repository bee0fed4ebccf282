package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
	"gomoku/replay/review"
)

func init() {
	tools["review"] = tool{summary: "Judge each move of a game, as one line of JSON", arguments: "FILE", prepare: prepareReview}
}

// reviewRow is a line of the output.
type reviewRow struct {
	Ply      int      `json:"ply"`
	Move     string   `json:"move"`
	Class    string   `json:"class"`
	Better   string   `json:"better"`
	BlackWin float64  `json:"black_win"`
	Reason   string   `json:"reason"`
	Line     []string `json:"line"`
	Idea     string   `json:"idea,omitempty"`
	Purpose  string   `json:"purpose,omitempty"`
	// Choices are those of an opening rule that follow the move.
	Choices []choiceRow `json:"choices,omitempty"`
}

type choiceRow struct {
	Choice string `json:"choice"`
	Class  string `json:"class"`
	Better string `json:"better"`
	Reason string `json:"reason"`
}

// summaryRow is the output of -summary. A colour without a rated move has no accuracy.
type summaryRow struct {
	Accuracy struct {
		Black *float64 `json:"black"`
		White *float64 `json:"white"`
	} `json:"accuracy"`
	Lesson   momentRow `json:"lesson"`
	Deciding momentRow `json:"deciding"`
	Practise string    `json:"practise"`
}

// momentRow has ply 0 where there is no such moment.
type momentRow struct {
	Ply    int      `json:"ply"`
	Reason string   `json:"reason"`
	Line   []string `json:"line"`
}

func prepareReview(flags *flag.FlagSet) runner {
	number := flags.Int("game", 1, "which game of the file, from 1")
	nodes := flags.Int64("nodes", review.DefaultNodes, "nodes for the usual search of a position")
	rule := flags.String("rule", "freestyle", "the rule to assume if the file names none")
	summary := flags.Bool("summary", false, "print only the accuracies and the loser's lesson, as one object")
	return func(ctx context.Context, c console, arguments []string) error {
		if len(arguments) != 1 || *number < 1 || *nodes < 1 {
			return errUsage
		}
		assume, err := core.ParseVariant(*rule)
		if err != nil {
			return err
		}
		games, err := replay.Load(ctx, arguments[0], replay.LoadOptions{})
		if err != nil {
			return err
		}
		if *number > len(games.Games) {
			return fmt.Errorf("%s has no game %d: its last is %d", arguments[0], *number, len(games.Games))
		}
		record, warnings := games.Game(*number - 1)
		for _, warning := range append(games.Warnings, warnings...) {
			fmt.Fprintln(c.log, "warning:", warning)
		}
		result, err := review.Game(ctx, record, record.End, review.Options{Nodes: *nodes, Assume: assume})
		if err != nil {
			return err
		}
		state, err := record.StateAt(record.End)
		if err != nil {
			return err
		}
		if record.Rules.Variant != result.Variant {
			fmt.Fprintf(c.log, "judged as %v\n", result.Variant)
		}
		if *summary {
			return printSummary(c, record, &state, result)
		}
		return printReview(c, &state, result)
	}
}

// printReview writes the moves as results, and the summary to the log.
func printReview(c console, state *game.State, result *game.Review) error {
	encoder := json.NewEncoder(c.out)
	for i, j := range result.Moves {
		row := reviewRow{
			Ply: i + 1, Move: moveName(j.Action), Class: j.Class.String(), BlackWin: j.BlackWin,
			Reason: j.Reason.String(), Line: lineNames(j.Shown()), Idea: j.Idea.String(), Purpose: j.Purpose.String(),
		}
		for _, choice := range result.Choices {
			if choice.Number == row.Ply {
				row.Choices = append(row.Choices, choiceRow{choice.Action.String(), choice.Class.String(), choice.Better.String(), choice.Reason.String()})
			}
		}
		if j.Class.IsError() {
			row.Better = j.Better.String()
		}
		if err := encoder.Encode(row); err != nil {
			return err
		}
	}
	for _, color := range []core.Color{core.Black, core.White} {
		if accuracy, ok := review.Accuracy(result, state.SeatOf(color)); ok {
			fmt.Fprintf(c.log, "%v: accuracy %.0f%%\n", color, 100*accuracy)
		}
	}
	for _, i := range review.TurningPoints(result) {
		j := result.Moves[i]
		fmt.Fprintf(c.log, "%d. %s %v: %v", i+1, moveName(j.Action), j.Class, j.Reason)
		if j.Win.Kind != 0 {
			fmt.Fprintf(c.log, " (%v: %s)", j.Win.Kind, strings.Trim(fmt.Sprint(j.Win.Line), "[]"))
		}
		if j.Class.IsError() {
			fmt.Fprintf(c.log, ", better %v", j.Better)
		}
		fmt.Fprintln(c.log)
	}
	return nil
}

func printSummary(c console, record *game.Record, state *game.State, result *game.Review) error {
	summary, err := review.Summarize(result, record, record.End)
	if err != nil {
		return err
	}
	accuracyOf := func(color core.Color) *float64 {
		if accuracy, ok := review.Accuracy(result, state.SeatOf(color)); ok {
			return &accuracy
		}
		return nil
	}
	rowOf := func(m review.Moment) momentRow { return momentRow{m.Number, m.Reason().String(), lineNames(m.Line())} }
	row := summaryRow{Lesson: rowOf(summary.Lesson), Deciding: rowOf(summary.Deciding), Practise: summary.Practise.String()}
	row.Accuracy.Black, row.Accuracy.White = accuracyOf(core.Black), accuracyOf(core.White)
	return json.NewEncoder(c.out).Encode(row)
}

// lineNames is never nil, so that an empty line is written as [].
func lineNames(line []core.Point) []string {
	names := make([]string, len(line))
	for i, p := range line {
		names[i] = p.String()
	}
	return names
}

// moveName writes a picked fifth move like any other stone.
func moveName(action core.Action) string {
	if action.PutsStone() {
		return action.Point.String()
	}
	return action.String()
}
