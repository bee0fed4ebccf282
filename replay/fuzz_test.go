package replay

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"gomoku/core/game"
	"gomoku/replay/internal/formats"
)

// exportsOpen checks that each format's file opens, and has the main line unless Losses said otherwise.
func exportsOpen(t failer, record *game.Record) {
	t.Helper()
	for format, write := range writers {
		if !fitsBoard(record, format) {
			continue
		}
		data := write(record)
		file, err := loadNamed("game"+format.Extension(), string(data))
		if err != nil {
			t.Fatalf("%q as %v: %v", data, format, err)
		}
		again, _ := file.Game(0)
		if losses := Losses(record, format); (len(losses) == 0 || losses[0] > LossSetup) && MoveText(again) != MoveText(record) {
			t.Fatalf("%q as %v: got %s, want %s", data, format, MoveText(again), MoveText(record))
		}
	}
}

// fuzzReader starts from one format's cases. Whatever opens must be valid, as listed, and fit to save.
func fuzzReader(f *testing.F, format Format, seeds ...string) {
	for _, c := range readCases[format] {
		seeds = append(seeds, c.text)
	}
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := loadNamed("game"+format.Extension(), string(data))
		if err != nil {
			if refusal, ok := errors.AsType[*FileError](err); !ok || refusal.Fault == 0 {
				t.Fatalf("%v is not a *FileError", err)
			}
			return
		}
		for index, summary := range file.Games[:min(len(file.Games), 3)] {
			record, _ := file.Game(index)
			if summary.Moves != len(formats.MainLine(record)) || summary.Rules.Size != record.Rules.Size {
				t.Fatalf("listed as %+v, but is %s", summary, told(file, index))
			}
			saved, err := encode(record)
			check(t, err)
			again, err := decode(saved)
			check(t, err)
			sameGame(t, again, record)
			exportsOpen(t, record)
		}
	})
}

func FuzzSGF(f *testing.F)    { fuzzReader(f, FormatSGF) }
func FuzzPSQ(f *testing.F)    { fuzzReader(f, FormatPSQ) }
func FuzzRec(f *testing.F)    { fuzzReader(f, FormatRec) }
func FuzzLib(f *testing.F)    { fuzzReader(f, FormatLib) }
func FuzzPos(f *testing.F)    { fuzzReader(f, FormatPos) }
func FuzzRIF(f *testing.F)    { fuzzReader(f, FormatRIF, gzipped(rifGames)) }
func FuzzPlayOK(f *testing.F) { fuzzReader(f, FormatPlayOK) }
func FuzzC5(f *testing.F)     { fuzzReader(f, FormatC5) }
func FuzzSav(f *testing.F)    { fuzzReader(f, FormatSav) }
func FuzzBDT(f *testing.F)    { fuzzReader(f, FormatBDT) }
func FuzzZip(f *testing.F)    { fuzzReader(f, FormatZip) }

func FuzzTyped(f *testing.F) {
	var seeds []string
	for _, kind := range slices.Sorted(maps.Keys(typedCases)) {
		for _, c := range typedCases[kind] {
			seeds = append(seeds, c.text)
		}
	}
	fuzzReader(f, FormatText, seeds...)
}

func FuzzText(f *testing.F) { fuzzReader(f, FormatText, "\xFF\xFEh\x008\x00", "\xBA\xDAh8") }
