package replay

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"sync"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

var _ session.Store = (*Autosave)(nil)

func launch(t *testing.T, dataDir string) *Autosave {
	store := NewAutosave(dataDir)
	t.Cleanup(store.Close)
	return store
}

// begin stores a new game and returns its file.
func begin(t *testing.T, store *Autosave, record *game.Record) string {
	t.Helper()
	store.Begin()
	check(t, store.Write(record))
	return store.Path()
}

func resumeLast(store *Autosave) (*game.Record, error) { return store.Resume(store.Tidy()) }

func resumesAs(t *testing.T, store *Autosave, want *game.Record) {
	t.Helper()
	got, err := resumeLast(store)
	check(t, err)
	if want != nil {
		sameGame(t, got, want)
	} else if got != nil {
		t.Fatalf("resumed a game of %d nodes, want none", got.Len())
	}
}

func TestResumeGoesOnInTheSameFile(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "yet")
	first := launch(t, dir)
	resumesAs(t, first, nil)
	older := begin(t, first, played(t, "a1"))
	path := begin(t, first, played(t, "h8", "resign B"))
	first.Close()
	if !regexp.MustCompile(`^\d{4}-\d\d-\d\d .*\.gomoku$`).MatchString(filepath.Base(path)) || filepath.Dir(path) != first.Dir() {
		t.Errorf("stored as %s", path)
	}
	if err := first.Write(played(t, "b2")); !errors.Is(err, fs.ErrClosed) {
		t.Errorf("a write after Close: %v", err)
	}

	second := launch(t, dir)
	resumesAs(t, second, played(t, "h8", "resign B"))
	check(t, second.Write(played(t, "h8", "h9")))
	opensAs(t, path, played(t, "h8", "h9"))
	opensAs(t, older, played(t, "a1"))
}

func TestAGameWithNoActionIsNotStoredAndEndsTheLastOne(t *testing.T) {
	dir := t.TempDir()
	store := launch(t, dir)
	older := begin(t, store, played(t, "h8"))
	if path := begin(t, store, played(t)); path != "" {
		t.Errorf("stored as %s", path)
	}
	store.Close()
	resumesAs(t, launch(t, dir), nil)
	opensAs(t, older, played(t, "h8"))
}

func TestASecondCopyLeavesTheFirstOnesGameAlone(t *testing.T) {
	dir := t.TempDir()
	first, second := launch(t, dir), launch(t, dir)
	begin(t, first, played(t, "h8"))
	resumesAs(t, second, nil)
	begin(t, second, played(t))
	first.Close()
	resumesAs(t, launch(t, dir), played(t, "h8"))
}

func TestTheGameWrittenLastIsResumed(t *testing.T) {
	dir := t.TempDir()
	first, second := launch(t, dir), launch(t, dir)
	begin(t, first, played(t, "h8"))
	begin(t, second, played(t, "a1"))
	check(t, first.Write(played(t, "h8", "h9")))
	first.Close()
	second.Close()
	resumesAs(t, launch(t, dir), played(t, "h8", "h9"))
}

func TestCopiesThatStartTogetherGetTheirOwnFiles(t *testing.T) {
	dir := t.TempDir()
	const copies = 8
	var (
		group   sync.WaitGroup
		paths   [copies]string
		records [copies]*game.Record
		errs    [copies]error
	)
	for i := range copies {
		records[i] = played(t, "a"+strconv.Itoa(i+1))
		group.Go(func() {
			store := NewAutosave(dir)
			defer store.Close()
			errs[i] = store.Write(records[i])
			paths[i] = store.Path()
		})
	}
	group.Wait()
	check(t, errors.Join(errs[:]...))
	for i, path := range paths {
		opensAs(t, path, records[i])
	}
}

func TestADamagedGameIsReportedAndLeftAlone(t *testing.T) {
	dir := t.TempDir()
	first := launch(t, dir)
	path := begin(t, first, played(t, "h8"))
	first.Close()
	cut := contents(t, path)[:60]
	check(t, os.WriteFile(path, []byte(cut), 0o600))

	second := launch(t, dir)
	_, err := resumeLast(second)
	faultOf(t, err, FaultDamaged)
	check(t, second.Write(played(t, "a1")))
	if got := contents(t, path); got != cut {
		t.Errorf("the damaged file became %q", got)
	}
}

func TestADeletedGameIsNoError(t *testing.T) {
	dir := t.TempDir()
	store := launch(t, dir)
	path := begin(t, store, played(t, "h8"))
	check(t, os.RemoveAll(store.Dir()))
	check(t, store.Write(played(t, "h8", "h9")))
	opensAs(t, path, played(t, "h8", "h9"))

	store.Close()
	check(t, os.Remove(path))
	resumesAs(t, launch(t, dir), nil)
}

func TestWritingRecoversOnceTheFolderIsUsable(t *testing.T) {
	dir := fileWith(t, "a file where the folder should be")
	store := launch(t, dir)
	if store.Write(played(t, "h8")) == nil {
		t.Fatal("the failure was not reported")
	}
	check(t, os.Remove(dir))
	check(t, store.Write(played(t, "h8", "h9")))
	opensAs(t, store.Path(), played(t, "h8", "h9"))
}

const childDirVariable = "GOMOKU_TEST_CHILD_DIR"

func TestMain(m *testing.M) {
	if dir := os.Getenv(childDirVariable); dir != "" {
		playUntilKilled(dir)
	}
	m.Run()
}

// playUntilKilled prints the number of moves after storing each.
func playUntilKilled(dir string) {
	store := NewAutosave(dir)
	record := game.New(game.Setup{Rules: core.Rules{Size: 15, Line: 5, Variant: core.Unjudged}, First: core.Black})
	for {
		if err := errors.Join(record.Play(action("pass")), store.Write(record)); err != nil {
			panic(err)
		}
		fmt.Println(record.Len() - 1)
	}
}

func TestAKillLosesNoStoredMove(t *testing.T) {
	for killAt := 1; killAt <= 8; killAt++ {
		dir := t.TempDir()
		child := exec.CommandContext(t.Context(), os.Args[0])
		child.Env, child.Stderr = append(os.Environ(), childDirVariable+"="+dir), os.Stderr
		output, err := child.StdoutPipe()
		check(t, err)
		check(t, child.Start())
		stored := 0
		for lines := bufio.NewScanner(output); lines.Scan(); {
			if stored++; stored == killAt {
				resumesAs(t, launch(t, dir), nil)
				check(t, child.Process.Kill())
			}
		}
		_ = child.Wait() // reports the kill
		record, err := resumeLast(launch(t, dir))
		if record == nil {
			t.Fatalf("nothing resumed after %d moves: %v", stored, err)
		}
		if moves := record.Len() - 1; moves != stored && moves != stored+1 {
			t.Errorf("resumed %d moves, but %d were stored", moves, stored)
		}
	}
}

func TestDataDir(t *testing.T) {
	base := t.TempDir()
	t.Setenv("XDG_DATA_HOME", base)
	if got, err := DataDir(); err != nil || got != filepath.Join(base, "gomoku") {
		t.Errorf("got %q, %v", got, err)
	}
	t.Setenv("XDG_DATA_HOME", "relative")
	t.Setenv("HOME", base)
	if got, err := DataDir(); err != nil || !filepath.IsAbs(got) {
		t.Errorf("with a relative XDG_DATA_HOME: got %q, %v", got, err)
	}
}

func TestATitleTypedBeforeTheFirstMoveIsStored(t *testing.T) {
	record := played(t)
	record.Info.Title = "Final"
	opensAs(t, begin(t, launch(t, t.TempDir()), record), record)
}

func TestABlankGameBesideItDoesNotKeepAGameFromResuming(t *testing.T) {
	const name = "2026-03-14 09.30.00 15x15.gomoku"
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/version1-data")); err != nil {
		t.Fatal(err)
	}
	for range 200 {
		if err := os.WriteFile(filepath.Join(dir, "last-game"), []byte(name), 0o600); err != nil {
			t.Fatal(err)
		}
		blank, resumer := NewAutosave(dir), NewAutosave(dir)
		var writing sync.WaitGroup
		writing.Go(func() { _ = blank.Write(game.New(game.Setup{Rules: core.Gomoku(15), First: core.Black})) })
		runtime.Gosched()
		record, err := resumer.Resume(name)
		writing.Wait()
		resumer.Close()
		if record == nil {
			t.Fatal("not resumed:", err)
		}
	}
}
