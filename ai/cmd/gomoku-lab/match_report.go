package main

import (
	"fmt"
	"io"
	"os"

	"gomoku/ai/arena"
	"gomoku/core"
)

// matchReport words a match as it goes.
type matchReport struct {
	console
	match *arena.Match
	names [2]string
	games io.Writer
	// terminal has the progress line written over itself.
	terminal bool
}

func newMatchReport(c console, match *arena.Match, names [2]string) *matchReport {
	r := &matchReport{console: c, match: match, names: names, games: io.Discard}
	if file, ok := c.log.(*os.File); ok {
		info, err := file.Stat()
		r.terminal = err == nil && info.Mode()&os.ModeCharDevice != 0
	}
	return r
}

var matchResults = [...]string{core.Empty: "1/2-1/2", core.Black: "1-0", core.White: "0-1"}

func (r *matchReport) pair(pair arena.Pair, tally arena.Tally) error {
	for _, g := range pair {
		fault := ""
		if g.Fault != nil {
			fault = fmt.Sprintf("\t%q", g.Fault)
			r.progress(fmt.Sprintf("%s forfeits after %s: %v", r.names[g.SeatOf(g.Winner.Other())], g.MoveText(), g.Fault), true)
		}
		_, err := fmt.Fprintf(r.games, "%s\t%s\t%s\t%s%s\n", g.MoveText(), matchResults[g.Winner], r.names[g.Black], r.names[g.Black.Other()], fault)
		if err != nil {
			return err
		}
	}
	line := fmt.Sprintf("%d/%d  %s", tally.Games(), 2*r.match.Pairs, tally)
	if test := r.match.Test; test != nil {
		line += fmt.Sprintf("  LLR %+.2f", test.Ratio(tally))
	}
	r.progress(line, false)
	return nil
}

func (r *matchReport) progress(line string, keep bool) {
	const width = 79
	if r.terminal {
		line = fmt.Sprintf("\r%-*s\r", width, line)
	}
	if keep || !r.terminal {
		line += "\n"
	}
	fmt.Fprint(r.log, line)
}

func (r *matchReport) summary(t arena.Tally) {
	r.progress("", false)
	rules := r.match.Rules
	fmt.Fprintf(r.out, "%s against %s: %d games of %v on %dx%[5]d\n", r.names[0], r.names[1], t.Games(), rules.Variant, rules.Size)
	fmt.Fprintln(r.out, t)
	fmt.Fprintln(r.out, "Pairs with 0, 0.5, 1, 1.5 and 2 points:", t.Pairs)
	for seat, c := range t.Conduct {
		fmt.Fprintf(r.out, "%s: %d moves, %d late, %d crashes, %d illegal\n", r.names[seat], c.Moves, c.Late, c.Crashes, c.Illegal)
	}
	if test := r.match.Test; test != nil {
		verdict := [...]string{
			arena.Undecided:  "undecided",
			arena.AcceptElo0: fmt.Sprintf("accepts %+g Elo", test.Elo0),
			arena.AcceptElo1: fmt.Sprintf("accepts %+g Elo", test.Elo1),
		}[test.Verdict(t)]
		fmt.Fprintf(r.out, "SPRT %s: LLR %+.2f, bounds ±%.2f\n", verdict, test.Ratio(t), test.Bound())
	}
}
