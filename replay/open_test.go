package replay

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"gomoku/core"
	"gomoku/core/game"
)

func faultOf(t *testing.T, err error, want Fault) FileError {
	t.Helper()
	refusal, ok := errors.AsType[*FileError](err)
	if !ok || refusal.Fault != want {
		t.Fatalf("got %v, want %q", err, want)
	}
	return *refusal
}

func TestOpenTakesWhatEditorsSave(t *testing.T) {
	text := contents(t, samplePath)
	utf16 := func(order unicode.Endianness) string {
		wide, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
		check(t, err)
		return wide
	}
	for name, variant := range map[string]string{
		"BOM and CR LF": "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"),
		"UTF-16 LE":     utf16(unicode.LittleEndian),
		"UTF-16 BE":     utf16(unicode.BigEndian),
		"one line":      strings.ReplaceAll(text, "\n", ""),
		"capital point": strings.Replace(text, "h8", "H8", 1),
		"capital rule":  strings.Replace(text, "freestyle", "Freestyle", 1),
		"spaced time":   strings.Replace(text, "14T09", "14 09", 1),
		"unknown key":   strings.Replace(text, "{", `{"event": {"round": [1]},`, 1),
	} {
		t.Run(name, func(t *testing.T) { opensAs(t, fileWith(t, variant), sample()) })
	}
}

const shortest = `{"format":"gomoku-record","version":1,"size":15,"line":5,"rule":"freestyle","first":"black",`

func TestOptionalKeysMayBeLeftOut(t *testing.T) {
	opensAs(t, fileWith(t, shortest+`"moves":[{"do":"h8"},{"do":"h9"}]}`), played(t, "h8", "h9"))
}

func TestAnEndInAVariationMakesItTheMainLine(t *testing.T) {
	want := played(t, "h8")
	want.Add(game.Root, action("a1"))
	opensAs(t, fileWith(t, shortest+`"end":70,"moves":[{"do":"a1"},{"id":70,"after":0,"do":"h8"}]}`), want)
}

func TestOpenNamesTheFaultAndItsLine(t *testing.T) {
	text := contents(t, samplePath)
	for _, c := range []struct {
		old, changed string
		fault        Fault
		line         int
		mention      string
	}{
		{text, "", FaultEmpty, 0, "empty"},
		{text, "\uFEFF \r\n", FaultEmpty, 0, "empty"},
		{text, "15\nh8 h9\n", FaultForeign, 0, "not a game"},
		{text, "\xac\xed\x00\x05", FaultForeign, 0, "not a game"},
		{text, `[1, 2]`, FaultForeign, 0, "not a game"},
		{text, `{"version": 9, "moves": "h8"}`, FaultForeign, 0, "not a game"},
		{text, `{"moves": 1, "format": "gomoku-record", "version": 3}`, FaultNewer, 0, "version 3"},
		{`"freestyle"`, `"hexagonal"`, FaultNewer, 6, "hexagonal"},
		{`"first"`, `"opening": "auction", "first"`, FaultNewer, 7, "auction"},
		{`"freestyle"`, `"freestyle."`, FaultDamaged, 6, "not the name of a rule"},
		{`"version": 1,`, ``, FaultDamaged, 0, `"version" is missing`},
		{`"moves"`, `"mves"`, FaultDamaged, 0, `"moves" is missing`},
		{`"size": 15`, `"size": 27`, FaultDamaged, 4, "size"},
		{`"size": 15`, `"size": "15"`, FaultDamaged, 4, "size"},
		{`"line": 5`, `"line": 2`, FaultDamaged, 5, "line"},
		{`"white"`, `"red"`, FaultDamaged, 7, "red"},
		{`"players": [`, `"players": [{},`, FaultDamaged, 8, "two players"},
		{`"level": 3`, `"level": -3`, FaultDamaged, 8, "level"},
		{`"level": 3`, `"level": 0`, FaultDamaged, 8, "external"},
		{`Zoë`, "Zo\xeb", FaultDamaged, 10, "UTF-8"},
		{`"main": 300`, `"main": 1e30`, FaultDamaged, 19, "clock"},
		{`"draws": 4`, `"draws": -4`, FaultDamaged, 23, "score"},
		{`2026-03-14T`, `14/03/2026 `, FaultDamaged, 28, "14/03/2026"},
		{`"color": "black"`, `"color": "grey"`, FaultDamaged, 29, "grey"},
		{`"end": 3`, `"end": 8`, FaultDamaged, 38, "id 8"},
		{`[298.25,300]`, `[1]`, FaultDamaged, 40, "left"},
		{`"g7"`, `"7"`, FaultDamaged, 41, "labels"},
		{`"g8"},`, `"g8"}`, FaultDamaged, 43, "invalid character"},
		{`"g8"`, `"castle"`, FaultDamaged, 42, "castle"},
		{`"id":4`, `"id":2`, FaultDamaged, 43, "id 2"},
		{`"after":1`, `"after":6`, FaultDamaged, 44, "id 6"},
		{`"a1"`, `"h8"`, FaultDamaged, 46, "twice"},
		{`"at": "d4"`, `"at": "z4"`, FaultIllegal, 29, "z4"},
		{`"g8"`, `"d4"`, FaultIllegal, 42, "move 3: d4: already taken"},
		{`"o15"`, `"o16"`, FaultIllegal, 45, "o16: off the board"},
	} {
		t.Run(c.mention, func(t *testing.T) {
			_, err := Open(fileWith(t, strings.Replace(text, c.old, c.changed, 1)))
			if got := faultOf(t, err, c.fault); got.Line != c.line || !strings.Contains(got.Error(), c.mention) {
				t.Errorf("got %q, want line %d and a mention of %q", &got, c.line, c.mention)
			}
		})
	}
}

func TestFaultsCarryTheirDetails(t *testing.T) {
	_, err := Open(fileWith(t, shortest+`"moves":[{"do":"h8"},{"do":"h8"}]}`))
	refused, ok := errors.AsType[*game.NodeError](faultOf(t, err, FaultIllegal).Cause)
	if !ok || refused.Depth != 2 || !errors.Is(err, core.ErrOccupied) {
		t.Errorf("got %v, want the second move refused as occupied", err)
	}
	_, err = Open(fileWith(t, `{"format":"gomoku-record","version":7}`))
	if got := faultOf(t, err, FaultNewer).Version; got != 7 {
		t.Errorf("version %d, want 7", got)
	}
}

func TestAFileCutShortAnywhereIsDamaged(t *testing.T) {
	text := strings.TrimSpace(contents(t, samplePath))
	for length := 1; length < len(text); length++ {
		_, err := decode([]byte(text[:length]))
		faultOf(t, err, FaultDamaged)
	}
}

func TestOpenRefusesWhatItCannotRead(t *testing.T) {
	_, err := Open(t.TempDir())
	faultOf(t, err, FaultFolder)

	huge := fileWith(t, "")
	check(t, os.Truncate(huge, MaxFileSize+1))
	_, err = Open(huge)
	faultOf(t, err, FaultTooLarge)

	_, err = Open(filepath.Join(t.TempDir(), "missing"))
	if _, ours := errors.AsType[*FileError](err); ours || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v, want the system's error", err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(contents(f, samplePath)))
	f.Add([]byte(shortest + `"moves":[{"do":"h8"},{"after":0,"do":"draw"}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		record, err := decode(data)
		if err != nil {
			if _, ok := errors.AsType[*FileError](err); !ok {
				t.Fatalf("%v is not a *FileError", err)
			}
			return
		}
		saved, err := encode(record)
		check(t, err)
		again, err := decode(saved)
		check(t, err)
		if again.Len() != record.Len() || again.Rules != record.Rules || again.Players != record.Players {
			t.Fatalf("saving changed the game:\n%s", saved)
		}
	})
}
