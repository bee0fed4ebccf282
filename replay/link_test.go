package replay

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gomoku/core/game"
)

func TestEachStoredGameHasItsOwnLink(t *testing.T) {
	dir, files := t.TempDir(), map[string]game.File{}
	for _, file := range []game.File{{Path: "a.gomoku", Digest: "aa"}, {Path: "b.gomoku", Digest: "bb", Behind: true}, {}} {
		store, record := launch(t, dir), played(t, "h8")
		record.File = file
		files[filepath.Base(begin(t, store, record))] = file
		store.Close()
	}
	for name, want := range files {
		record, err := launch(t, dir).Resume(name)
		if check(t, err); record.File != want {
			t.Errorf("%s is linked to %+v, want %+v", name, record.File, want)
		}
	}
}

func TestForgetEndsTheLinkAndItsOwnBookmarkButKeepsTheGameAndItsName(t *testing.T) {
	dir, study := t.TempDir(), played(t, "h8")
	first, second := launch(t, dir), launch(t, dir)
	study.Study, study.File = true, game.File{Path: "mine.gomoku", Digest: "aa"}
	path, last := begin(t, first, study), begin(t, second, played(t, "a1"))
	if first.Forget(); first.Tidy() != filepath.Base(last) {
		t.Error("another tab's game was forgotten")
	}
	if second.Forget(); first.Tidy() != "" {
		t.Error("the game would come back")
	}
	record, err := first.Resume(filepath.Base(path))
	if check(t, err); record.File != (game.File{}) || StudyName(path) != "mine.gomoku" {
		t.Errorf("linked to %+v, named %q", record.File, StudyName(path))
	}
}

func TestTidyClearsOnlyWhatAKillHasLeft(t *testing.T) {
	dir := t.TempDir()
	running, record := launch(t, dir), played(t, "h8")
	record.File.Path = "mine.gomoku"
	name := filepath.Base(begin(t, running, record))
	for _, left := range []string{".gomoku-x.tmp", "games/.gomoku-x.tmp", "links/.gomoku-x.tmp", "locks/gone.gomoku.lock"} {
		check(t, os.WriteFile(filepath.Join(dir, left), nil, 0o600))
	}
	if last := launch(t, dir).Tidy(); last != name {
		t.Errorf("the last game is %q", last)
	}
	for folder, want := range map[string]int{"": 4, gamesFolder: 1, linksFolder: 1, locksFolder: 1} {
		filesIn(t, filepath.Join(dir, folder), want)
	}
}

func TestAnOpenedGameIsAmendedInItsOwnFileUnlessThatHasChanged(t *testing.T) {
	for _, changed := range []bool{false, true} {
		dir, record := t.TempDir(), played(t, "h8")
		first, tab := launch(t, dir), launch(t, dir)
		path := begin(t, first, record)
		first.Close()
		stored, err := os.Stat(path)
		check(t, err)
		tab.Adopt(stored)
		check(t, tab.amend(path, func(*game.Record) error { return nil })) // as a review does
		if changed {
			check(t, Save(path, played(t, "a1", "a2")))
		}
		record.Info.Title = "Final"
		check(t, tab.Write(record))
		if opensAs(t, tab.Path(), record); (tab.Path() != path) != changed {
			t.Errorf("changed %v: %s went to %s", changed, path, tab.Path())
		}
	}
}

func TestStudiesTakeOverTheirGamesSpare(t *testing.T) {
	dir, record := t.TempDir(), hugeStudy(t)
	opened := launch(t, dir)
	opened.Expect(record)
	for _, comment := range []string{"first study", "second study"} {
		ahead := opened.reserve.Load().spare
		<-ahead.ready
		begun := ahead.journal.file
		study, version := launch(t, dir), record.Clone()
		study.ShareSpare(opened)
		study.Expect(version)
		study.Tidy()
		version.SetComment(1, comment)
		path := begin(t, study, version)
		if file, err := os.Stat(path); err != nil || !os.SameFile(file, begun) {
			t.Fatalf("the %s began a journal of its own: %v", comment, err)
		}
		holdsGame(t, path, version)
		study.Close()
	}
	opened.Close()
	if left, _ := filepath.Glob(filepath.Join(dir, ".gomoku-*")); left != nil {
		t.Errorf("left behind: %v", left)
	}
}

func TestEditedDetailsReplaceTheCarriedValuesThatTheyOutdate(t *testing.T) {
	_, record := loadFirst(t, fileWith(t, "(;GM[4]SZ[15]GN[ Old ]EV[?]DT[2001/2/3]PB[Old  name]BR[5d]RE[Black wins];B[hh];W[ii])"))
	want := game.Details{Title: "Final", Event: "Cup", Date: "2026-03-14", Names: [2]string{"Ann", "Bo"}, Result: game.WhiteWon}
	record.Amend(record.Details(), want)
	own, sgf := filepath.Join(t.TempDir(), "a"+Extension), filepath.Join(t.TempDir(), "a.sgf")
	check(t, Save(own, record))
	record, err := Open(own)
	check(t, err)
	check(t, Export(sgf, record, FormatSGF))
	text := contents(t, sgf)
	if _, back := loadFirst(t, sgf); back.Details() != want || strings.Contains(text, "Old") || strings.Contains(text, "2001") || !strings.Contains(text, "BR[5d]") {
		t.Errorf("%+v in %s", back.Details(), text)
	}
}

func TestASaveThatAKillCutShortIsNotTakenForAnothers(t *testing.T) {
	for _, changedElsewhere := range []bool{false, true} {
		dir, record := t.TempDir(), played(t, "h8")
		killed := launch(t, dir)
		file, err := SaveAs(filepath.Join(t.TempDir(), "mine.gomoku"), record)
		check(t, err)
		record.File = file
		name := filepath.Base(begin(t, killed, record))
		for _, move := range []string{"a1", "a2"} { // the session hears of neither Save
			check(t, record.Play(action(move)))
			file, err = killed.Revise(file, record)
			check(t, err)
			check(t, killed.Write(record))
		}
		killed.Close()
		var want error
		if changedElsewhere {
			want = ErrChanged
			check(t, Save(file.Path, played(t, "o15")))
		}
		next := launch(t, dir)
		resumed, err := next.Resume(name)
		check(t, err)
		if _, err := next.Revise(resumed.File, resumed); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
