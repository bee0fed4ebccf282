package puzzle

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"gomoku/core"
)

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// The sample is frozen: every later release must read it, and find the same ids.
func TestVersion1StillOpensAndIsKeptWhole(t *testing.T) {
	dir, sample := t.TempDir(), read(t, "testdata/version1.json")
	path := filepath.Join(dir, fileName)
	write(t, path, sample)
	if err := os.Chtimes(path, noon, noon); err != nil {
		t.Fatal(err)
	}
	p, err := NewStore(dir).Apply(t.Context(), Finished(LessonStones))
	if err != nil || p.SetAside != "" || p.Rating() != 742 || !p.Learned(LessonFive) || p.Learned(LessonFours) {
		t.Fatalf("%+v, %v", p, err)
	}
	if h := p.History("0123456789ab"); h != (History{2, 1, 7, 12, true}) {
		t.Errorf("%+v", h)
	}
	if own := p.Own(); len(own) != 1 || own[0].ID != fourThree(t).ID || finish(t, Start(own[0])).Outcome() != Clean {
		t.Error(own)
	}
	want := strings.NewReplacer(`"version": 1`, `"version": 2`, "\n  ]\n}", `
  ],
  "ratings": [
    {
      "time": "2026-03-14T12:00:00Z",
      "rating": 742
    }
  ]
}`).Replace(sample)
	if got := read(t, path); got != want {
		t.Errorf("written back as\n%s", got)
	}
}

// This sample is frozen too.
func TestVersion2StillOpensAndIsKeptWhole(t *testing.T) {
	dir, sample := t.TempDir(), read(t, "testdata/version2.json")
	write(t, filepath.Join(dir, fileName), sample)
	p, err := NewStore(dir).Apply(t.Context(), Rushed(3))
	if err != nil || p.SetAside != "" || p.BestRush() != 14 || !p.MetRenju() || p.Streak(DayOf(noon)) != 2 || !p.Learned(LessonTempo) {
		t.Fatalf("%+v, %v", p, err)
	}
	if want := []RatingPoint{{noon.AddDate(0, 0, -1), 699}, {noon, 742}}; !reflect.DeepEqual(p.Ratings(), want) {
		t.Error(p.Ratings())
	}
	if got := read(t, filepath.Join(dir, fileName)); got != sample {
		t.Errorf("written back as\n%s", got)
	}
}

func TestProgressOutlivesTheStore(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "yet")
	if p, err := NewStore(dir).Apply(t.Context(), Attempted(builtin()[0].puzzle(), Pending, noon)); err != nil || p.Rating() != firstRating || p.played != 0 {
		t.Fatalf("%+v, %v", p, err)
	}
	stored, err := NewStore(dir).Apply(t.Context(), Attempted(builtin()[2000].puzzle(), Hinted, noon))
	loaded, loadErr := NewStore(dir).Load(t.Context())
	if err != nil || loadErr != nil || !reflect.DeepEqual(stored, loaded) || loaded.Rating() <= firstRating {
		t.Errorf("%+v, %v\n%+v, %v", stored, err, loaded, loadErr)
	}
}

func TestOnlyNewProvenWinsAreAdded(t *testing.T) {
	store, pos := NewStore(t.TempDir()), fourThree(t).Position
	_, added, err := store.Add(t.Context(), pos)
	if err != nil || added.Theme != FourThree {
		t.Fatal(added, err)
	}
	won := pos
	won.Board.Set(at("i8"), core.Black)
	won.Board.Set(at("j8"), core.Black)
	for refused, want := range map[core.Position]error{
		turned(pos, 5):                          ErrDuplicate,
		builtin()[0].puzzle().Position:          ErrDuplicate,
		core.NewPosition(freestyle, core.Black): ErrNoWin,
		won:                                     ErrNotPlayable,
		{}:                                      core.ErrSize,
	} {
		if _, _, err := store.Add(t.Context(), refused); !errors.Is(err, want) {
			t.Errorf("%v, want %v", err, want)
		}
	}
	if p, _ := store.Load(t.Context()); !reflect.DeepEqual(p.Own(), []Puzzle{added}) {
		t.Error(p.Own())
	}
	if p, err := store.Apply(t.Context(), Removed(added.ID)); err != nil || len(p.Own()) != 0 {
		t.Error(p.Own(), err)
	}
}

func TestDamagedFilesAreMovedAside(t *testing.T) {
	dir, sample := t.TempDir(), read(t, "testdata/version1.json")
	kept := map[string]string{}
	damages := []string{"", "null", "[]", sample[:len(sample)/2]}
	for from, to := range map[string]string{
		signature: "other", `"version": 1`: `"version": 0`, "742": `"high"`, `"attempts": 2`: `"attempts": -2`,
		"f8,": "f9,", "i8,j8": "i8,i8", " 15 5": " 99 5", "four-three": "five-five", " black": " green",
	} {
		damages = append(damages, strings.Replace(sample, from, to, 1))
	}
	for _, damaged := range damages {
		write(t, filepath.Join(dir, fileName), damaged)
		p, err := NewStore(dir).Load(t.Context())
		if err != nil || p.SetAside == "" || p.Rating() != firstRating {
			t.Fatalf("%q: %+v, %v", damaged, p, err)
		}
		kept[p.SetAside] = damaged
	}
	for path, damaged := range kept {
		if read(t, path) != damaged {
			t.Errorf("%s has changed", path)
		}
	}
	if p, _ := NewStore(dir).Load(t.Context()); p.SetAside != "" || len(kept) != len(damages) {
		t.Errorf("%d files kept, %+v", len(kept), p)
	}
}

func TestANewerFileStaysWhereItIs(t *testing.T) {
	const newer = `{"format": "gomoku-progress", "version": 3, "rating": {"mean": 1500}}`
	dir := t.TempDir()
	path := filepath.Join(dir, fileName)
	write(t, path, newer)
	_, learnErr := NewStore(dir).Apply(t.Context(), Finished(LessonFive))
	p, err := NewStore(dir).Load(t.Context())
	if learnErr != nil || err != nil || !p.Learned(LessonFive) || p.SetAside != path || read(t, path) != newer {
		t.Errorf("%+v, %v, %v", p, learnErr, err)
	}
}

func TestAFileThatCannotBeReadIsAnErrorAndStays(t *testing.T) {
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, fileName), 0o700); err != nil {
		t.Fatal(err)
	}
	_, err := NewStore(dir).Apply(t.Context(), Finished(LessonFive))
	if info, statErr := os.Stat(filepath.Join(dir, fileName)); err == nil || statErr != nil || !info.IsDir() {
		t.Error(err, statErr)
	}
}

func TestCopiesRunningAtOnceLoseNothing(t *testing.T) {
	const copies, each = 4, 10
	dir := t.TempDir()
	var running sync.WaitGroup
	for n := range copies {
		running.Go(func() {
			store := NewStore(dir)
			for i := range each {
				_, recordErr := store.Apply(t.Context(), Attempted(builtin()[n*each+i].puzzle(), Clean, noon))
				if _, err := store.Apply(t.Context(), Finished(LessonID(fmt.Sprint(n, i)))); err != nil || recordErr != nil {
					t.Error(recordErr, err)
				}
			}
		})
	}
	running.Wait()
	if p, err := NewStore(dir).Load(t.Context()); err != nil || len(p.history) != copies*each || len(p.lessons) != copies*each {
		t.Errorf("%+v, %v", p, err)
	}
}

func TestWaitingForAnotherCopyCanBeCancelled(t *testing.T) {
	store := NewStore(t.TempDir())
	held, err := store.lock(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer held.Close()
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := store.Apply(ctx, Finished(LessonFive)); !errors.Is(err, context.DeadlineExceeded) {
		t.Error(err)
	}
}
