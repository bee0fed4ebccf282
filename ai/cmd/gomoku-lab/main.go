// Gomoku-lab measures, solves with and trains the engine.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"slices"

	"gomoku/ai/internal/eval"
	"gomoku/assets"
)

// console is where a tool writes: results to out, and progress and usage to log.
type console struct{ out, log io.Writer }

// tool is a sub-command. It declares its flags, and returns what to run once they are parsed.
type tool struct {
	summary, arguments string
	prepare            func(*flag.FlagSet) runner
}

type runner func(ctx context.Context, c console, arguments []string) error

// tools is filled by each tool's file. A name of two words is a tool of its own under the first.
var tools = map[string]tool{}

// errUsage says that the arguments were wrong, and that this has been explained.
var errUsage = errors.New("wrong arguments")

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, console{os.Stdout, os.Stderr}, os.Args[1:])
	stop()
	switch {
	case err == nil, errors.Is(err, flag.ErrHelp):
	case errors.Is(err, errUsage):
		os.Exit(2)
	default:
		fmt.Fprintln(os.Stderr, "gomoku-lab:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, c console, args []string) error {
	name := ""
	if len(args) > 0 {
		name = args[0]
	}
	if name == "-version" || name == "--version" {
		fmt.Fprintln(c.out, "gomoku-lab", assets.Version())
		return nil
	}
	chosen, known := tools[name]
	if !known {
		return listTools(c, name)
	}
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.SetOutput(c.log)
	flags.Usage = func() {
		fmt.Fprintf(c.log, "Usage: gomoku-lab %s [flags] %s\n\n%s.\n\n", name, chosen.arguments, chosen.summary)
		flags.PrintDefaults()
	}
	weights := flags.String(weightsFlag, "", "use the weights in this `file`, not the built-in ones")
	start := chosen.prepare(flags)
	if err := flags.Parse(args[1:]); errors.Is(err, flag.ErrHelp) {
		return err
	} else if err != nil {
		return errUsage
	}
	if part := name + " " + flags.Arg(0); tools[part].prepare != nil {
		return run(ctx, c, slices.Concat([]string{part}, args[1:len(args)-flags.NArg()], flags.Args()[1:]))
	}
	if hasWeights(flags) {
		models, err := eval.Load(*weights)
		if err != nil {
			return err
		}
		eval.SetDefault(models)
		defer eval.SetDefault(nil)
	}
	err := start(ctx, c, flags.Args())
	if errors.Is(err, errUsage) {
		flags.Usage()
	}
	return err
}

// weightsFlag belongs to every tool. Its weights are the default while the tool runs.
const weightsFlag = "weights"

// hasWeights is true for an empty name too, which must not pass for the built-in weights.
func hasWeights(flags *flag.FlagSet) (given bool) {
	flags.Visit(func(f *flag.Flag) { given = given || f.Name == weightsFlag })
	return given
}

func listTools(c console, asked string) error {
	help := slices.Contains([]string{"-h", "-help", "--help", "help"}, asked)
	if !help && asked != "" {
		fmt.Fprintf(c.log, "gomoku-lab: there is no tool %q\n", asked)
	}
	fmt.Fprint(c.log, "Usage: gomoku-lab TOOL [flags]\n\nEach tool has -h. -version prints the version.\n\n")
	for _, name := range slices.Sorted(maps.Keys(tools)) {
		fmt.Fprintf(c.log, "  %-14s %s\n", name, tools[name].summary)
	}
	if help {
		return flag.ErrHelp
	}
	return errUsage
}
