package main

import (
	"context"
	"fmt"
	"os"

	"gomoku/core/game"
	"gomoku/replay"
)

// conversion is what the command line asks for.
type conversion struct {
	in, out    string
	number     int // of the game, from 1
	all, force bool
}

func (c *converter) convert(job conversion) error {
	single, holdsOne := replay.FormatFor(job.out)
	many, holdsMany := replay.CollectionFormatFor(job.out)
	if !holdsOne && !holdsMany {
		return fmt.Errorf("%s: unknown format: the name must end in .gomoku, .sgf, .psq, .lib, .pos, .txt or .zip", job.out)
	}
	file, err := c.load(job.in)
	if err != nil {
		return err
	}
	count := len(file.Games)
	switch {
	case job.number < 1 || job.number > count:
		return fmt.Errorf("%s: there is no game %d: the file holds %d", job.in, job.number, count)
	case job.all && count > 1 && !holdsMany:
		return fmt.Errorf("%s: the format holds one game, and there are %d: the name must end in .zip, .sgf or .txt", job.out, count)
	case !job.force && file.Format != replay.FormatGomoku && sameFile(job.in, job.out):
		return fmt.Errorf("%s: the output would replace the input; -force allows that", job.out)
	case job.all && count > 1:
		for index := range count {
			c.game(job.in, file, index) // for its warnings
		}
		return c.writeAll(job, file.All(), many)
	}
	record := c.game(job.in, file, job.number-1)
	if holdsOne {
		err = c.writeOne(job, record, single)
	} else {
		err = c.writeAll(job, replay.OneGame(record), many)
	}
	if err == nil && count > 1 {
		c.warn(job.in, fmt.Sprintf("wrote game %d of %d, and left out the other %d; -all writes every game", job.number, count, count-1))
	}
	return err
}

func (c *converter) writeOne(job conversion, record *game.Record, format replay.Format) error {
	losses := replay.Losses(record, format)
	if len(losses) > 0 && losses[0] == replay.LossBoard {
		return fmt.Errorf("%s: the format holds only 15×15, and the game is on %d×%[2]d", job.out, record.Rules.Size)
	}
	if err := job.guard(replay.OneGame(record)); err != nil {
		return err
	}
	c.warnOfLosses(job.out, losses)
	return about(job.out, replay.Export(job.out, record, format))
}

func (c *converter) writeAll(job conversion, games replay.Games, format replay.Format) error {
	if err := job.guard(games); err != nil {
		return err
	}
	losses, err := replay.CollectionLosses(context.Background(), games, nil, format)
	if err != nil {
		return about(job.in, err)
	}
	c.warnOfLosses(job.out, losses[format])
	return about(job.out, replay.ExportAll(context.Background(), job.out, games, format, nil))
}

func (c *converter) warnOfLosses(out string, losses []replay.Loss) {
	for _, loss := range losses {
		c.warn(out, "the format cannot hold "+loss.String())
	}
}

// guard refuses to replace a file whose games would be lost.
func (job conversion) guard(games replay.Games) error {
	if job.force {
		return nil
	}
	switch harm, err := replay.WouldOverwrite(context.Background(), job.out, games); {
	case err != nil:
		return about(job.out, err)
	case harm.Lost > 0:
		return fmt.Errorf("%s: it holds %d games, of which %d would be lost; -force replaces it", job.out, harm.Held, harm.Lost)
	case harm.Another:
		return fmt.Errorf("%s: it holds another game, which would be lost; -force replaces it", job.out)
	case harm.Notes:
		return fmt.Errorf("%s: it holds comments or labels that would be lost; -force replaces it", job.out)
	case harm.Unread:
		return fmt.Errorf("%s: it may hold games that do not open here, and would be lost; -force replaces it", job.out)
	}
	return nil
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, other := os.Stat(b)
	return err == nil && other == nil && os.SameFile(first, second)
}
