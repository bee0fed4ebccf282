package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode"

	"gomoku/core"
	"gomoku/replay"
	"gomoku/replay/database"
)

// positionQuery is what -position, -rule and -size ask for.
type positionQuery struct {
	moves string
	rule  database.Optional[core.Variant]
	size  int
	asked bool
}

func declarePosition(flags *flag.FlagSet) *positionQuery {
	q := new(positionQuery)
	flags.Func("position", "", func(moves string) error {
		q.moves, q.asked = moves, true
		return nil
	})
	flags.Func("rule", "", func(name string) error {
		variant, err := core.ParseVariant(strings.ToLower(name))
		if q.rule = database.Only(variant); err != nil {
			return errors.New("choose freestyle, standard, renju, omok, caro, caro-overline or unjudged")
		}
		return nil
	})
	flags.IntVar(&q.size, "size", 15, "")
	return q
}

// concerns reports whether the command line has any of the three flags.
func (q *positionQuery) concerns(flags *flag.FlagSet) bool {
	sized := false
	flags.Visit(func(f *flag.Flag) { sized = sized || f.Name == "size" })
	return q.asked || q.rule.Set || sized
}

// check returns the position that the command line asks for, or what is wrong with that.
func (q *positionQuery) check(flags *flag.FlagSet) (position core.Position, err error) {
	flags.Visit(func(f *flag.Flag) {
		if !slices.Contains([]string{"position", "rule", "size", "encoding"}, f.Name) {
			err = fmt.Errorf("-position does not go with -%s", f.Name)
		}
	})
	rules := core.Rules{Size: q.size, Line: min(q.size, 5), Variant: core.Unjudged}
	switch late := slices.IndexFunc(flags.Args(), func(name string) bool { return strings.HasPrefix(name, "-") }); {
	case !q.asked:
		return position, errors.New("-rule and -size go only with -position")
	case err != nil:
		return position, err
	case late > 0:
		return position, fmt.Errorf("%s must come before the files", flags.Arg(late))
	case flags.NArg() == 0:
		return position, errors.New("-position needs the moves, and then files, folders or zips")
	case rules.Validate() != nil:
		return position, fmt.Errorf("-size %d: %w", q.size, core.ErrSize)
	}
	position = core.NewPosition(rules, core.Black)
	for i, word := range splitMoves(q.moves) {
		if strings.EqualFold(word, "pass") {
			err = position.Pass()
		} else if point, unread := core.ParsePoint(word); unread != nil {
			err = unread
		} else {
			err = position.Play(point)
		}
		if err != nil {
			return position, fmt.Errorf("-position: move %d: %w", i+1, err)
		}
	}
	return position, nil
}

// splitMoves takes "h8 i9", "h8,i9" and "h8i9".
func splitMoves(moves string) []string {
	var spaced strings.Builder
	var before rune
	for _, r := range moves {
		if unicode.IsDigit(before) && unicode.IsLetter(r) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		before = r
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
}

// tally and the types that embed it are the output of -position.
type tally struct {
	Games int `json:"games"`
	Black int `json:"black"`
	White int `json:"white"`
	Draw  int `json:"draw"`
}

type nextMove struct {
	Move string `json:"move"`
	tally
}

type positionAnswer struct {
	tally
	Next []nextMove `json:"next"`
}

// searchPosition fails for a path that does not exist. Any other bad file is named, and hides no others.
func (c *converter) searchPosition(position *core.Position, rule database.Optional[core.Variant], paths []string) error {
	for _, path := range paths {
		if _, err := os.Stat(path); err != nil {
			return about(path, err)
		}
	}
	found, report, err := database.ExploreFiles(context.Background(), paths, position, rule, database.ReadOptions{Encoding: c.encoding})
	if errors.Is(err, replay.ErrEncoding) {
		return fmt.Errorf("%w; choose from %v", err, replay.Encodings())
	} else if err != nil {
		return err
	}
	for _, problem := range report.Problems {
		if problem.Err != nil {
			fmt.Fprintln(c.stderr, "gomoku-convert: warning: left out:", about(problem.File, problem.Err))
		} else {
			c.warn(problem.File, problem.Warning.String())
		}
	}
	if report.Added == 0 && len(report.Problems) > 0 {
		return errors.New("none of the files holds a game that can be read")
	}
	answer := positionAnswer{tally(found.Tally), []nextMove{}}
	for _, next := range found.Next {
		answer.Next = append(answer.Next, nextMove{next.Action().String(), tally(next.Tally)})
	}
	return json.NewEncoder(c.stdout).Encode(answer)
}
