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
	Ply      int     `json:"ply"`
	Move     string  `json:"move"`
	Class    string  `json:"class"`
	Better   string  `json:"better"`
	BlackWin float64 `json:"black_win"`
}

func prepareReview(flags *flag.FlagSet) runner {
	number := flags.Int("game", 1, "which game of the file, from 1")
	nodes := flags.Int64("nodes", review.DefaultNodes, "nodes for the usual search of a position")
	rule := flags.String("rule", "freestyle", "the rule to assume if the file names none")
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
		return printReview(c, record, result)
	}
}

// printReview writes the moves as results, and the summary to the log.
func printReview(c console, record *game.Record, result *game.Review) error {
	encoder := json.NewEncoder(c.out)
	for i, j := range result.Moves {
		row := reviewRow{Ply: i + 1, Move: moveName(j.Action), Class: j.Class.String(), BlackWin: j.BlackWin}
		if j.Class.IsError() {
			row.Better = j.Better.String()
		}
		if err := encoder.Encode(row); err != nil {
			return err
		}
	}
	state, err := record.StateAt(record.End)
	if err != nil {
		return err
	}
	if record.Rules.Variant != result.Variant {
		fmt.Fprintf(c.log, "judged as %v\n", result.Variant)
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
		fmt.Fprintf(c.log, ", better %v\n", j.Better)
	}
	return nil
}

// moveName writes a picked fifth move like any other stone.
func moveName(action core.Action) string {
	if action.PutsStone() {
		return action.Point.String()
	}
	return action.String()
}
