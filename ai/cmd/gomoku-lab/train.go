package main

import (
	"bytes"
	"context"
	"encoding/binary"
	"flag"
	"fmt"
	"os"

	"github.com/natefinch/atomic"

	"gomoku/ai/internal/train"
)

func init() {
	tools["train"] = tool{"Fit the evaluation and the move order to games from selfplay", "FILE...", prepareTrain}
}

func prepareTrain(flags *flag.FlagSet) runner {
	out := flags.String("out", "weights.bin", "the `file` to write; the engine embeds ai/internal/eval/weights.bin")
	epochs := flags.Int("epochs", 8, "the networks' passes over the games")
	seed := flags.Uint64("seed", 1, "decides the order of the positions")
	return func(ctx context.Context, c console, paths []string) error {
		if len(paths) == 0 || *epochs < 1 {
			return errUsage
		}
		games, err := readSelfPlay(paths)
		if err != nil {
			return err
		}
		weights, err := train.Fit(ctx, games, train.Options{Epochs: *epochs, Seed: *seed, Progress: func(r train.Report) {
			fmt.Fprintf(c.log, "%s, epoch %d of %d, %d positions: held-out loss %.4f for values, %.4f for order\n",
				r.Part, r.Epoch, r.Epochs, r.Positions, r.Value, r.Order)
		}})
		if err != nil {
			return err
		}
		data, err := binary.Append(nil, binary.LittleEndian, weights)
		if err != nil {
			return err
		}
		return atomic.WriteFile(*out, bytes.NewReader(data))
	}
}

func readSelfPlay(paths []string) (games []train.Game, err error) {
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		more, _, err := train.ReadGames(bytes.NewReader(text))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		games = append(games, more...)
	}
	return games, nil
}
