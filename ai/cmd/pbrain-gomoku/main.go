// Pbrain-gomoku is the engine as a program of its own, for any manager that speaks the Gomocup protocol.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"runtime/debug"

	"gomoku/ai"
	"gomoku/ai/engine"
	"gomoku/ai/gomocup"
	"gomoku/ai/internal/eval"
	"gomoku/assets"
)

// programBytes is about what the process takes outside the Go runtime's count: its code and data.
const programBytes = 4 << 20

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, in io.Reader, out, log io.Writer) (status int) {
	flags := flag.NewFlagSet("pbrain-gomoku", flag.ContinueOnError)
	flags.SetOutput(log)
	number := flags.Int("level", int(ai.MaxLevel), "strength, from 1 to 10")
	seed := flags.Uint64("seed", 0, "decides between moves of like worth; 0 picks one at random")
	var weights *string
	flags.Func("weights", "play with the weights in this `file`, not the built-in ones", func(path string) error {
		weights = &path
		return nil
	})
	showVersion := flags.Bool("version", false, "print the version and exit")
	flags.Usage = func() {
		fmt.Fprint(log, "Usage: pbrain-gomoku [flags]\n\nPlays over the Gomocup protocol on standard input and output.\n\n")
		flags.PrintDefaults()
	}
	err := flags.Parse(args)
	level := ai.Level(*number)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2
	case *showVersion:
		fmt.Fprintln(out, "pbrain-gomoku", assets.Version())
		return 0
	case flags.NArg() > 0 || level < ai.MinLevel || level > ai.MaxLevel:
		flags.Usage()
		return 2
	case *seed == 0:
		*seed = rand.Uint64()
	}
	if weights != nil {
		models, err := eval.Load(*weights)
		if err != nil {
			fmt.Fprintln(log, "pbrain-gomoku:", err)
			return 1
		}
		eval.SetDefault(models)
		defer eval.SetDefault(nil)
	}
	if err := newServer(level, *seed).Serve(context.Background(), in, out); err != nil {
		fmt.Fprintln(log, "pbrain-gomoku:", err)
		return 1
	}
	return 0
}

func newServer(level ai.Level, seed uint64) gomocup.Server {
	name := "Gomoku"
	if level < ai.MaxLevel {
		name = fmt.Sprintf("Gomoku level %d", level)
	}
	return gomocup.Server{
		Name: name, Version: assets.Version(), Opener: ai.NewPlayer(level, seed),
		NewEngine: func(r gomocup.Resources) engine.Engine {
			keepWithin(r)
			return ai.NewEngine(level, ai.EngineOptions{Seed: seed, Threads: r.Threads, HashBytes: r.HashBytes})
		},
	}
}

// keepWithin gives back the last engine's memory, and stops garbage from
// growing as large as the hash table before it is collected.
func keepWithin(r gomocup.Resources) {
	const leastHeap = 12 << 20 // below this the collector would never rest
	limit := int64(math.MaxInt64)
	if r.ProcessBytes > 0 {
		limit = max(r.ProcessBytes-programBytes, leastHeap)
	}
	debug.SetMemoryLimit(limit)
	debug.FreeOSMemory()
}
