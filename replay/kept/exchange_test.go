package kept_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/replay/kept"
	"gomoku/replay/yixindb"
)

// entry puts words on the points that texts name.
func entry(t testing.TB, moves string, value yixindb.Value, comment string, texts map[string]string) yixindb.Entry {
	key, turn, _ := yixindb.KeyOf(new(after(t, moves)))
	e := yixindb.Entry{Key: key, Value: value}
	var onBoard []yixindb.BoardText
	for name, words := range texts {
		onBoard = append(onBoard, yixindb.BoardText{Point: points(t, name, turn)[0], Words: words})
	}
	e.SetText(comment, onBoard)
	return e
}

func add(t testing.TB, store *kept.Store, entries ...yixindb.Entry) {
	t.Helper()
	must(t, store.Import(t.Context(), entries, func(float64) {}))
}

var noVerdict = yixindb.Value{Label: yixindb.NoVerdict}

func TestImportedEntriesShowInEveryImageAndProveNothing(t *testing.T) {
	store := open(t, t.TempDir())
	add(t, store,
		entry(t, "h8 i9 f7", noVerdict, "two\nlines", map[string]string{"g9": "A"}),
		entry(t, "h8 i9 f7 g9", yixindb.Proven(false, 10), "", nil),
		entry(t, "h8", noVerdict, "", map[string]string{"i9": "B"}))
	for turn := range core.Symmetries {
		must(t, store.Carry(t.Context(), line(t, "h8 i9 f7 g9", turn), 3))
		known, g9 := look(t, store, turnedAfter(t, "f7 i9 h8", turn)), points(t, "g9", turn)[0]
		equal(t, "comment", known.Comment, "two\nlines")
		equal(t, "board text", known.BoardTexts[0], yixindb.BoardText{Point: g9, Words: "A"})
		equal(t, "move", known.Moves[0], kept.Move{Point: g9, InFile: true, Imported: yixindb.Proven(false, 10)})
		equal(t, "verdict", known.Verdict, kept.Verdict{})
	}
	equal(t, "points that symmetry makes equal", len(look(t, store, after(t, "h8")).BoardTexts), 4)
}

func TestASecondImportLosesNoCommentAndNoResult(t *testing.T) {
	store := open(t, t.TempDir())
	add(t, store, entry(t, "h8 i9 f7", yixindb.Proven(true, 5), "old", map[string]string{"a1": "A", "b1": "B"}))
	for range 2 {
		add(t, store, entry(t, "h8 i9 f7", yixindb.Estimated(0.5, 30), "new", map[string]string{"b1": "C"}))
	}
	known := look(t, store, after(t, "h8 i9 f7"))
	equal(t, "texts", fmt.Sprint(known.Comment, known.BoardTexts), "old\nnew[{a1 A} {b1 C}]")
	equal(t, "value", look(t, store, after(t, "h8 i9")).Moves[0].Imported, yixindb.Proven(true, 5))
}

// exported writes a proof, a search, an imported text, and a claim that the proof overrules.
func exported(t *testing.T) (path string) {
	store, path := open(t, t.TempDir()), filepath.Join(t.TempDir(), "out.db")
	_, err := store.Export(t.Context(), path)
	equal(t, "nothing to export", errors.Is(err, kept.ErrNothingToExport), true)
	keepWin(t, store, openThree, "g8")
	level, small := search(t, "h8 i9 f7", 9, "g9 g8"), search(t, "", 1, "b2")
	level.Moves[0].Score, small.Position = 0, core.NewPosition(core.TicTacToe(), core.Black)
	must(t, store.KeepSearches(level, small))
	add(t, store, entry(t, "h8 i9 f7", noVerdict, "a note", map[string]string{"c4": "A"}), entry(t, openThree+" g8", yixindb.Proven(true, 3), "", nil))
	out, err := store.Export(t.Context(), path)
	must(t, err)
	equal(t, "left out", out.LeftOut, 2)
	return path
}

func TestAnExportHoldsProofsScoresAndImports(t *testing.T) {
	file, err := yixindb.Open(t.Context(), exported(t), func(float64) {})
	must(t, err)
	store := open(t, t.TempDir())
	add(t, store, file.Entries...)
	equal(t, "the win", look(t, store, after(t, openThree)).Moves[0].Imported, yixindb.Proven(false, 2))
	known := look(t, store, after(t, "h8 i9 f7"))
	equal(t, "the score", known.Moves[0], kept.Move{Point: points(t, "g9", 0)[0], InFile: true, Imported: yixindb.Estimated(0.5, 8)})
	equal(t, "texts", fmt.Sprint(known.Comment, known.BoardTexts), "a note[{c4 A}]")
}

func TestRapfiOpensAnExport(t *testing.T) {
	program := os.Getenv("GOMOKU_RAPFI")
	if program == "" {
		t.Skip("GOMOKU_RAPFI is not set")
	}
	commands := []string{"START 15", "INFO rule 0", "INFO database_readonly 1", "YXSETDATABASE", exported(t)}
	var wanted []string
	for turn := range core.Symmetries {
		sent := func(moves, format string) (each []string) {
			for _, p := range points(t, moves, turn) {
				each = append(each, fmt.Sprintf(format, p.X, p.Y))
			}
			return each
		}
		for _, query := range [][2]string{{"YXQUERYDATABASEALL", openThree}, {"YXQUERYDATABASEALLT", "h8 i9 f7"}} {
			commands = append(append(append(commands, query[0]), sent(query[1], "%d,%d")...), "DONE")
		}
		// A point comes with what Rapfi shows on it, as the bytes of a number, and then the score and the depth.
		at := sent("g8 g9 c4", "MESSAGE DATABASE %d %d ")
		wanted = append(wanted, fmt.Sprint(at[0], 'w'<<8|'3', " -29998 0 3"), fmt.Sprint(at[1], '5'<<16|'0'<<8|'%', " 0 8 3"), at[2]+"-1 0 0 0 0 A")
	}
	rapfi := exec.CommandContext(t.Context(), program)
	rapfi.Dir, rapfi.Stdin = t.TempDir(), strings.NewReader(strings.Join(append(commands, "END\n"), "\n"))
	// Rapfi's built-in settings have no database.
	must(t, os.WriteFile(filepath.Join(rapfi.Dir, "config.toml"), []byte("[general]\ncoord_conversion_mode = \"none\"\n[database]\ntype = \"yixindb\"\n"), 0o600))
	said, err := rapfi.CombinedOutput()
	must(t, err)
	for _, want := range append(wanted, `DATABASE TEXT "a note"`) {
		if !strings.Contains(string(said), want) {
			t.Fatalf("no %q in:\n%s", want, said)
		}
	}
}

// BenchmarkDatabase takes a file of a million positions of 20 stones through the store.
func BenchmarkDatabase(b *testing.B) {
	random, entries := rand.New(rand.NewPCG(1, 2)), make([]yixindb.Entry, 1_000_000)
	for i := range entries {
		key := []byte{0, 15, 15}
		for _, at := range random.Perm(225)[:20] {
			key = append(key, byte(at/15), byte(at%15))
		}
		entries[i] = yixindb.Entry{Key: yixindb.Key(key), Value: yixindb.Estimated(random.Float64(), 20)}
	}
	data, _ := yixindb.Encode(entries)
	dir := b.TempDir()
	store, path, pos := open(b, dir), filepath.Join(dir, "large.db"), after(b, openThree)
	must(b, os.WriteFile(path, data, 0o600))
	b.Run("import", func(b *testing.B) {
		for b.Loop() {
			file, err := yixindb.Open(b.Context(), path, func(float64) {})
			must(b, err)
			add(b, store, file.Entries...)
		}
	})
	b.Run("look", func(b *testing.B) {
		for b.Loop() {
			look(b, store, pos)
		}
	})
	b.Run("export", func(b *testing.B) {
		for b.Loop() {
			_, err := store.Export(b.Context(), path)
			must(b, err)
		}
	})
}
