package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"strings"
	"time"

	"gomoku/ai/proof"
)

func init() {
	tools["solve"] = tool{summary: "Look for a forced win in each position of a table", arguments: "FILE.tsv", prepare: prepareSolve}
}

var (
	solveKinds    = map[string]proof.Kind{"vcf": proof.VCF, "vct": proof.VCT}
	solveVerdicts = map[proof.Verdict]string{proof.Proven: "win", proof.Refuted: "none", proof.Unknown: "unknown"}
)

func prepareSolve(flags *flag.FlagSet) runner {
	name := flags.String("kind", "vcf", "vcf for a win by fours, or vct for one by threats")
	limit := flags.Duration("time", time.Second, "time for each position, checking the proof included; 0 for no limit")
	nodes := flags.Int64("nodes", 0, "moves to try in each position; 0 for no limit")
	return func(ctx context.Context, c console, arguments []string) error {
		kind, known := solveKinds[*name]
		if !known || len(arguments) != 1 || *limit < 0 || *nodes < 0 {
			return errUsage
		}
		file, err := os.Open(arguments[0])
		if err != nil {
			return err
		}
		defer file.Close()
		problems, err := readProblems(file)
		if err != nil {
			return fmt.Errorf("%s: %w", arguments[0], err)
		}
		for _, p := range problems {
			start := time.Now()
			result := proof.Solve(ctx, p.position, kind, proof.Limits{Time: *limit, Nodes: *nodes})
			spent := time.Since(start)
			if err := ctx.Err(); err != nil {
				return err
			}
			if *limit > 0 && spent > *limit && result.Verdict != proof.Unknown {
				result = proof.Result{Cause: proof.OutOfTime}
			}
			if result.Verdict == proof.Unknown {
				fmt.Fprintf(c.log, "%s: %v\n", p.id, result.Cause)
			}
			line := strings.Trim(fmt.Sprint(result.Line), "[]")
			if _, err := fmt.Fprintf(c.out, "%s\t%s\t%s\t%d\n", p.id, solveVerdicts[result.Verdict], line, spent.Milliseconds()); err != nil {
				return err
			}
		}
		return nil
	}
}
