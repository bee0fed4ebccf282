// Command gomoku-convert describes and converts game files.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"

	"gomoku/assets"
	"gomoku/core/game"
	"gomoku/replay"
)

const usage = `Usage:
  gomoku-convert -info FILE         print one line of JSON for each game in FILE
  gomoku-convert [-game N] IN OUT   write game N of IN (default 1) to OUT

  -encoding NAME   read text as NAME in place of the guess, such as Big5
  -version         print the version and exit

Reads, by content and also gzipped: .gomoku, SGF, Piskvork .psq and .rec, RenLib .lib,
.pos, RenjuNet .rif, PlayOK records and links, C5 records, and move text.
Writes, by OUT's extension: .gomoku .sgf .psq .lib .pos .txt
Warnings, and what OUT cannot hold, go to stderr.
`

// The exit statuses of a failure.
const (
	failed  = 1
	misused = 2
)

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("gomoku-convert", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	info := flags.Bool("info", false, "")
	number := flags.Int("game", 1, "")
	encoding := flags.String("encoding", "", "")
	showVersion := flags.Bool("version", false, "")
	err := flags.Parse(args)
	c := &converter{replay.Encoding(*encoding), stdout, stderr}
	numbered := false
	flags.Visit(func(f *flag.Flag) { numbered = numbered || f.Name == "game" })
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(stdout, usage)
		return 0
	case err != nil:
		fmt.Fprintf(stderr, "gomoku-convert: %v\n%s", err, usage)
		return misused
	case *showVersion:
		fmt.Fprintln(stdout, "gomoku-convert", assets.Version())
	case *info && !numbered && flags.NArg() == 1:
		err = c.describe(flags.Arg(0))
	case !*info && flags.NArg() == 2:
		err = c.convert(flags.Arg(0), flags.Arg(1), *number)
	default:
		fmt.Fprint(stderr, usage)
		return misused
	}
	if err != nil {
		fmt.Fprintln(stderr, "gomoku-convert:", err)
		return failed
	}
	return 0
}

type converter struct {
	encoding       replay.Encoding
	stdout, stderr io.Writer
}

func (c *converter) convert(in, out string, number int) error {
	format, known := replay.FormatFor(out)
	if !known {
		return fmt.Errorf("%s: unknown format: the name must end in .gomoku, .sgf, .psq, .lib, .pos or .txt", out)
	}
	file, err := c.load(in)
	if err != nil {
		return err
	}
	if number < 1 || number > len(file.Games) {
		return fmt.Errorf("%s: there is no game %d: the file holds %d", in, number, len(file.Games))
	}
	if file.Format != replay.FormatGomoku && sameFile(in, out) {
		return fmt.Errorf("%s: the output would replace the input", out)
	}
	record := c.game(in, file, number-1)
	for _, loss := range replay.Losses(record, format) {
		if loss == replay.LossBoard {
			return fmt.Errorf("%s: the format holds only 15×15, and the game is on %d×%[2]d", out, record.Rules.Size)
		}
		c.warn(out, "the format cannot hold "+loss.String())
	}
	return about(out, replay.Export(out, record, format))
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, other := os.Stat(b)
	return err == nil && other == nil && os.SameFile(first, second)
}

func (c *converter) load(path string) (*replay.Collection, error) {
	file, err := replay.Load(context.Background(), path, replay.LoadOptions{Encoding: c.encoding})
	if errors.Is(err, replay.ErrEncoding) {
		return nil, fmt.Errorf("%w; choose from %v", err, replay.Encodings())
	}
	if err != nil {
		return nil, about(path, err)
	}
	for _, warning := range file.Warnings {
		c.warn(path, warning.String())
	}
	return file, nil
}

func (c *converter) game(path string, file *replay.Collection, index int) *game.Record {
	record, warnings := file.Game(index)
	if len(file.Games) > 1 {
		path = fmt.Sprintf("%s: game %d", path, index+1)
	}
	for _, warning := range warnings {
		c.warn(path, warning.String())
	}
	return record
}

func (c *converter) warn(place, text string) {
	fmt.Fprintf(c.stderr, "gomoku-convert: warning: %s: %s\n", place, text)
}

// about makes an error name its file, once.
func about(path string, err error) error {
	if err == nil {
		return nil
	}
	if system, ok := errors.AsType[*fs.PathError](err); ok {
		err = system.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}
