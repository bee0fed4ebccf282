package movetext

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gomoku/core/game"
)

var roomy = Options{MaxMoves: 1_000_000, MaxGames: 1000, Tick: func(int) error { return nil }}

// pieces are what the grammar gives a meaning, which random bytes would seldom hit.
var pieces = strings.Split(`h8|i9|j10|H8|D4|B1|W2|8H|h8i9|pass|1|2|3|19|1.|2.|2...|0|-1|Black|white|B|黑|白胜|Anna|Tom|vs|better|plays|table|then|`+
	`offer|pick|swap|declare|resigns|draw|renju|15x15|12:00|add black a1|Move|No|x|y|Game|Result|Comment|moves|gomocalc.com/#/h8i9|X . O|. . .|`+
	"\n|\n|\n|,|,|;|\t|:|:|(|)|[|]|{|}|\"|<|>|#|//|?|.|-|（|）|{\"moves\":[|<game>|</game>|<move>|</move>", "|")

func TestAnyMixOfPiecesIsReadOrRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var text strings.Builder
		for range rapid.IntRange(1, 24).Draw(t, "length") {
			text.WriteString(rapid.SampledFrom(pieces).Draw(t, "piece") + rapid.SampledFrom([]string{" ", ""}).Draw(t, "gap"))
		}
		t.Logf("%q", text.String())
		file, err := Read(text.String(), roomy)
		if _, refused := errors.AsType[*Error](err); refused {
			return
		}
		if err != nil {
			t.Fatal(err)
		}
		for _, g := range file.Games {
			record := new(game.Record)
			if g.Grow(record, game.Root, false); len(record.Path(record.MainEnd())) != len(g.Moves) {
				t.Fatalf("the main line is not %v", &g.Line)
			}
		}
	})
}

func TestEveryListIsBounded(t *testing.T) {
	const start = "h8 i9 j10\n"
	for name, c := range map[string]struct {
		text string
		want error
	}{
		"lines":      {start + strings.Repeat("\n", maxLines) + "a1", ErrTooMany},
		"a line":     {strings.Repeat("h8 ", maxLineBytes), ErrTooMany},
		"a game":     {strings.Repeat("pass\n", maxGameMoves+2), ErrTooMany},
		"games":      {strings.Repeat(start, roomy.MaxGames+1), ErrTooMany},
		"words":      {start + strings.Repeat("no game here\n", 100_000), ErrSwollen},
		"remarks":    {start + strings.Repeat("(a)\n", 200_000), ErrSwollen},
		"a preamble": {strings.Repeat("no game here\n", 20_000) + start, ErrNoGame},
		"cells":      {"No,Move\n1,h8\n" + strings.Repeat(",", 2*maxLineBytes), ErrTooMany},
		"values":     {`{"moves":[` + strings.Repeat(`"h8",`, 2*maxElements), ErrSwollen},
		"nesting":    {`{"moves":` + strings.Repeat("[", 100), ErrDamaged},
	} {
		if _, err := Read(c.text, roomy); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestTicksErrorEndsEachLayout(t *testing.T) {
	stop := errors.New("stop")
	for _, text := range []string{
		strings.Repeat("h8 i9 j10\n", 50), "Black,Moves\n" + strings.Repeat("Anna,h8 i9\n", 50), strings.Repeat("0,0, 1,-1\n", 50),
		strings.Repeat(`{"moves":"h8 i9"}`, 50), "<list>" + strings.Repeat("<game>h8 i9</game>", 50) + "</list>",
	} {
		options, ticks := roomy, 0
		options.Tick = func(int) error {
			if ticks++; ticks >= 10 {
				return stop
			}
			return nil
		}
		if _, err := Read(text, options); !errors.Is(err, stop) || ticks != 10 {
			t.Errorf("%.20q: got %v after %d ticks", text, err, ticks)
		}
	}
}

func TestTalkWithScrapsOfGamesIsRefusedEarly(t *testing.T) {
	text := strings.Repeat("Anna: h8\nTom: hello there\n", 5*trialGames)
	read := 0
	_, err := Read(text, Options{MaxMoves: len(text), MaxGames: len(text), Tick: func(done int) error { read = done; return nil }})
	if !errors.Is(err, ErrNoGame) || read > len(text)/2 {
		t.Errorf("got %v after %d of %d bytes", err, read, len(text))
	}
}
