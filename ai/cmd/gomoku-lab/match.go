package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"strconv"
	"strings"

	"gomoku/ai/arena"
)

func init() {
	tools["match"] = tool{
		summary:   "Play two engines against each other, each a level, adapting:STRENGTH or the path of a Gomocup program",
		arguments: "A[,time=T][,nodes=N][,depth=D][,threads=N][,memory=MB][,weights=FILE] B[,...]",
		prepare:   prepareMatch,
	}
}

func prepareMatch(flags *flag.FlagSet) runner {
	var match arena.Match
	both := sideOptions{threads: 1, megabytes: 64}
	both.declare(flags)
	game := gameFlags(flags)
	games := flags.Int("games", 200, "how many at most, rounded up to pairs")
	book := flags.String("openings", "", "a `file` with one opening a line (default: generate them)")
	record := flags.String("out", "", "write the games to this `file`, one a line")
	flags.IntVar(&match.Concurrency, "concurrency", 1, "games at once")
	flags.Uint64Var(&match.Seed, "seed", 1, "for generated openings and the built-in engines")
	flags.Func("sprt", "stop once A's lead is shown to be one of `ELO0,ELO1`, with 5% risk either way", func(text string) (err error) {
		match.Test, err = parseSPRT(text)
		return err
	})
	return func(ctx context.Context, c console, arguments []string) (err error) {
		if len(arguments) != 2 || *games < 1 || match.Concurrency < 1 {
			return errUsage
		}
		match.Pairs = *games/2 + *games%2
		if match.Rules, err = game(); err != nil {
			return err
		}
		for i, text := range arguments {
			if match.Sides[i], err = both.side(text); err != nil {
				return err
			}
		}
		if match.Openings, err = matchOpenings(ctx, c, &match, *book); err != nil {
			return err
		}
		if len(match.Openings) < match.Pairs {
			fmt.Fprintf(c.log, "There are %d openings for %d pairs, so they will repeat.\n", len(match.Openings), match.Pairs)
		}
		return playMatch(ctx, newMatchReport(c, &match, [2]string(arguments)), *record)
	}
}

func playMatch(ctx context.Context, report *matchReport, record string) (err error) {
	if record != "" {
		file, createErr := os.Create(record)
		if createErr != nil {
			return createErr
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		report.games = file
	}
	report.match.Report = report.pair
	tally, err := report.match.Play(ctx)
	if tally.Games() > 0 {
		report.summary(tally)
	}
	return err
}

func matchOpenings(ctx context.Context, c console, match *arena.Match, path string) ([]arena.Opening, error) {
	if path == "" {
		fmt.Fprintf(c.log, "Generating %d openings.\n", match.Pairs)
		openings, err := arena.Generate(ctx, arena.UsualRecipe(match.Rules, match.Seed), match.Pairs)
		if errors.Is(err, arena.ErrNoOpenings) && len(openings) > 0 {
			err = nil
		}
		return openings, err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	openings, err := arena.ReadOpenings(file, match.Rules)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return openings, nil
}

func parseSPRT(text string) (*arena.SPRT, error) {
	first, second, _ := strings.Cut(text, ",")
	elo0, err0 := strconv.ParseFloat(first, 64)
	elo1, err1 := strconv.ParseFloat(second, 64)
	if err0 == nil && err1 == nil && elo0 < elo1 {
		return &arena.SPRT{Elo0: elo0, Elo1: elo1, Risk: 0.05}, nil
	}
	return nil, errors.New("two rising numbers are needed, such as 0,10")
}
