package replay

import (
	"os"
	"path/filepath"
	"testing"
)

// block puts a file in a folder's place, which stops even an administrator.
func block(t *testing.T, folder string) (unblock func()) {
	t.Helper()
	check(t, os.Rename(folder, folder+".away"))
	check(t, os.WriteFile(folder, nil, 0o600))
	return func() {
		check(t, os.Remove(folder))
		check(t, os.Rename(folder+".away", folder))
	}
}

func filesIn(t *testing.T, dir string, want int) []string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(dir, "*"))
	if len(paths) != want {
		t.Fatalf("%s holds %q, want %d files", dir, paths, want)
	}
	return paths
}

func TestGamesLeftWhileTheDiskFailedAreWrittenLater(t *testing.T) {
	dir := t.TempDir()
	store := launch(t, dir)
	first := begin(t, store, played(t, "h8"))
	unblock := block(t, store.Dir())
	for _, moves := range [][]string{{"h8", "h9"}, {"a1"}, {}} {
		if store.Write(played(t, moves...)) == nil {
			t.Fatalf("the failure at %q was not reported", moves)
		}
		store.Begin()
	}
	unblock()
	check(t, store.Write(played(t)))
	opensAs(t, first, played(t, "h8", "h9"))
	check(t, os.Remove(first))
	opensAs(t, filesIn(t, store.Dir(), 1)[0], played(t, "a1"))
	filesIn(t, store.locks, 0)
	resumesAs(t, launch(t, dir), nil)
}

func TestAGameIsResumedFromAFolderThatAllowsNoClaim(t *testing.T) {
	for name, usedMeanwhile := range map[string]bool{"in its own file": false, "beside another copy's moves": true} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			first, second := launch(t, dir), launch(t, dir)
			path := begin(t, first, played(t, "h8"))
			first.Close()
			unblock := block(t, second.locks)
			resumesAs(t, second, played(t, "h8"))
			if second.Write(played(t, "h8", "h9")) == nil {
				t.Fatal("wrote without a claim")
			}
			unblock()
			want := played(t, "h8", "h9")
			if usedMeanwhile {
				want = played(t, "h8", "a1", "a2")
				check(t, Save(path, want))
			}
			check(t, second.Write(played(t, "h8", "h9")))
			opensAs(t, path, want)
			opensAs(t, second.Path(), played(t, "h8", "h9"))
		})
	}
}

func TestResumingClearsWhatKilledCopiesLeft(t *testing.T) {
	dir := t.TempDir()
	running := launch(t, dir)
	path := begin(t, running, played(t, "h8"))
	begin(t, launch(t, dir), played(t, "a1"))
	for _, litter := range []string{"locks/old.gomoku.lock", "games/.gomoku-A.tmp"} {
		check(t, os.WriteFile(filepath.Join(dir, litter), nil, 0o600))
	}
	resumesAs(t, launch(t, dir), nil)
	filesIn(t, running.locks, 2)
	filesIn(t, running.Dir(), 2)
	opensAs(t, path, played(t, "h8"))
}

func TestAGameLeftBeforeItHadAFileGetsOnlyOne(t *testing.T) {
	for name, mendedMeanwhile := range map[string]bool{"mended while it waits": true, "mended later": false} {
		t.Run(name, func(t *testing.T) {
			store := launch(t, t.TempDir())
			check(t, os.Mkdir(store.Dir(), 0o700))
			unblock := block(t, store.Dir())
			if store.Write(played(t, "h8")) == nil {
				t.Fatal("the failure was not reported")
			}
			store.Begin()
			if mendedMeanwhile {
				unblock()
			}
			_ = store.Write(played(t, "a1")) // the files tell how it went
			if !mendedMeanwhile {
				unblock()
			}
			check(t, store.Write(played(t, "h8", "h9")))
			opensAs(t, store.Path(), played(t, "h8", "h9"))
			filesIn(t, store.Dir(), 2)
		})
	}
}
