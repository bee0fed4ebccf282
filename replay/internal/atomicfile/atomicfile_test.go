//go:build linux || darwin

package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func holds(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func folderHas(t *testing.T, want ...string) {
	t.Helper()
	if got, _ := filepath.Glob("*"); !slices.Equal(got, want) {
		t.Errorf("the folder has %q, want %q", got, want)
	}
}

func TestPermissions(t *testing.T) {
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0o027))
	must(t, os.WriteFile("old", nil, 0o600), os.Chmod("old", 0o606))
	for name, want := range map[string]fs.FileMode{"old": 0o606, "new": 0o640, strings.Repeat("n", 255): 0o640} {
		must(t, Write(name, []byte("text")))
		holds(t, name, "text")
		if info, _ := os.Stat(name); info.Mode() != want {
			t.Errorf("%s has mode %v, want %v", name, info.Mode(), want)
		}
	}
}

func TestLinksAreFollowed(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("a/b", 0o700), os.Symlink("a/b", "short"), os.Symlink("../real", "a/b/link"))
	for _, text := range []string{"to a missing file", "to a present file"} {
		must(t, Write("short/link", []byte(text)))
		holds(t, "a/real", text)
	}
	must(t, os.Symlink("loop", "loop"))
	if err := Write("loop", nil); !errors.Is(err, syscall.ELOOP) {
		t.Errorf("got %v, want a loop of links", err)
	}
}

func TestAReadOnlyFileIsRefused(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root may write any file")
	}
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("game", []byte("old"), 0o400))
	if err := Write("game", []byte("new")); !errors.Is(err, fs.ErrPermission) {
		t.Errorf("got %v, want a refusal", err)
	}
	holds(t, "game", "old")
}

// A limit on the size of files stands in for a full disk.
func TestAFailedWriteLeavesTheOldFileWhole(t *testing.T) {
	t.Chdir(t.TempDir())
	var usual syscall.Rlimit
	must(t, os.WriteFile("game", []byte("old"), 0o600), syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	const limit = 1 << 20
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: limit, Max: usual.Max}))
	err := Write("game", make([]byte, limit+1))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

	if failure, ok := errors.AsType[*fs.PathError](err); !ok || failure.Path != "game" || !errors.Is(err, syscall.EFBIG) {
		t.Errorf("got %v, want the file's name and the system's reason", err)
	}
	holds(t, "game", "old")
	folderHas(t, "game")
}

func TestSweepTakesOnlyDrafts(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile(".gomoku-A.tmp", nil, 0o600), os.WriteFile("other.tmp", nil, 0o600))
	Sweep(".")
	folderHas(t, "other.tmp")
}

func TestAWriteOutlivesSweeps(t *testing.T) {
	t.Chdir(t.TempDir())
	text, written := strings.Repeat("x", 1<<20), make(chan error, 1)
	go func() { written <- Write("game", []byte(text)) }()
	for sweeps := 0; sweeps < 5 && len(written) == 0; {
		if drafts, _ := filepath.Glob(draftPrefix + "*"); len(drafts) > 0 {
			Sweep(".")
			sweeps++
		}
	}
	must(t, <-written)
	holds(t, "game", text)
	folderHas(t, "game")
}
