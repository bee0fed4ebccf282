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
	"slices"
	"strings"

	"gomoku/assets"
	"gomoku/core/game"
	"gomoku/replay"
)

const usage = `Usage:
  gomoku-convert -info FILE         print one line of JSON for each game in FILE
  gomoku-convert [-game N] IN OUT   write game N of IN (default 1) to OUT
  gomoku-convert -all IN OUT        write every game of IN to a .zip, .sgf or .txt file
  gomoku-convert -position MOVES PATH...
                                    count the games in files, folders and zips that reach
                                    a position, such as "h8 i9", and their next moves
  gomoku-convert -merge OUT IN...   write one tree of all the games of the inputs

  -force           replace OUT even if it is IN, or holds games that would be lost
  -encoding NAME   read text as NAME, such as Big5 or UTF-16LE
  -rule NAME       with -position: only games of that rule, such as renju
  -size N          with -position: games on N×N (default 15); with -merge: only those
  -version         print the version and exit

Reads, by content and also gzipped or in a zip: .gomoku, SGF, Piskvork .psq and .rec,
RenLib .lib, .pos, RenjuNet .rif, Yixin .sav, .bdt, PlayOK and C5 records, opening lists,
and moves in text, tables, links, diagrams, JSON or XML.
Writes, by OUT's extension: .gomoku .sgf .psq .lib .pos .txt, and .zip (of .gomoku files)
Warnings, and what is left out, go to stderr.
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
	all := flags.Bool("all", false, "")
	force := flags.Bool("force", false, "")
	encoding := flags.String("encoding", "", "")
	showVersion := flags.Bool("version", false, "")
	merges := flags.Bool("merge", false, "")
	query := declarePosition(flags)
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
	case *merges:
		job, wrong := mergingOf(flags, query.size, *force)
		if wrong != nil {
			fmt.Fprintf(stderr, "gomoku-convert: %v\n%s", wrong, usage)
			return misused
		}
		err = c.merge(job)
	case query.concerns(flags):
		position, wrong := query.check(flags)
		if wrong != nil {
			fmt.Fprintf(stderr, "gomoku-convert: %v\n%s", wrong, usage)
			return misused
		}
		err = c.searchPosition(&position, query.rule, flags.Args())
	case *info && !numbered && !*all && !*force && flags.NArg() == 1:
		err = c.describe(flags.Arg(0))
	case !*info && (!*all || !numbered) && flags.NArg() == 2:
		err = c.convert(conversion{in: flags.Arg(0), out: flags.Arg(1), number: *number, all: *all, force: *force})
	default:
		fmt.Fprintf(stderr, "gomoku-convert: %s\n%s", misuse(flags.Args(), *info), usage)
		return misused
	}
	if err != nil {
		fmt.Fprintln(stderr, "gomoku-convert:", err)
		return failed
	}
	return 0
}

// misuse says what is wrong with a command line that fits no form.
func misuse(files []string, info bool) string {
	late := slices.IndexFunc(files, func(name string) bool { return strings.HasPrefix(name, "-") })
	switch {
	case late > 0:
		return files[late] + " must come before the files"
	case info && len(files) != 1:
		return "-info takes one file"
	case info:
		return "-info goes with none of -game, -all and -force"
	case len(files) != 2:
		return "two files are needed, IN and OUT"
	}
	return "-all does not go with -game"
}

type converter struct {
	encoding       replay.Encoding
	stdout, stderr io.Writer
}

func (c *converter) load(path string) (*replay.Collection, error) {
	file, err := replay.Load(context.Background(), path, replay.LoadOptions{Encoding: c.encoding})
	if errors.Is(err, replay.ErrEncoding) {
		return nil, fmt.Errorf("%w; choose from %v", err, replay.Encodings())
	}
	if refusal, ok := errors.AsType[*replay.FileError](err); ok && refusal.Fault == replay.FaultBinary && c.encoding == "" {
		return nil, fmt.Errorf("%w; text in UTF-16 without a mark needs -encoding UTF-16LE or UTF-16BE", about(path, err))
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
