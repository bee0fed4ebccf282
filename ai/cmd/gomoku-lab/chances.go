package main

import (
	"context"
	"flag"
	"fmt"

	"gomoku/ai/internal/train"
)

func init() {
	tools["chances"] = tool{"Compare the winning chances with the results of games from selfplay", "FILE...", prepareChances}
}

func prepareChances(*flag.FlagSet) runner {
	return func(_ context.Context, c console, paths []string) error {
		if len(paths) == 0 {
			return errUsage
		}
		var outcomes []train.Outcome
		games := 0
		for _, path := range paths {
			err := train.ReadFile(path, func(game train.Game, _ int64) {
				outcomes, games = append(outcomes, game.Outcomes()...), games+1
			})
			if err != nil {
				return err
			}
		}
		if len(outcomes) == 0 {
			return train.ErrTooFewGames
		}
		var tenths [10]struct{ count, said, scored float64 }
		for _, o := range outcomes {
			t := &tenths[int(o.Score.Chance()*float64(len(tenths)))]
			t.count, t.said, t.scored = t.count+1, t.said+o.Score.Chance(), t.scored+o.Result
		}
		fmt.Fprintln(c.out, "Positions\tSaid\tScored")
		for _, t := range tenths {
			if t.count > 0 {
				fmt.Fprintf(c.out, "%.0f\t%.1f%%\t%.1f%%\n", t.count, 100*t.said/t.count, 100*t.scored/t.count)
			}
		}
		_, err := fmt.Fprintf(c.out, "Best scale: %.0f, from %d games\n", train.ChanceScale(outcomes), games)
		return err
	}
}
