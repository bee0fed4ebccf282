package main

import (
	"path/filepath"
	"strings"
	"testing"

	"gomoku/ai/internal/eval"
)

func TestWeightsApplyToAToolOrToOneSide(t *testing.T) {
	blank := filepath.Join(t.TempDir(), "blank.bin")
	if err := new(eval.Weights).Save(blank); err != nil {
		t.Fatal(err)
	}
	signature := func(args ...string) string {
		out, _, err := invoke(t, append([]string{"bench", "-depth", "2"}, args...)...)
		if err != nil {
			t.Fatal(err)
		}
		_, number, _ := strings.Cut(out, "Signature: ")
		return number
	}
	if other, usual := signature("-weights", blank), signature(); other == usual {
		t.Errorf("blank weights have the usual signature, %s", usual)
	}
	out, _, err := invoke(t, "match", "-games", "2", "-nodes", "300", "10", "10,weights="+blank)
	if err != nil || !strings.Contains(out, "+2 =0 -0") {
		t.Errorf("%q, %v", out, err)
	}
}

func TestTunePrintsTheParametersAsGo(t *testing.T) {
	out, _, err := invoke(t, "tune", "-pairs", "1", "-nodes", "50", filepath.Join(t.TempDir(), "tune.json"))
	if err != nil || !strings.HasPrefix(out, "razorBase: ") || !strings.HasSuffix(out, ",\n") {
		t.Errorf("%q, %v", out, err)
	}
}
