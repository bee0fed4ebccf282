package replay

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
)

func gzipped(text string) string {
	var out bytes.Buffer
	packer := gzip.NewWriter(&out)
	_, _ = io.WriteString(packer, text) // a buffer takes everything
	_ = packer.Close()
	return out.String()
}

var badFiles = []struct {
	name, text string
	want       FileError
}{
	{"", "", FileError{Fault: FaultEmpty}},
	{"", "\uFEFF \r\n", FileError{Fault: FaultEmpty}},
	{"", gzipped(""), FileError{Fault: FaultEmpty}},
	{"", "<database><games/></database>", FileError{Fault: FaultEmpty}},
	{"", "Dear Ann,\nsee you at 5.", FileError{Fault: FaultForeign}},
	{"", "func area(x1, y1 int) int {\n\treturn scale * x1 * y1 // in square metres, rounded down\n}", FileError{Fault: FaultForeign}},
	{"", `<?xml version="1.0"?><svg></svg>`, FileError{Fault: FaultForeign}},
	{"", "0x11, 0x12, 0x13, 0x14, 0x15", FileError{Fault: FaultForeign}},
	{"", `{"name": "h8", "tags": []}`, FileError{Fault: FaultForeign}},
	{"a.gomoku", `{"moves": ["h8", "i9"]}`, FileError{Fault: FaultForeign}},
	{"a.gomoku", "7 7\n7 8\n8 8\n", FileError{Fault: FaultForeign}},
	{"a.gomoku", "<game><moves>h8 i9</moves></game>", FileError{Fault: FaultForeign}},
	{"", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", FileError{Fault: FaultBinary, Byte: 9}},
	{"", "\x00\x00\x00\x00", FileError{Fault: FaultBinary, Byte: 1}},
	{"a.lib", "!<arch>\n/\x00\x01", FileError{Fault: FaultBinary, Byte: 10}},
	{"", "(;GM[4]\n;B[h", FileError{Fault: FaultCutShort, Line: 2}},
	{"", "(;SZ[52])", FileError{Fault: FaultBoardSize, Line: 1}},
	{"", "Piskvorky 100x100, 0:0, 0\n", FileError{Fault: FaultBoardSize, Line: 1}},
	{"", "Piskvorky 15x\n", FileError{Fault: FaultDamaged, Line: 1}},
	{"", psqHead + "8,8,0\n9,1", FileError{Fault: FaultCutShort, Line: 3}},
	{"", psqHead + "8,8,0\n9,", FileError{Fault: FaultCutShort, Line: 3}},
	{"", libHead[:12], FileError{Fault: FaultCutShort, Byte: 12}},
	{"", libHead + "\x78\x00\x69\x08no end", FileError{Fault: FaultCutShort, Byte: 23}},
	{"", libHead + "\x78\x00\x69", FileError{Fault: FaultCutShort, Byte: 23}},
	{"a.pos", "\x05\x70\x71", FileError{Fault: FaultCutShort, Byte: 3}},
	{"", "<database>\n<games><game><move>h8", FileError{Fault: FaultCutShort, Line: 2}},
	{"", "<database>" + strings.Repeat(rifTables, 400)[:100_000], FileError{Fault: FaultCutShort, Byte: 100_010}},
	{"", strings.Repeat("no game here\n", 20_000) + five, FileError{Fault: FaultForeign}},
	{"", "<database>\n<games><game =></games>", FileError{Fault: FaultDamaged, Line: 2}},
	{"", gzipped("h8 i9 j10")[:20], FileError{Fault: FaultCutShort, Byte: 20}},
	{"", "[Black \"A\"]\n[White \"B", FileError{Fault: FaultCutShort, Line: 2}},
	{"", "[GameType \"20\"]\n1. e4", FileError{Fault: FaultOtherGame, Line: 1}},
	{"", "[White \"A\"]\n1. e4 e5 2. Nf3", FileError{Fault: FaultOtherGame, Line: 2}},
	{"", "https://www.playok.com/p/?g=gm123456", FileError{Fault: FaultLinkOnly, Line: 1}},
	{"", "{[C6][A][B];B(J,10)}", FileError{Fault: FaultOtherGame, Line: 1}},
	{"", "{[C5][A][B];B(H,8);\nW(I", FileError{Fault: FaultCutShort, Line: 2}},
	{"", "{[C5][A][B];B(H,8);\nW(?)}", FileError{Fault: FaultDamaged, Line: 2}},
	{"", shortest + "\n" + `"moves":[{"do":"h8"},` + "\n" + `{"do":"i9","comment":5}]}`, FileError{Fault: FaultDamaged, Line: 3}},
}

func TestBadFilesGetACauseAndAPlace(t *testing.T) {
	for _, c := range badFiles {
		_, err := loadNamed(c.name, c.text)
		got, ok := errors.AsType[*FileError](err)
		if !ok || got.Fault != c.want.Fault || got.Line != c.want.Line || got.Byte != c.want.Byte {
			t.Errorf("%.80q: got %v, want %v", c.text, err, &c.want)
		}
	}
}

func TestTheLimitsHold(t *testing.T) {
	huge := fileWith(t, "")
	check(t, os.Truncate(huge, MaxFileSize+1))
	_, err := Load(t.Context(), huge, LoadOptions{})
	faultOf(t, err, FaultTooLarge)

	// Gzip's members are read as one stream.
	_, err = loadNamed("", strings.Repeat(gzipped(strings.Repeat("h8 i9 j\n", 1<<17)), MaxFileSize>>20+1))
	faultOf(t, err, FaultTooLarge)

	_, err = loadNamed("", strings.Repeat("h8", MaxMoves+1))
	faultOf(t, err, FaultTooMany)

	_, err = Load(t.Context(), t.TempDir(), LoadOptions{})
	faultOf(t, err, FaultFolder)
}

func TestAnImpossibleMoveIsNamed(t *testing.T) {
	file, err := loadNamed("", "h8 i9 h8")
	check(t, err)
	_, warnings := file.Game(0)
	refused, ok := errors.AsType[*game.NodeError](warnings[0].Cause)
	if !ok || refused.Depth != 3 || refused.Action != action("h8") || !errors.Is(refused, core.ErrOccupied) {
		t.Errorf("warned %v", warnings)
	}
}

func TestLongLoadsReportProgressAndCanBeCancelled(t *testing.T) {
	const many = 20_000
	for name, text := range map[string]string{
		"SGF":    "(;SZ[15]" + strings.Repeat(";B[];W[]", many) + ")",
		"lib":    libHead + strings.Repeat("\x00\x00", many),
		"RIF":    gzipped(generatedRIF(2000)),
		"text":   strings.Repeat("h8 i9 j10\n", many),
		"PlayOK": strings.Repeat(seats+"1. h8 1-0\n", many/10),
		"gomoku": strings.Replace(shortest, "freestyle", "unjudged", 1) + `"moves":[` + strings.Repeat(`{"do":"pass"},`, many) + `{"do":"h8"}]}`,
	} {
		var shares []float64
		_, err := LoadBytes(t.Context(), []byte(text), LoadOptions{Progress: func(done float64) { shares = append(shares, done) }})
		if check(t, err); len(shares) < 3 || !slices.IsSorted(shares) || shares[len(shares)-1] != 1 {
			t.Errorf("%s: progress %v", name, shares)
		}
		ctx, cancel := context.WithCancel(t.Context())
		reports := 0
		_, err = LoadBytes(ctx, []byte(text), LoadOptions{Progress: func(done float64) {
			if done > 0.2 {
				reports++
				cancel()
			}
		}})
		if cancel(); !errors.Is(err, context.Canceled) || reports > 2 {
			t.Errorf("%s: got %v after %d more reports", name, err, reports)
		}
	}
}

func TestEachGameIsACopy(t *testing.T) {
	file, err := loadNamed("", "(;B[hh])")
	check(t, err)
	record, _ := file.Game(0)
	if check(t, record.Play(action("i9"))); told(file, 0) != "h8" {
		t.Errorf("the file's game became %s", told(file, 0))
	}
}

// The sample is frozen: every later version must read it as it is.
func TestAnImportedGameOfVersion1StillOpens(t *testing.T) {
	const path = "testdata/version1-imported.gomoku"
	want := firstGame(t, "(;GN[Final]EV[Open]PC[Tartu]RO[7]DT[2026-03-14]RU[House rules]RE[W+](;AB[aa];B[hh])(;AW[aa]))")
	opensAs(t, path, want)
	if saved, _ := encode(want); string(saved) != contents(t, path) {
		t.Errorf("saved:\n%s", saved)
	}
}

func TestALargeTreeIsSavedCompactly(t *testing.T) {
	record := game.New(game.Setup{Rules: core.Gomoku(26), First: core.Black})
	board := core.NewBoard(26)
	for first := range board.Points() {
		node := record.Add(game.Root, core.PlaceAt(first))
		record.SetNote(node, game.Note{Comment: `a "], {` + string(rune('a'+first.X))})
		for second := range board.Points() {
			if second != first && second.Y < 3 {
				record.End = record.Add(node, core.PlaceAt(second))
			}
		}
	}
	record.Promote(record.End)
	data, err := encode(record)
	check(t, err)
	if record.Len() <= largeTree || len(data) > 30*record.Len() {
		t.Errorf("%d bytes for %d nodes", len(data), record.Len())
	}
	sameGame(t, firstGame(t, string(data)), record)
}
