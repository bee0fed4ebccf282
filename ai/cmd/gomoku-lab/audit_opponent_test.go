package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestAChildAndLevel2WinAboutHalfAgainstTheAdaptingOpponent(t *testing.T) {
	out, _, err := invoke(t, strings.Fields("audit -seed 5 opponent -runs 3 child 2")...)
	if want := `^child: [45]\d\.\d% in games 11 to 40 of 3 runs.*\n2: [45]\d\.\d% .*\n$`; err != nil || !regexp.MustCompile(want).MatchString(out) {
		t.Errorf("%q, %v", out, err)
	}
}

func TestTheAuditFailsWhereTheOpponentCannotBeWeakEnough(t *testing.T) {
	if out, _, err := invoke(t, strings.Fields("audit opponent -runs 1 -games 15 1")...); err == nil || !strings.HasPrefix(out, "1: 0.0%") {
		t.Errorf("%q, %v", out, err)
	}
}
