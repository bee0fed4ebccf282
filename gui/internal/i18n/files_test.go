package i18n

import (
	"strings"
	"testing"

	"gomoku/replay"
)

func TestEveryReasonFromAFileIsWorded(t *testing.T) {
	words, seen := For("zh-Hans"), map[string]bool{}
	check := func(plain, worded string) {
		if seen[worded] || strings.Contains(worded, plain) {
			t.Errorf("%q has no words of its own: %q", plain, worded)
		}
		seen[worded] = true
	}
	for fault := replay.FaultEmpty; fault.String() != ""; fault++ {
		if fault != replay.FaultIllegal { // its cause is worded
			check(fault.String(), words.FileProblem(&replay.FileError{Fault: fault}))
		}
	}
	for loss := replay.LossBoard; loss.String() != ""; loss++ {
		check(loss.String(), words.Losses([]replay.Loss{loss}, "Black"))
	}
	for warning := (replay.Warning{Kind: 1}); warning.String() != ""; warning.Kind++ {
		check(warning.String(), words.Warning(warning))
	}
	if got := (Words{}).FileProblem(&replay.FileError{Fault: replay.FaultCutShort, Byte: 21}); got != "Byte 21: The file is cut short." {
		t.Errorf("the place is worded as %q", got)
	}
}
