package classroom_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/classroom"
	"gomoku/replay/puzzle"
	"gomoku/replay/teaching"
)

func openDesk(r *apptest.Rig) *classroom.Desk {
	desk, loaded := classroom.NewDesk(r.App), false
	desk.Load(func() { loaded = true })
	r.Await("the set", func() bool { return loaded })
	return desk
}

func awaitFile(r *apptest.Rig, path string) string {
	r.T.Helper()
	var data []byte
	r.Await(path, func() bool {
		data, _ = os.ReadFile(path)
		return len(data) > 0
	})
	return string(data)
}

func TestPositionsOnScreenBecomeASetThatStays(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	desk := openDesk(r)
	add := func(title, detail string) {
		t.Helper()
		r.Sync()
		r.App.Dispatch(desk.AddShown)
		r.AwaitBanner(title)
		r.BannerHas(title, detail)
	}
	r.PlayOut("h8 a1")
	add("This position makes no puzzle", "Neither side")
	r.PlayOut("i8 o1 j8")
	add("Added to the set as problem 1", "Defence")
	r.PlayOut("a15")
	add("Added to the set as problem 2", "Win by fours")
	add("The position was not added", "already")
	if r.Sync(); r.Timeline().Snapshot.Record.Help.Hints == 0 {
		t.Error("a check in an unfinished game did not count as help")
	}
	desk.Change(desk.Set.Swap(0, 1).Rename(0, "第一"), "")
	desk.Change(teaching.Set{}, "")
	desk.Undo()
	desk.SetTitle("Week 1")

	r.Relaunch("")
	set := openDesk(r).Set
	if set.Title != "Week 1" || len(set.Problems) != 2 || set.Problems[0].Title != "第一" || set.Problems[0].Position.Board.Stones() != 6 {
		t.Errorf("%+v", set)
	}
}

func TestAFileIsCheckedAndOnlyItsProblemsAreGiven(t *testing.T) {
	r := apptest.New(t)
	desk := openDesk(r)
	desk.Watch(func() {})
	desk.AskToAddFile(func(use func(core.Variant)) { use(core.Renju) })
	r.AnswerFile(r.File("a.sgf", "(;GM[4]SZ[15]GN[Quiet]AB[hh]AW[aa]PL[B])(;GM[4]SZ[15]GN[Three]AB[hh][ih][jh]AW[aa]PL[B])"))
	r.Await("the checks", desk.Ready)
	finding, _ := desk.Finding(desk.Set.Problems[0])
	apptest.Equal(t, "the first position", finding.Refusal, puzzle.ErrQuiet)

	desk.AskToGive()
	r.AnswerFile(r.Path("a.gomoku-set"))
	if given := awaitFile(r, r.Path("a.gomoku-set")); strings.Contains(given, "Quiet") || !strings.Contains(given, "Three") {
		t.Error(given)
	}
	desk.AskToPrint()
	r.AnswerFile(r.Path("a.pdf"))
	apptest.Equal(t, "a PDF", strings.HasPrefix(awaitFile(r, r.Path("a.pdf")), "%PDF"), true)
}

func TestANewerDraftIsLeftAlone(t *testing.T) {
	r := apptest.New(t)
	apptest.Equal(t, "the folder", os.MkdirAll(r.Path("data/teaching"), 0o700), nil)
	r.File("data/teaching/draft.gomoku-set", `{"format": "gomoku-set", "version": 2}`)
	classroom.NewDesk(r.App).Load(func() { t.Error("it can be edited") })
	r.AwaitDialog("A newer Gomoku")
}

func TestResultsThatComeTogetherShowAsOneTable(t *testing.T) {
	r := apptest.New(t)
	results := classroom.NewResults(r.App, func() {})
	calls := 0
	r.App.Homework.OnResults = func(paths []string) {
		calls++
		results.Add(paths)
	}
	set, err := teaching.ReadSet("../../../replay/teaching/testdata/version1.gomoku-set")
	apptest.Equal(t, "the sample", err, nil)
	paths := []string{r.File("bad.gomoku-results", "hello")}
	for i, pupil := range []string{"Mei", "=Ivan", "Stray"} {
		work := teaching.Results{Pupil: pupil, Saved: time.Unix(int64(i+1), 0)}.For(set)
		if pupil == "Stray" {
			work = work.For(teaching.Set{Problems: set.Problems[:1]})
		}
		paths = append(paths, r.Path(pupil+".gomoku-results"))
		apptest.Equal(t, "writing", work.With(0, func(m *teaching.Mark) { m.Solved = true }).Write(paths[i+1]), nil)
	}
	r.App.Dispatch(func() {
		for _, path := range paths {
			r.App.Files.OpenFromOutside(path)
		}
	})
	r.AwaitDialog("bad.gomoku-results: It does not hold a pupil's results.")
	r.Cancel()
	apptest.Equal(t, "calls", calls, 1)
	apptest.Equal(t, "the status", results.Status, "Added: 3 · For other sets: 1")

	results.AskToSave()
	r.AnswerFile(r.Path("a.csv"))
	lines := strings.Split(awaitFile(r, r.Path("a.csv")), "\r\n")
	if len(lines) != 4 || !strings.HasPrefix(lines[1], "'=Ivan,") || !strings.HasSuffix(lines[2], ",1,Solved at once,Not tried,Not tried") {
		t.Errorf("%q", lines)
	}

	results.AskToRemove("Mei", results.Table().Pupils[1])
	r.Answer("Remove")
	r.Await("the removal", func() bool { return len(results.Table().Pupils) == 1 })
	results.AskToAdd()
	r.AnswerFile(paths[1])
	r.Answer("Add all")
	r.Cancel()
	if !slices.Equal(strings.Split(results.Status, " · "), []string{"Added: 1", "Nothing new: 2", "For other sets: 1"}) {
		t.Error(results.Status)
	}
}
