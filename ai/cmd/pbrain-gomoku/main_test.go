package main

import (
	"strings"
	"testing"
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

func TestUsageGoesToTheLog(t *testing.T) {
	for args, want := range map[string]int{"-h": 0, "-level 0": 2, "-level 11": 2, "-level x": 2, "extra": 2} {
		var out, log strings.Builder
		status := run(strings.Fields(args), strings.NewReader("ABOUT"), &out, &log)
		if status != want || out.Len() > 0 || !strings.Contains(log.String(), "Usage:") {
			t.Errorf("%s: status %d, %q, %q", args, status, out.String(), log.String())
		}
	}
}
