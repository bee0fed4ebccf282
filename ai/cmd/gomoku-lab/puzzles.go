package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"gomoku/ai/internal/train"
	"gomoku/core"
	"gomoku/replay/puzzle"
)

func init() {
	tools["puzzles"] = tool{"Make proven puzzles from files of self-play", "FILE...", preparePuzzles}
}

func preparePuzzles(flags *flag.FlagSet) runner {
	count := flags.Int("count", 350, "about how many puzzles to make for each rule")
	rules := flags.String("rules", "renju,freestyle", "the winning `rules`, with commas between")
	keep := flags.String("keep", "", "a `file` of puzzles to add the new ones to")
	return func(ctx context.Context, c console, arguments []string) error {
		if len(arguments) == 0 || *count < 1 {
			return errUsage
		}
		var variants []core.Variant
		for name := range strings.SplitSeq(*rules, ",") {
			variant, err := core.ParseVariant(name)
			if err != nil {
				return err
			}
			variants = append(variants, variant)
		}
		q, err := readQuarry(arguments)
		if err != nil {
			return err
		}
		if *keep != "" {
			if err := q.keep(*keep); err != nil {
				return err
			}
		}
		for _, variant := range variants {
			for _, seam := range puzzleSeams {
				if seam.theme == puzzle.FoulTrap && variant != core.Renju {
					continue
				}
				wanted := (*count*seam.percent + 99) / 100
				found, tried, err := q.dig(ctx, variant, seam, wanted)
				if err != nil {
					return err
				}
				fmt.Fprintf(c.log, "%v %s: %d of %d, from %d positions\n", variant, seam.theme, found, wanted, tried)
			}
		}
		return printPuzzles(c, slices.Collect(maps.Values(q.found)))
	}
}

// puzzleBoard is the one size of the set.
const puzzleBoard = 15

func readQuarry(paths []string) (*quarry, error) {
	q := &quarry{spent: map[gameUse]bool{}, found: map[puzzle.ID]puzzle.Puzzle{}}
	for _, path := range paths {
		before := len(q.games)
		err := train.ReadFile(path, func(game train.Game, _ int64) {
			if game.Rules.Size == puzzleBoard {
				q.games = append(q.games, game)
			}
		})
		if err != nil {
			return nil, err
		}
		if len(q.games) == before {
			return nil, fmt.Errorf("%s: no games of self-play on 15×15", path)
		}
	}
	return q, nil
}

// keep takes over a set as it is, so that players' progress in it goes on.
func (q *quarry) keep(path string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	for line := range strings.Lines(string(text)) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		p, err := puzzle.Parse(line)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		q.found[p.ID] = p
	}
	return nil
}

func printPuzzles(c console, puzzles []puzzle.Puzzle) error {
	if len(puzzles) == 0 {
		return errors.New("the games hold no puzzle")
	}
	slices.SortFunc(puzzles, func(a, b puzzle.Puzzle) int { return cmp.Or(a.Rating-b.Rating, cmp.Compare(a.ID, b.ID)) })
	for _, p := range puzzles {
		if _, err := fmt.Fprintln(c.out, p); err != nil {
			return err
		}
	}
	return nil
}
