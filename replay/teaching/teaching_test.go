package teaching

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"gomoku/core"
	"gomoku/replay"
)

const (
	sampleSet     = "testdata/version1.gomoku-set"
	sampleResults = "testdata/version1.gomoku-results"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fileWith(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func textOf(path string) string { return string(must(os.ReadFile(path))) }

func TestTheSamplesAreWrittenAsTheyWereRead(t *testing.T) {
	set, results, out := must(ReadSet(sampleSet)), must(ReadResults(sampleResults)), filepath.Join(t.TempDir(), "out")
	if err := set.Write(out); err != nil || textOf(out) != textOf(sampleSet) || FormatOf(out) != SetFormat {
		t.Errorf("%v\n%s", err, textOf(out))
	}
	if err := results.For(set).Write(out); err != nil || textOf(out) != textOf(sampleResults) || FormatOf(out) != ResultsFormat {
		t.Errorf("%v\n%s", err, textOf(out))
	}
	if results.SetID() != set.Swap(0, 2).Rename(1, "x").ID() || results.Solved() != 2 {
		t.Errorf("%+v", results)
	}
}

func TestASetReadsAsPeopleSaveIt(t *testing.T) {
	clean := textOf(sampleSet)
	for name, text := range map[string]string{
		"a BOM and CRLF": "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":         must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)),
		"typed":          strings.NewReplacer("e8 f8", "E8, F8", `"renju"`, `"Renju "`, `"size": 15,`, "").Replace(clean),
		"with claims":    strings.ReplaceAll(clean, `"rule"`, `"solution": "a2", "rule"`),
	} {
		path := fileWith(t, "renamed.txt", text)
		if set, err := ReadSet(path); err != nil || !reflect.DeepEqual(set, must(ReadSet(sampleSet))) || FormatOf(path) != SetFormat {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestABadSetNamesItsFault(t *testing.T) {
	clean := textOf(sampleSet)
	edit := func(old, changed string) string { return strings.Replace(clean, old, changed, 1) }
	for want, text := range map[string]string{
		"empty":                       " \n",
		"not a set":                   textOf(sampleResults),
		"damaged: line 8":             strings.Join(strings.Split(clean, "\n")[:8], "\n"),
		"newer version":               edit(`"version": 1`, `"version": 2`),
		"unknown rule":                edit("freestyle", "pente"),
		"problem 1: e8 is taken":      edit("d8", "e8"),
		"problem 1: the board's size": edit("15", "99"),
		`problem 1: "to_move"`:        edit(`"to_move": "black"`, `"to_move": ""`),
		"wrong kind of value":         edit("15", `"15"`),
		"200 problems at most":        edit("[", "["+strings.Repeat("{},", MaxProblems)),
		"larger than 2 MiB":           clean + strings.Repeat(" ", MaxFileSize),
	} {
		if _, err := ReadSet(fileWith(t, "a", text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", want, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(textOf(sampleSet))
	f.Add(textOf(sampleResults))
	f.Fuzz(func(t *testing.T, text string) {
		path := fileWith(t, "a", text)
		_, _ = ReadResults(path)
		if set, err := ReadSet(path); err == nil && (set.Write(path) != nil || must(ReadSet(path)).ID() != set.ID()) {
			t.Error("the set does not survive being saved")
		}
	})
}

func TestTheDraftSparesFilesThatItCannotRead(t *testing.T) {
	draft, set := Draft{t.TempDir()}, must(ReadSet(sampleSet))
	if err := draft.Save(set); err != nil {
		t.Fatal(err)
	}
	if got, _, err := draft.Load(); err != nil || !reflect.DeepEqual(got, set) {
		t.Fatal(got, err)
	}
	const newer = `{"format": "gomoku-set", "version": 2, "problems": 7}`
	_ = os.WriteFile(draft.path(), []byte(newer), 0o600)
	if _, _, err := draft.Load(); err == nil || textOf(draft.path()) != newer {
		t.Errorf("a newer file: %v", err)
	}
	_ = os.WriteFile(draft.path(), []byte("{"), 0o600)
	if _, aside, err := draft.Load(); err != nil || textOf(aside) != "{" {
		t.Errorf("a damaged file: %v", err)
	}
}

func gather(t *testing.T, into Set, text string) Gathered {
	t.Helper()
	games := must(replay.LoadBytes(t.Context(), []byte(text), replay.LoadOptions{}))
	return Gather(into, ProblemsOf(t.Context(), games, core.Standard, func(float64) {}))
}

func TestGatherTakesThePositionThatAGameSets(t *testing.T) {
	for name, c := range map[string]struct {
		text   string
		stones []int
	}{
		"set-up stones, with a solution": {"(;GM[4]SZ[15]AB[hh][ih][jh]AW[aa];B[gh];W[fh];B[kh])", []int{4}},
		"variations that set up":         {"(;GM[4]SZ[15](;AB[hh][ih];B[aa])(;AB[hh]AW[ih][jh]))", []int{2, 3}},
		"the end of a quiet line":        {"h8 h9 c3", []int{3}},
		"a win that is played out":       {"h8 a1 i8 o1 j8 a15 g8 f8 k8", []int{6}},
		"a win that is resigned":         {"h8 a1 i8 o1 j8 a15 g8 [freestyle, white resigns]", []int{6}},
		"two defences to one win":        {"(;GM[4]SZ[15];B[hh];W[aa];B[ih];W[oa];B[jh];W[ao];B[gh](;W[fh];B[kh])(;W[kh];B[fh]))", []int{6}},
	} {
		var stones []int
		for _, p := range gather(t, Set{}, c.text).Set.Problems {
			if stones = append(stones, p.Position.Board.Stones()); p.Position.Rules.Variant == core.Unjudged {
				t.Errorf("%s: no rule", name)
			}
		}
		if !slices.Equal(stones, c.stones) {
			t.Errorf("%s: positions of %v stones", name, stones)
		}
	}
}

func TestGatherSkipsMirrorImagesAndStopsWhenFull(t *testing.T) {
	if g := gather(t, gather(t, Set{}, "h8 h9 c3").Set, "h8 h9 m3"); g.Added != 0 || g.Repeated != 1 || g.More {
		t.Errorf("a mirror image: %d added, %d repeated", g.Added, g.Repeated)
	}
	var text strings.Builder
	for p := range 300 {
		text.WriteString("(;GM[4]SZ[19]AB[rs]AW[" + string(rune('a'+p%19)) + string(rune('a'+p/19)) + "])")
	}
	g := gather(t, Set{}, text.String())
	if _, err := g.Set.Add(must(ReadSet(sampleSet)).Problems[0]); g.Added != MaxProblems || !g.More || !errors.Is(err, ErrFull) {
		t.Errorf("%d added, then %v", g.Added, err)
	}
}

func TestAFinalGradeStays(t *testing.T) {
	solve, slip := func(m *Mark) { m.Solved = true }, func(m *Mark) { m.Mistakes++ }
	r := Results{}.For(must(ReadSet(sampleSet)))
	r = r.With(0, solve).With(0, slip).With(1, slip).With(1, solve).With(2, func(m *Mark) { m.Shown = true }).With(2, solve)
	if got := []Grade{r.Marks[0].Grade(), r.Marks[1].Grade(), r.Marks[2].Grade()}; !slices.Equal(got, []Grade{AtOnce, AfterMistakes, Shown}) {
		t.Error(got)
	}
}

func TestTheGradebookSortsFilesIntoTables(t *testing.T) {
	book, set := Gradebook{t.TempDir()}, must(ReadSet(sampleSet))
	hand := func(r Results, pupil string, day int, want Entry) {
		t.Helper()
		r.Pupil, r.Saved = pupil, time.Date(2026, 3, day, 0, 0, 0, 0, time.UTC)
		if got, err := book.Add(r); err != nil || got != want {
			t.Errorf("%s on day %d: %v, %v", pupil, day, got, err)
		}
	}
	solve, mei := func(m *Mark) { m.Solved = true }, Results{}.For(set)
	hand(mei, "Mei", 2, Entered)
	hand(mei.With(0, solve), "MEI", 4, Updated)
	hand(mei, "Mei", 3, Superseded)
	hand(Results{}.For(set), "Mei", 5, Entered)
	hand(Results{}.For(set.Swap(0, 1)).With(1, solve), "../Ivan", 1, Entered)
	hand(Results{}.For(Set{"Another", set.Problems[:1]}), "Mei", 1, Entered)
	_ = os.WriteFile(filepath.Join(book.dir(), "bad.gomoku-results"), []byte("{"), 0o600)

	skipped := 0
	tables := book.Tables(func(string, error) { skipped++ })
	var names []string
	for _, row := range tables[0].Pupils {
		names = append(names, row.Name)
	}
	if len(tables) != 2 || skipped != 1 || !slices.Equal(names, []string{"../Ivan", "MEI", "Mei (2)"}) || tables[0].Problems[0].Solved != 2 {
		t.Errorf("%d tables, %d skipped, %q, %v", len(tables), skipped, names, tables[0].Problems)
	}
	if err := book.Remove(tables[1].Pupils[0].Results); err != nil || len(book.Tables(nil)) != 1 {
		t.Errorf("removing: %v", err)
	}
}

func TestNamesStayTextInCSV(t *testing.T) {
	var all []Results
	for _, name := range []string{"=1+1", "007", `小明, "M"`, "a;@b"} {
		all = append(all, Results{Pupil: name, Marks: []Mark{{ID: "a", Title: "-x", Mistakes: 2}}})
	}
	path := filepath.Join(t.TempDir(), "a.csv")
	err := tabulate(all)[0].WriteCSV(path, TableWords{
		"Pupil", "Saved", "Solved", func(_ int, title string) string { return title }, func(m Mark) string { return strconv.Itoa(m.Mistakes) },
	})
	const want = "\uFEFFPupil,Saved,Solved,'-x\r\n'=1+1,,0,2\r\n'007,,0,2\r\na;'@b,,0,2\r\n\"小明, \"\"M\"\"\",,0,2\r\n"
	if err != nil || textOf(path) != want {
		t.Errorf("%q, %v", textOf(path), err)
	}
}
