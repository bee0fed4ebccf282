package yixindb_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/pierrec/lz4/v4"

	"gomoku/core"
	"gomoku/replay/yixindb"
)

const (
	renju15 = "\x02\x0f\x0f"
	noValue = "\xff\x00\x00\x00\x00"
	header  = "\x00\x00\x00\x00\x00" + `charset="UTF-8"`
)

// file lays out keys and values by turns.
func file(fields ...string) []byte {
	data := binary.LittleEndian.AppendUint32(nil, uint32(len(fields)/2))
	for _, field := range fields {
		data = append(binary.LittleEndian.AppendUint16(data, uint16(len(field))), field...)
	}
	return data
}

// example is what Rapfi writes for Renju with the moves h8 i9 j8.
var example = file(
	"\x00\x00\x00", header,
	renju15+"\x07\x07", noValue+"@BTXT@66A\bhi",
	renju15+"\x07\x07\x06\x06", noValue,
	renju15+"\x05\x07\x07\x07\x06\x06", "w\xda\x8a\x53\x00")

func packed(t testing.TB, content io.Reader) []byte {
	var out bytes.Buffer
	w := lz4.NewWriter(&out)
	_, err := io.Copy(w, content)
	equal(t, "packing", errors.Join(err, w.Close()), nil)
	return out.Bytes()
}

func read(data []byte) (*yixindb.File, error) {
	return yixindb.Read(context.Background(), bytes.NewReader(data), func(float64) {})
}

func mustRead(t testing.TB, data []byte) *yixindb.File {
	t.Helper()
	f, err := read(data)
	equal(t, "reading", err, nil)
	return f
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func TestAFileIsReadPlainOrPackedAndWrittenBackAsItWas(t *testing.T) {
	for _, data := range [][]byte{example, packed(t, bytes.NewReader(example))} {
		f := mustRead(t, data)
		equal(t, "entries", len(f.Entries), 3)
		equal(t, "comment", f.Entries[0].Comment(), "hi")
		equal(t, "board text", f.Entries[0].BoardTexts()[0], yixindb.BoardText{Point: core.Point{X: 6, Y: 6}, Words: "A"})
		equal(t, "value", f.Entries[2].Value, yixindb.Value{Label: yixindb.Won, Bound: yixindb.Exact, Score: -29990, Depth: 20})
		moves, _ := f.Entries[2].Distance()
		equal(t, "distance", moves, 10)
		equal(t, "start", f.Boards()[0].Start(), core.NewPosition(core.Rules{Size: 15, Line: 5, Variant: core.Renju}, core.Black))
		slices.Reverse(f.Entries)
		again, _ := yixindb.Encode(f.Entries)
		equal(t, "bytes", string(again), string(example))
	}
}

func randomPosition(random *rand.Rand, rules core.Rules, moves int) core.Position {
	pos := core.NewPosition(rules, core.Black)
	for pos.Board.Stones() < moves {
		if p := (core.Point{X: random.IntN(rules.Size), Y: random.IntN(rules.Size)}); pos.Board.Free(p) {
			pos.Board.Set(p, pos.ToMove)
			pos.ToMove = pos.ToMove.Other()
		}
	}
	return pos
}

func turned(pos core.Position, s core.Symmetry) core.Position {
	image := core.NewPosition(pos.Rules, pos.ToMove)
	for p := range pos.Board.Points() {
		if c := pos.Board.At(p); c != core.Empty {
			image.Board.Set(s.Apply(p, pos.Rules.Size), c)
		}
	}
	return image
}

func TestAllImagesHaveOneKeyThatGivesThePositionBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		pos := randomPosition(random, core.Gomoku(5+random.IntN(18)), random.IntN(12))
		if random.IntN(4) == 0 { // a pass
			pos.ToMove = pos.ToMove.Other()
		}
		want, _, _ := yixindb.KeyOf(&pos)
		for s := range core.Symmetries {
			image := turned(pos, s)
			key, turn, fits := yixindb.KeyOf(&image)
			back, names := key.Position()
			equal(t, "key", key, want)
			equal(t, "position", fits && names && back == turned(image, turn), true)
		}
	}
	for _, rules := range []core.Rules{core.TicTacToe(), core.Gomoku(23), {Size: 15, Line: 6}, {Size: 15, Line: 5, Variant: core.Unjudged}} {
		_, _, fits := yixindb.KeyOf(new(core.NewPosition(rules, core.Black)))
		equal(t, "other rules fit", fits, false)
	}
}

func TestAnEntryInAnotherOrientationIsTurnedWithItsBoardText(t *testing.T) {
	entry := mustRead(t, file(renju15+"\x0e\x0d", noValue+"@BTXT@CDx\n\bnote")).Entries[0]
	equal(t, "key", entry.Key, renju15+"\x00\x01")
	equal(t, "board text", entry.BoardTexts()[0].Point, core.Point{X: 2, Y: 1})
	equal(t, "comment", entry.Comment(), "note")
}

func TestEntriesThatNameNoPositionHideNoOthers(t *testing.T) {
	f := mustRead(t, file(
		renju15+"\x07\x07", "",
		renju15+"\x07", "even", renju15+"\x0f\x00", "off the board", renju15+"\x01\x01\x01\x01", "twice", "\x09\x0f\x0f", "rule", "\x00\x0f\x10", "oblong", "\x00", "short",
		renju15+"\x00\x00", "l"))
	equal(t, "read, skipped and the first skipped", [3]int{len(f.Entries), f.Skipped, f.FirstSkipped}, [3]int{2, 6, 2})
	equal(t, "a short value", f.Entries[1].Value, yixindb.Value{Label: yixindb.Lost})
}

func TestABadFileIsRefusedForItsReason(t *testing.T) {
	whole := packed(t, bytes.NewReader(example))
	flipped := slices.Clone(whole)
	flipped[len(flipped)-1] ^= 1
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"empty":            {nil, yixindb.ErrForeign},
		"SQLite":           {[]byte("SQLite format 3\x00" + strings.Repeat("\x00", 1<<16)), yixindb.ErrForeign},
		"text":             {[]byte("h8 i9 j8\n"), yixindb.ErrForeign},
		"cut":              {example[:len(example)-2], yixindb.ErrCutShort},
		"packed and cut":   {whole[:len(whole)-20], yixindb.ErrCutShort},
		"a wrong checksum": {flipped, yixindb.ErrDamaged},
		"more than said":   {append(slices.Clone(example), 1), yixindb.ErrDamaged},
		"a huge count":     {append([]byte{0xff, 0xff, 0xff, 0xff}, example[4:]...), yixindb.ErrTooLarge},
	} {
		if f, err := read(c.data); f != nil || !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

// endless repeats its bytes.
type endless struct {
	unit []byte
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.unit[e.at:])
	e.at = (e.at + n) % len(e.unit)
	return n, nil
}

func TestAFileIsReadOnlyUpToTheLimitOrUntilItIsCancelled(t *testing.T) {
	source := func(value string) io.Reader {
		count := binary.LittleEndian.AppendUint32(nil, yixindb.MaxEntries)
		return io.MultiReader(bytes.NewReader(count), &endless{unit: file("\x00\x00\x00", value)[4:]})
	}
	_, err := yixindb.Read(t.Context(), source(strings.Repeat("x", 60_000)), func(float64) {})
	equal(t, "too large", errors.Is(err, yixindb.ErrTooLarge), true)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err = yixindb.Read(ctx, source(""), func(float64) { cancel() })
	equal(t, "cancelled", errors.Is(err, context.Canceled), true)
}

func TestTextsInACodePageAreDecodedOnRequest(t *testing.T) {
	f := mustRead(t, file(renju15+"\x07\x07", noValue+"@BTXT@66\xba\xda\x00\b\xb0\xd7\b\xba\xda\x00"))
	equal(t, "samples", len(f.Unreadable()), 1)
	equal(t, "decoding", f.Decode("GBK"), nil)
	equal(t, "comment", f.Entries[0].Comment(), "白\n黑")
	equal(t, "board text", f.Entries[0].BoardTexts()[0].Words, "黑")
	equal(t, "samples afterwards", len(f.Unreadable()), 0)
}

func TestWritingLeavesOutPassesAndCutsALongTextBetweenLetters(t *testing.T) {
	data, written := yixindb.Encode([]yixindb.Entry{{Key: renju15 + "\x07\x07\xff\xff"}, {Key: renju15, Text: strings.Repeat("黑", 30_000)}})
	equal(t, "counts", written, yixindb.Written{Entries: 1, Passes: 1, Shortened: 1})
	text := mustRead(t, data).Entries[0].Text
	equal(t, "whole letters", utf8.ValidString(text) && len(text) == 65_529, true)
}

// The files are Rapfi's own, so no key may need turning, and the order must be ours.
func TestRapfisFilesComeBackByteForByte(t *testing.T) {
	root := os.Getenv("GOMOKU_TESTDATA")
	if root == "" {
		t.Skip("GOMOKU_TESTDATA is not set")
	}
	for name, entries := range map[string]int{"rapfi_example.db": 3, "rapfi_board_text.db": 2241, "gomokuprob_standard15.db": 92} {
		data, err := os.ReadFile(filepath.Join(root, "samples", "db", name))
		equal(t, name, err, nil)
		want, err := io.ReadAll(lz4.NewReader(bytes.NewReader(data)))
		equal(t, name, err, nil)
		got, written := yixindb.Encode(mustRead(t, data).Entries)
		equal(t, name, written.Entries, entries)
		equal(t, name, bytes.Equal(got, want), true)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(example)
	f.Add(packed(f, bytes.NewReader(example)))
	f.Add(file(renju15+"\x0e\x0d\xff\xff", noValue+"@BTXT@CD\xba\xda\nZZoff\b\x00", "\x00\x05\x05\x04\x04", "d\x01\x02"))
	f.Fuzz(func(t *testing.T, data []byte) {
		first, err := read(data)
		if err != nil {
			return
		}
		first.Unreadable()
		for _, board := range first.Boards() {
			equal(t, "rules", board.Start().Rules.Validate(), nil)
		}
		for _, e := range first.Entries {
			for _, text := range e.BoardTexts() {
				equal(t, "on the board", max(text.Point.X, text.Point.Y) < e.Key.Rules().Size, true)
			}
		}
		again, written := yixindb.Encode(first.Entries)
		want := slices.DeleteFunc(first.Entries, func(e yixindb.Entry) bool { return e.Key.HasPass() })
		equal(t, "the same after writing", written.Shortened > 0 || slices.Equal(mustRead(t, again).Entries, want), true)
	})
}
