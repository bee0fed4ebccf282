package story_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/replay/review/story"
)

func points(t *testing.T, names string, turn core.Symmetry, size int) (list []core.Point) {
	for name := range strings.FieldsSeq(names) {
		p, err := core.ParsePoint(name)
		if err != nil {
			t.Fatal(err)
		}
		list = append(list, turn.Apply(p, size))
	}
	return list
}

// outline writes each stone as what it stops and makes, with the size of its ring.
func outline(told story.Story) string {
	threats := []string{"quiet", "3", "3-3", "4", "4-3", "forbidden", "4-4", "open4", "5"}
	var beats []string
	for _, beat := range told {
		var words []string
		for _, s := range beat.Stones() {
			word := map[core.ThreatKind]string{core.Four: "stop4", core.OpenThree: "stop3"}[s.Stops]
			if s.Only {
				word += "!"
			}
			if s.Makes != 0 {
				word += fmt.Sprintf("%s/%d", threats[s.Makes], len(s.Stones))
			} else if word == "" {
				word = threats[s.Prepares] + "?"
			}
			words = append(words, word)
		}
		beats = append(beats, strings.Join(words, " "))
	}
	return strings.Join(beats, "; ")
}

func TestALineIsToldThreatByThreat(t *testing.T) {
	freestyle, renju, caro := core.Gomoku(15), core.Rules{Size: 15, Line: 5, Variant: core.Renju}, core.Rules{Size: 15, Line: 5, Variant: core.Caro}
	for name, c := range map[string]struct {
		rules              core.Rules
		toMove             core.Color
		black, white, line string
		want               string
	}{
		"an open four":      {freestyle, core.Black, "h8 i8 j8", "", "k8 l8 g8", "open4/4; stop4 5/5"},
		"a four-three":      {freestyle, core.Black, "h8 i8 j8 k9 k10", "g8", "k8 l8 k7 k6 k11", "4-3/6 stop4!; open4/4; stop4 5/5"},
		"a double four":     {freestyle, core.Black, "h8 i8 j8 k9 k10 k11", "g8 k12", "k8 l8 k7", "4-4/7; stop4 5/5"},
		"two in one line":   {freestyle, core.Black, "d8 f8 h8 j8", "", "g8 e8 i8", "4-4/5; stop4 5/5"},
		"a double three":    {freestyle, core.Black, "i8 j8 k9 k10", "", "k8 l8 k7", "3-3/5 stop3; open4/4"},
		"a counter four":    {freestyle, core.Black, "i8 j8", "a1 a2 a3", "k8 a4 a5 l8", "3/3 4/4; stop4! stop3"},
		"a block that hits": {freestyle, core.Black, "h8 i8 j8", "g8 l9 l10", "k8 l8", "4/4 stop4!3/3"},
		"a preparation":     {freestyle, core.Black, "h8 i8 j8 k10", "g8", "k9", "4-3?"},
		"a four too late":   {freestyle, core.Black, "h8 i8 j8", "a1 a2 a3 a4", "k8 a5", "quiet? 5/5"},
		"a forbidden block": {renju, core.White, "g8 l9 l10 m9 n10", "h8 i8 j8", "k8 a1 l8", "forbidden/4"},
		"a false three":     {renju, core.Black, "i8 j8 f8 n8", "", "k8", "quiet?"},
		"two blocks":        {caro, core.Black, "h8 i8 j8", "g8", "k8 m8", "4/4 stop4"},
		"an illegal move":   {freestyle, core.Black, "i8 j8", "", "k8 k8 l8", "3/3"},
		"tic-tac-toe":       {core.TicTacToe(), core.Black, "a1 c3", "b2 a3", "c1 b1 c2", "stop4!4-4/3; stop4 5/3"},
	} {
		for turn := range core.Symmetry(8) {
			pos := core.NewPosition(c.rules, c.toMove)
			for color, names := range map[core.Color]string{core.Black: c.black, core.White: c.white} {
				for _, p := range points(t, names, turn, c.rules.Size) {
					pos.Board.Set(p, color)
				}
			}
			line := points(t, c.line, turn, c.rules.Size)
			told := story.Tell(pos, line)
			if got := outline(told); got != c.want {
				t.Fatalf("%s, turned %d: got %q, want %q", name, turn, got, c.want)
			}
			if first := told[0].Attack; first.Makes == story.ForbiddenBlock && (first.Foul.Point != line[2] || first.Foul.Kind != core.DoubleThree) {
				t.Errorf("%s: the foul is %+v", name, first.Foul)
			} else if first.Makes != 0 && !slices.Contains(first.Stones, line[0]) {
				t.Errorf("%s: the ring %v lacks the stone itself", name, first.Stones)
			}
			if defence, ok := told.Defence(len(told) - 1); !ok || defence.ToMove == c.toMove || defence.Result.Over() {
				t.Errorf("%s: no turn for the defender", name)
			}
		}
	}
}
