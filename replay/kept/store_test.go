package kept_test

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"gomoku/core"
	"gomoku/replay/kept"
	"gomoku/replay/yixindb"
)

// sample returns the frozen file of version 1.
func sample(t *testing.T) []byte {
	packed, err := os.ReadFile("testdata/version1.bolt.gz")
	must(t, err)
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	must(t, err)
	data, err := io.ReadAll(reader)
	must(t, err)
	return data
}

func folderWith(t *testing.T, data []byte) (dir, path string) {
	dir = t.TempDir()
	path = filepath.Join(dir, kept.FileName)
	must(t, os.WriteFile(path, data, 0o600))
	return dir, path
}

func content(t *testing.T, path string) []byte {
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func TestVersion1Opens(t *testing.T) {
	dir, _ := folderWith(t, sample(t))
	store := open(t, dir)
	equal(t, "verdict", look(t, store, after(t, openThree)).Verdict, kept.Verdict{Winner: core.Black, Moves: 2})
	found, err := store.Searches(after(t, "h8 i9 f7"))
	must(t, err)
	equal(t, "searches", fmt.Sprintln(found[0].Depth, found[0].Moves[0].Line, int(found[0].Moves[1].Score), found[1].Engine, found[1].Moves[0].Rating), "9 [g9 g8] 99 Other +M5\n")
	known := look(t, store, after(t, "h8 i9 f7"))
	equal(t, "texts", fmt.Sprint(known.Comment, known.BoardTexts), "黑\nwins[{g9 A}]")
	equal(t, "value", known.Moves[0].Imported, yixindb.Proven(false, 10))
}

func TestLookingMakesNoFile(t *testing.T) {
	dir := t.TempDir()
	store := open(t, dir)
	look(t, store, after(t, "h8"))
	must(t, store.Carry(t.Context(), line(t, openThree, 0), 6))
	files, err := os.ReadDir(dir)
	must(t, err)
	equal(t, "files", len(files), 0)
}

func TestADamagedFileIsLeftAloneUntilClearingSetsItAside(t *testing.T) {
	whole := sample(t)
	for name, data := range map[string][]byte{
		"empty": nil, "text": []byte("h8 i9"), "cut": whole[:3*4096],
		"overwritten": append(bytes.Clone(whole[:2*4096]), bytes.Repeat([]byte{0x55}, len(whole)-2*4096)...),
	} {
		dir, path := folderWith(t, data)
		store, one := open(t, dir), search(t, "h8", 1, "h9")
		_, err := store.Look(one.Position)
		equal(t, name+" is refused", errors.Is(err, kept.ErrDamaged) && errors.Is(store.KeepSearches(one), kept.ErrDamaged), true)
		equal(t, name+" is as it was", bytes.Equal(content(t, path), data), true)
		aside, err := store.Clear()
		must(t, err)
		equal(t, name+" is set aside", bytes.Equal(content(t, aside), data), true)
		must(t, store.KeepSearches(one))
	}
}

func TestAChangedVerdictIsPassedOverAndHidesNoOthers(t *testing.T) {
	dir, _ := folderWith(t, bytes.ReplaceAll(sample(t), []byte(`"wins":true,"moves":2`), []byte(`"wins":true,"moves":1`)))
	known, err := open(t, dir).Look(after(t, openThree))
	equal(t, "told", errors.Is(err, kept.ErrRecord) && !kept.Failed(err), true)
	equal(t, "verdict", known.Verdict, kept.Verdict{})
	equal(t, "sound moves", len(known.Moves), 1)
}

func TestAFileThatIsInUseOrNewerIsNotTouched(t *testing.T) {
	dir, path := folderWith(t, sample(t))
	store, one := open(t, dir), search(t, "h8", 1, "h9")
	db, err := bolt.Open(path, 0o600, nil)
	must(t, err)
	equal(t, "locked", errors.Is(store.KeepSearches(one), kept.ErrLocked), true)
	must(t, db.Update(func(tx *bolt.Tx) error { return tx.Bucket([]byte("meta")).Put([]byte("version"), []byte("2")) }))
	must(t, db.Close())
	before := content(t, path)
	_, err = store.Clear()
	equal(t, "newer", errors.Is(err, kept.ErrNewer) && errors.Is(store.KeepSearches(one), kept.ErrNewer), true)
	equal(t, "as it was", bytes.Equal(content(t, path), before), true)
}

// TestAnalysisToBeKilled is the child of the next test. It keeps ever deeper searches of many positions, and names each depth that is kept.
func TestAnalysisToBeKilled(t *testing.T) {
	dir := os.Getenv("KILL_DIR")
	if dir == "" {
		t.Skip("only as a child")
	}
	store := open(t, dir)
	for depth := keptDepth(t, store) + 1; ; depth++ {
		must(t, store.KeepSearches(manySearches(t, depth)...))
		keepWin(t, store, openThree, "g8")
		fmt.Println(depth)
	}
}

func manySearches(t *testing.T, depth int) (all []kept.Search) {
	for i := range 60 {
		all = append(all, search(t, fmt.Sprintf("c2 %c%d", 'a'+i%15, 5+i/15), depth, "m13 m14 m15", "n13"))
	}
	return all
}

// keptDepth ends the test unless all of one write is there.
func keptDepth(t *testing.T, store *kept.Store) (depth int) {
	for i, s := range manySearches(t, 0) {
		found, err := store.Searches(s.Position)
		must(t, err)
		if found = append(found, s); i == 0 {
			depth = found[0].Depth
		}
		equal(t, "depth", found[0].Depth, depth)
	}
	return depth
}

func TestAKillDuringAnalysisDamagesNothing(t *testing.T) {
	dir := t.TempDir()
	for round := range 8 { // wherever the kills fall, the test must pass
		child := exec.Command(os.Args[0], "-test.run=^TestAnalysisToBeKilled$")
		child.Env = append(os.Environ(), "KILL_DIR="+dir)
		out, err := child.StdoutPipe()
		must(t, err)
		must(t, child.Start())
		var promised int
		_, err = fmt.Fscan(bufio.NewReader(out), &promised)
		time.Sleep(time.Duration(round) * 3 * time.Millisecond)
		must(t, errors.Join(child.Process.Kill(), err))
		_ = child.Wait() // it was killed

		store := open(t, dir)
		equal(t, "what was kept is there", keptDepth(t, store) >= promised, true)
		equal(t, "winner", look(t, store, after(t, openThree)).Verdict.Winner, core.Black)
		must(t, store.Close())
		db, err := bolt.Open(filepath.Join(dir, kept.FileName), 0o600, nil)
		must(t, err)
		must(t, errors.Join(db.View(func(tx *bolt.Tx) error { return <-tx.Check() }), db.Close()))
	}
}
