package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"gomoku/ai/internal/train"
	"gomoku/core"
)

func init() {
	tools["selfplay"] = tool{"Add games of the engine against itself to a file, for train", "FILE", prepareSelfPlay}
}

func prepareSelfPlay(flags *flag.FlagSet) runner {
	rule := flags.String("rule", "freestyle", "the winning `rule`")
	size := flags.Int("size", 15, "the board's size")
	nodes := flags.Int64("nodes", 4000, "nodes for each move")
	total := flags.Int("games", 1000, "stop when the file holds this many games")
	seed := flags.Uint64("seed", 1, "decides the games; give each file its own")
	return func(ctx context.Context, c console, arguments []string) error {
		if len(arguments) != 1 || *nodes < 1 {
			return errUsage
		}
		variant, err := core.ParseVariant(*rule)
		rules := core.Rules{Size: *size, Line: 5, Variant: variant}
		if err := errors.Join(err, rules.Validate()); err != nil {
			return err
		}
		file, done, err := openToResume(arguments[0])
		if err != nil {
			return err
		}
		for ; done < *total && err == nil; done++ {
			var game train.Game
			if game, err = train.SelfPlay(ctx, rules, *nodes, *seed<<32+uint64(done)); err == nil {
				_, err = fmt.Fprintln(file, game)
			}
			if done%10 == 9 {
				fmt.Fprintf(c.log, "\r%d of %d games", done+1, *total)
			}
		}
		fmt.Fprintln(c.log)
		return errors.Join(err, file.Close())
	}
}

// openToResume leaves the file's offset after its last whole game.
func openToResume(path string) (file *os.File, games int, err error) {
	if file, err = os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o644); err != nil {
		return nil, 0, err
	}
	done, length, err := train.ReadGames(file)
	if err == nil && length > 0 {
		err = file.Truncate(length)
	} else if end, _ := file.Seek(0, io.SeekEnd); err == nil && end > 0 {
		err = errors.New("not a file of self-play")
	}
	if err == nil {
		_, err = file.Seek(length, io.SeekStart)
	}
	if err != nil {
		return nil, 0, errors.Join(fmt.Errorf("%s: %w", path, err), file.Close())
	}
	return file, len(done), nil
}
