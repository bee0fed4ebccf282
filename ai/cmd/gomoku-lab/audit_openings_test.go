package main

import (
	"errors"
	"strings"
	"testing"

	"gomoku/core/opening"
)

func TestTheAuditOfOpeningsJudgesEachAndRefusesAMisfit(t *testing.T) {
	out, log, err := invoke(t, "audit", "openings", "-level", "1", "-count", "2", "-longer", "1", "-rule", "standard", "swap2")
	if err != nil || !strings.HasPrefix(out, "swap2: ") || !strings.Contains(out, " of 2 within") || strings.Count(log, "% after [") != 2 {
		t.Errorf("%q, %q, %v", out, log, err)
	}
	if _, _, err := invoke(t, "audit", "openings", "-rule", "standard", opening.RIF.String()); !errors.Is(err, opening.ErrMisfit) {
		t.Errorf("Renju's opening in another game gave %v", err)
	}
}
