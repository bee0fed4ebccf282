package replay

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
)

// hugeStudy has three moves in every line, and a comment on some.
func hugeStudy(t *testing.T) *game.Record {
	record := played(t, "o15")
	record.Study = true
	for i := range hugeCount + 1000 {
		second := record.Add(1, core.PlaceAt(core.Point{X: i / 105 % 15, Y: i / 105 / 15}))
		if third := i % 105; third != i/105 {
			if id := record.Add(second, core.PlaceAt(core.Point{X: third % 15, Y: third / 15})); i%10 == 0 {
				record.SetComment(id, fmt.Sprint("Line ", i))
			}
		}
	}
	record.End = record.MainEnd()
	return record
}

func textOf(t *testing.T, record *game.Record) []byte {
	t.Helper()
	text, err := encode(record)
	check(t, err)
	return text
}

func holdsGame(t *testing.T, path string, want *game.Record) {
	t.Helper()
	got, err := Open(path)
	check(t, err)
	if !bytes.Equal(textOf(t, got), textOf(t, want)) {
		t.Fatalf("%s holds another game, of %d moves; want one of %d", path, got.Count(), want.Count())
	}
}

func isWhole(t *testing.T, path string, want *game.Record) {
	t.Helper()
	if contents(t, path) != string(textOf(t, want)) {
		t.Fatalf("%s is not the game's whole text", path)
	}
}

// afterKill returns a data folder as a kill would leave the store's.
func afterKill(t *testing.T, store *Autosave) string {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS(filepath.Dir(store.Dir()))))
	return dir
}

func TestEveryEditOfAHugeRecordIsStoredAsASmallAddition(t *testing.T) {
	store, record := launch(t, t.TempDir()), hugeStudy(t)
	path, first := begin(t, store, record), record.Clone()
	for _, edit := range []func(){
		func() { record.SetComment(5, "小明") },
		func() { record.Add(7, action("o14")) },
		func() { record.Turn(core.RotateRight) },
		func() { record.SetNote(9, game.Note{Labels: []game.Label{{Point: core.Point{X: 2}, Text: "A"}}}) },
		func() { record.Cut(record.Parent(300)) },
		func() { record.MakeMain(5000) },
		func() { check(t, record.Judge(core.Renju)) },
		func() { record.Players[1].Name = "Mei" },
		func() { record = first }, // undo
		func() { record.SetComment(6, "in place of the first") },
	} {
		before := contents(t, path)
		edit()
		check(t, store.Write(record))
		holdsGame(t, path, record)
		if added, grown := strings.CutPrefix(contents(t, path), before); !grown || len(added) > 2000 {
			t.Fatalf("an edit wrote %d bytes", len(added))
		}
	}
	loaded, err := Load(t.Context(), path, LoadOptions{})
	check(t, err)
	if got, _ := loaded.Game(0); !bytes.Equal(textOf(t, got), textOf(t, record)) {
		t.Error("Load gives another game")
	}
	store.Close()
	isWhole(t, path, record)
}

func TestAnExpectedRecordsFirstEditOnlyAddsToWhatWasPrepared(t *testing.T) {
	for _, removed := range []bool{false, true} {
		dir := t.TempDir()
		store, record := launch(t, dir), hugeStudy(t)
		store.Expect(record)
		store.finishing.Wait()
		prepared := contents(t, filesIn(t, dir, 1)[0])
		if Sweep(dir); removed { // as by another process's sweep
			check(t, os.Remove(filesIn(t, dir, 1)[0]))
		}
		record.SetComment(1, "the first edit")
		path := begin(t, store, record)
		holdsGame(t, path, record)
		if strings.HasPrefix(contents(t, path), prepared) == removed {
			t.Errorf("removed: %v, and the prepared journal was used: %[1]v", removed)
		}
	}
}

func TestARecordThatWasOnlyExpectedLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	store := launch(t, dir)
	store.Expect(hugeStudy(t))
	store.Expect(hugeStudy(t))
	store.Close()
	filesIn(t, dir, 0)
}

func TestAJournalIsMadeWholeOnceItsGameIsLeftOrSmall(t *testing.T) {
	store, record := launch(t, t.TempDir()), hugeStudy(t)
	left := begin(t, store, record)
	small := record.Clone()
	path := begin(t, store, small)
	small.Cut(1)
	check(t, store.Write(small))
	isWhole(t, path, small)
	store.finishing.Wait()
	isWhole(t, left, record)
}

func TestLongCommentsMakeARecordHuge(t *testing.T) {
	store, record := launch(t, t.TempDir()), played(t, "h8")
	record.SetComment(1, strings.Repeat("x", hugeNotes))
	path := begin(t, store, record)
	for i := range 10 {
		record.SetComment(1, strings.Repeat("x", hugeNotes+i))
		check(t, store.Write(record))
	}
	holdsGame(t, path, record)
	if !startsAsJournal(path) {
		t.Error("it is written whole")
	}
}

func TestANoteThatCouldNotBeReadBackIsRefusedAndSparesTheJournal(t *testing.T) {
	store, record := launch(t, t.TempDir()), hugeStudy(t)
	path, swollen := begin(t, store, record), record.Clone()
	swollen.SetComment(1, strings.Repeat("x", maxValue+1<<20))
	if store.Write(swollen) == nil {
		t.Error("it was taken")
	}
	holdsGame(t, path, record)
}

func TestAJournalDoesNotGrowWithoutEnd(t *testing.T) {
	store, record := launch(t, t.TempDir()), hugeStudy(t)
	path, long := begin(t, store, record), record.Clone()
	long.SetComment(1, strings.Repeat("x", 1<<20))
	for range 12 {
		check(t, store.Write(record))
		check(t, store.Write(long))
	}
	holdsGame(t, path, long)
	if size := len(contents(t, path)); size > 8<<20 {
		t.Errorf("the file has %d bytes", size)
	}
}

func TestTheNextLaunchFindsJournalsAndMakesThemWhole(t *testing.T) {
	killed, other, study := launch(t, t.TempDir()), hugeStudy(t), hugeStudy(t)
	otherName := filepath.Base(begin(t, launch(t, filepath.Dir(killed.Dir())), other))
	check(t, killed.Write(study))
	study.SetComment(1, "the last edit")
	check(t, killed.Write(study))

	next := launch(t, afterKill(t, killed))
	resumed, err := resumeLast(next)
	check(t, err)
	if !bytes.Equal(textOf(t, resumed), textOf(t, study)) {
		t.Error("another game was resumed")
	}
	path := next.Path()
	next.FinishJournals()
	next.Close()
	isWhole(t, path, study)
	isWhole(t, filepath.Join(next.Dir(), otherName), other)
}

func TestATornTailCostsOnlyItself(t *testing.T) {
	killed, before := launch(t, t.TempDir()), hugeStudy(t)
	path := begin(t, killed, before)
	before.SetComment(1, "safe")
	check(t, killed.Write(before))
	safe, torn := contents(t, path), before.Clone()
	torn.SetComment(2, "torn")
	check(t, killed.Write(torn))
	tail := contents(t, path)[len(safe):]
	for _, left := range []string{tail[:3], tail[:sealSize], tail[:len(tail)-1], strings.Repeat("\x00", len(tail)), strings.Replace(tail, "torn", "tarn", 1)} {
		next := launch(t, afterKill(t, killed))
		path := filepath.Join(next.Dir(), filepath.Base(path))
		check(t, os.WriteFile(path, []byte(safe+left), 0o600))
		holdsGame(t, path, before)
		resumed, err := resumeLast(next)
		check(t, err)
		resumed.SetComment(3, "later")
		check(t, next.Write(resumed))
		holdsGame(t, path, resumed)
	}
}

func TestAJournalWhoseFileIsGoneIsBegunAgain(t *testing.T) {
	store, record := launch(t, t.TempDir()), hugeStudy(t)
	path := begin(t, store, record)
	check(t, os.Remove(path))
	record.SetComment(1, "after")
	check(t, store.Write(record))
	holdsGame(t, path, record)
}

// The frozen files use every key, so a field that is added to a record is tried here too.
func TestAJournalHoldsAllThatAWholeFileDoes(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*" + Extension)
	if len(paths) == 0 {
		t.Fatal("no samples")
	}
	for _, sample := range paths {
		record, err := Open(sample)
		check(t, err)
		path := filepath.Join(t.TempDir(), "journal"+Extension)
		_, err = beginJournal(path, record)
		check(t, err)
		holdsGame(t, path, record)
	}
}

// The frozen journal has two entries: h8 i9, and then the sample.
func TestTheFrozenJournalOpens(t *testing.T) {
	const path = "testdata/version1.journal"
	opensAs(t, path, sample())
	text := contents(t, path)
	_, err := Open(fileWith(t, text[:100]))
	faultOf(t, err, FaultDamaged)
	_, err = Open(fileWith(t, strings.Replace(text, "journal 1", "journal 2", 1)))
	faultOf(t, err, FaultNewer)
}

// BenchmarkJournal times beginning a journal of the large library, adding an edit to it, and opening it.
func BenchmarkJournal(b *testing.B) {
	_, record := loadFirst(b, largeLibrary(b))
	path := filepath.Join(b.TempDir(), "library"+Extension)
	begun, err := beginJournal(path, record)
	check(b, err)
	b.Run("begin", func(b *testing.B) {
		for b.Loop() {
			begun, err = beginJournal(path, record)
			check(b, err)
		}
		b.ReportMetric(float64(begun.file.Size())/1e6, "file-MB")
	})
	b.Run("edit", func(b *testing.B) {
		for b.Loop() {
			record.SetComment(record.End, "a comment")
			if !begun.add(path, record) {
				b.Fatal("not added")
			}
		}
	})
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			_, err := Open(path)
			check(b, err)
		}
	})
}
