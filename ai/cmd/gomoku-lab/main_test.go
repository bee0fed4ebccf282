package main

import (
	"errors"
	"flag"
	"strings"
	"testing"

	"gomoku/ai/internal/eval"
)

// invoke runs the lab with a command line.
func invoke(t *testing.T, args ...string) (out, log string, err error) {
	var results, progress strings.Builder
	err = run(t.Context(), console{&results, &progress}, args)
	return results.String(), progress.String(), err
}

func TestEveryToolIsListedAndHasHelp(t *testing.T) {
	_, list, err := invoke(t, "-h")
	if !errors.Is(err, flag.ErrHelp) {
		t.Error(err)
	}
	for name := range tools {
		_, log, err := invoke(t, name, "-h")
		if !errors.Is(err, flag.ErrHelp) || !strings.Contains(log, "Usage: gomoku-lab "+name) || !strings.Contains(list, "  "+name+" ") {
			t.Errorf("%s: %q, %v", name, log, err)
		}
	}
}

func TestEveryToolRefusesWrongWeights(t *testing.T) {
	for name := range tools {
		if _, _, err := invoke(t, name, "-weights", "main.go"); !errors.Is(err, eval.ErrNotWeights) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestWrongArgumentsFailWithNoResult(t *testing.T) {
	for _, line := range []string{
		"", "juggle", "bench -depth 0", "bench more", "openings -count 0", "openings -rule unjudged", "openings -size 27",
		"match 3", "match 3 11", "match 3 4,colour=red", "match 3 4,time=soon", "match 3 4,threads=0", "match -sprt 5,0 3 4",
		"match -openings missing.txt 3 4", "match -games 2 -size 6 3 ./missing",
		"match 3 4,weights=main.go", "match 3 ./other,weights=../../internal/eval/weights.bin", "bench -weights=",
		"match adapting:5 3", "match adapting: 3", "audit opponent -games 10", "audit opponent 2 10", "audit -runs 2 opponent",
		"campaign", "campaign -gate 0 folder", "tune", "tune main.go",
	} {
		if out, _, err := invoke(t, strings.Fields(line)...); err == nil || out != "" {
			t.Errorf("%q: %q, %v", line, out, err)
		}
	}
}
