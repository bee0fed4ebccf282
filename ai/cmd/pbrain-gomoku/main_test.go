package main

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gomoku/ai/internal/eval"
)

func TestEveryLevelIsServed(t *testing.T) {
	for level, name := range map[string]string{"2": "Gomoku level 2", "6": "Gomoku level 6", "10": "Gomoku"} {
		var out, log strings.Builder
		script := "ABOUT\nSTART 20\nBOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\nDONE\nEND\n"
		status := run([]string{"-level", level}, strings.NewReader(script), &out, &log)
		got := out.String()
		if status != 0 || !strings.HasPrefix(got, `name="`+name+`"`) || !strings.Contains(got, "\nMESSAGE Depth ") || !strings.HasSuffix(got, "\n4,0\n") {
			t.Errorf("level %s: status %d, %q, %q", level, status, got, log.String())
		}
	}
}

func TestOtherWeightsArePlayedWithOrRefused(t *testing.T) {
	blank := filepath.Join(t.TempDir(), "blank.bin")
	if err := new(eval.Weights).Save(blank); err != nil {
		t.Fatal(err)
	}
	play := func(args ...string) (status int, said string) {
		var out strings.Builder
		status = run(append(args, "-level", "6", "-seed", "1"), strings.NewReader("START 15\nBOARD\n7,7,1\n0,0,2\n8,8,1\n0,14,2\nDONE\nEND\n"), &out, &out)
		return status, regexp.MustCompile(`(?i)(time|speed) \S+`).ReplaceAllString(out.String(), "")
	}
	_, usual := play()
	if _, same := play("-weights", "../../internal/eval/weights.bin"); same != usual {
		t.Errorf("the embedded file gave %q, not %q", same, usual)
	}
	if status, other := play("-weights", blank); status != 0 || other == usual {
		t.Errorf("blank weights gave %d, %q", status, other)
	}
	if status, said := play("-weights", "main.go"); status != 1 || !strings.HasPrefix(said, "pbrain-gomoku: main.go: not a file of weights") {
		t.Errorf("a wrong file gave %d, %q", status, said)
	}
}

func TestUsageGoesToTheLog(t *testing.T) {
	for args, want := range map[string]int{"-h": 0, "-level 0": 2, "-level 11": 2, "-level x": 2, "extra": 2} {
		var out, log strings.Builder
		status := run(strings.Fields(args), strings.NewReader("ABOUT"), &out, &log)
		if status != want || out.Len() > 0 || !strings.Contains(log.String(), "Usage:") {
			t.Errorf("%s: status %d, %q, %q", args, status, out.String(), log.String())
		}
	}
}
