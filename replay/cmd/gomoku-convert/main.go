// Command gomoku-convert describes and converts saved games.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"gomoku/core/game"
	"gomoku/replay"
)

const usage = `Usage:
  gomoku-convert -info FILE         print one line of JSON for each game in FILE
  gomoku-convert [-game N] IN OUT   write game N of IN (default 1) to OUT

OUT's extension picks the format. Formats: ` + replay.Extension + "\n"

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
	err := flags.Parse(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(stdout, usage)
		return 0
	case err != nil:
		fmt.Fprintf(stderr, "gomoku-convert: %v\n%s", err, usage)
		return misused
	case *info && flags.NFlag() == 1 && flags.NArg() == 1:
		err = describe(flags.Arg(0), stdout)
	case !*info && flags.NArg() == 2:
		err = convert(flags.Arg(0), flags.Arg(1), *number)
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

func convert(in, out string, number int) error {
	if !strings.EqualFold(filepath.Ext(out), replay.Extension) {
		return fmt.Errorf("%s: unknown format: the name must end in %s", out, replay.Extension)
	}
	record, err := open(in)
	if err != nil {
		return err
	}
	if number != 1 {
		return fmt.Errorf("%s: there is no game %d: the file holds one game", in, number)
	}
	return about(out, replay.Save(out, record))
}

func open(path string) (*game.Record, error) {
	record, err := replay.Open(path)
	return record, about(path, err)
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
