package main

import (
	"context"
	"flag"
	"fmt"
	"runtime"

	"gomoku/ai/internal/book"
	"gomoku/core/opening"
)

func init() {
	tools["book"] = tool{summary: "Search out the opening book, and write it", prepare: prepareBook}
}

func prepareBook(flags *flag.FlagSet) runner {
	compiler := book.Compiler{Openings: opening.AllNamed()}
	flags.Int64Var(&compiler.Nodes, "nodes", 4_000_000, "nodes for each position")
	flags.IntVar(&compiler.Swaps, "swaps", 8, "even positions of three stones, in freestyle and again in standard")
	flags.IntVar(&compiler.Concurrency, "concurrency", runtime.GOMAXPROCS(0), "searches at once; it does not change the result")
	flags.Uint64Var(&compiler.Seed, "seed", 1, "decides the positions")
	return func(ctx context.Context, c console, arguments []string) error {
		if len(arguments) > 0 || compiler.Nodes < 1 || compiler.Swaps < 0 || compiler.Concurrency < 1 {
			return errUsage
		}
		return compiler.Compile(ctx, func(entry book.Entry) error {
			_, err := fmt.Fprintln(c.out, entry)
			return err
		})
	}
}
