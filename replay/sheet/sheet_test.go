package sheet

import (
	"bytes"
	"errors"
	"flag"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
)

var keep = flag.String("keep", "", "a folder for the PDFs, to look at them")

const fiveScripts = "Zoë 骨头 臺灣 はなこ 김민준"

// printed returns the text of each page as another program reads it.
func printed(t *testing.T, name string, write func(io.Writer) error) (pages []string) {
	t.Helper()
	var data bytes.Buffer
	if err := write(&data); err != nil || !bytes.HasPrefix(data.Bytes(), []byte("%PDF")) {
		t.Fatal(err)
	}
	if *keep != "" {
		_ = os.WriteFile(filepath.Join(*keep, name+".pdf"), data.Bytes(), 0o600)
	}
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("reading a PDF needs pdftotext")
	}
	// It reads only what lies within a printer's reach.
	reader := exec.Command("pdftotext", "-raw", "-x", "30", "-y", "30", "-W", "535", "-H", "790", "-", "-")
	reader.Stdin = &data
	text, err := reader.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(string(text), "\f"), "\f")
}

func wantOn(t *testing.T, page string, texts ...string) {
	t.Helper()
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), "") }
	for _, text := range texts {
		if !strings.Contains(squeeze(page), squeeze(text)) {
			t.Errorf("no %q in %q", text, squeeze(page))
		}
	}
}

func TestTheAnswersArePrintedApart(t *testing.T) {
	b := Booklet{Title: fiveScripts, Name: "Name", Answers: "Answers"}
	for _, rules := range []core.Rules{core.Gomoku(15), core.TicTacToe(), core.Gomoku(9), core.Gomoku(15), core.Gomoku(15), core.Gomoku(19), core.Gomoku(26)} {
		pos := core.NewPosition(rules, core.Black)
		pos.Board.Set(core.Point{}, core.Black)
		pos.Board.Set(core.Point{X: rules.Size - 1, Y: rules.Size - 1}, core.White)
		b.Problems = append(b.Problems, Problem{
			Title: strings.Repeat("题 title ", rules.Size/2), Position: pos, Solution: []core.Point{{X: 1}, {X: 1, Y: 1}, {X: 2}},
			Task: [2]string{"Black to play", "the rule"}, Answer: [2]string{"the secret", "another secret"},
		})
	}
	pages := printed(t, "problems", func(w io.Writer) error { return Problems(w, b) })
	if len(pages) != 4 || strings.Contains(pages[0]+pages[1], "secret") {
		t.Fatalf("%q", pages)
	}
	wantOn(t, pages[0], fiveScripts, "Name", "5. 题 title", "Black to play")
	wantOn(t, pages[1], "7. 题", "Z 26", "the rule")
	wantOn(t, pages[3], "Answers", "7. 题", "another secret")
	if err := Problems(io.Discard, Booklet{}); !errors.Is(err, ErrNoProblems) {
		t.Error(err)
	}
}

func TestARecordSheetHoldsEveryMove(t *testing.T) {
	for name, c := range map[string]struct {
		rules        core.Rules
		moves, pages int
	}{
		"tic-tac-toe": {core.TicTacToe(), 5, 1},
		"usual":       {core.Rules{Size: 15, Line: 5, Variant: core.Unjudged}, 120, 1},
		"longest":     {core.Rules{Size: 26, Line: 5, Variant: core.Unjudged}, 676, 2},
	} {
		record, size := game.New(game.Setup{Rules: c.rules, First: core.Black}), c.rules.Size
		var listed []string
		for n := range c.moves {
			p := core.Point{X: n * 7 % (size * size) % size, Y: n * 7 % (size * size) / size}
			if err := record.Play(core.PlaceAt(p)); err != nil {
				t.Fatal(err)
			}
			listed = append(listed, strconv.Itoa(n+1)+"."+strings.ToUpper(p.String()))
		}
		words := RecordWords{Title: "Final", Facts: []string{"Club", "", "A draw"}, Names: [2]string{fiveScripts, "Иван\nПетров"}}
		pages := printed(t, name, func(w io.Writer) error { return Record(w, record, record.End, words) })
		if wantOn(t, strings.Join(pages, ""), append(listed, "Final Club A draw", fiveScripts, "Иван Петров")...); len(pages) != c.pages {
			t.Errorf("%s: %d pages", name, len(pages))
		}
	}
}
