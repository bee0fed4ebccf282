package replay

import (
	"bytes"
	"errors"
	"io/fs"
	"path/filepath"
	"testing"
	"time"

	"pgregory.net/rapid"

	"gomoku/core"
	"gomoku/core/game"
)

var (
	anyColor    = rapid.SampledFrom([]core.Color{core.Empty, core.Black, core.White})
	anyCount    = rapid.IntRange(0, 1000)
	anyDuration = rapid.Map(rapid.Int64Range(0, int64(14*24*time.Hour)), func(n int64) time.Duration { return time.Duration(n) })
	anyPlayer   = rapid.Custom(func(t *rapid.T) game.Player {
		return game.Player{
			Name:  rapid.String().Draw(t, "name"),
			Mark:  rapid.StringN(0, 1, -1).Draw(t, "mark"),
			Level: rapid.IntRange(0, 10).Draw(t, "level"),
		}
	})
)

func drawPoint(t *rapid.T, size int) core.Point {
	side := rapid.IntRange(0, size-1)
	return core.Point{X: side.Draw(t, "x"), Y: side.Draw(t, "y")}
}

func drawNote(t *rapid.T, size int) game.Note {
	note := game.Note{
		Comment: rapid.String().Draw(t, "comment"),
		ToMove:  anyColor.Draw(t, "to move"),
		Left:    [2]time.Duration{anyDuration.Draw(t, "left"), -anyDuration.Draw(t, "overrun")},
	}
	for range rapid.IntRange(0, 2).Draw(t, "marks") {
		note.Labels = append(note.Labels, game.Label{Point: drawPoint(t, size), Text: rapid.String().Draw(t, "label")})
		note.Setup = append(note.Setup, game.Stone{Point: drawPoint(t, size), Color: anyColor.Draw(t, "stone")})
	}
	return note
}

func drawSetup(t *rapid.T) game.Setup {
	size := rapid.IntRange(core.MinSize, core.MaxSize).Draw(t, "size")
	clock := game.Clock{Main: anyDuration.Draw(t, "main"), PerMove: anyDuration.Draw(t, "per move")}
	if clock.Start() > 0 {
		clock.Increment = anyDuration.Draw(t, "increment")
	}
	return game.Setup{
		Rules: core.Rules{
			Size:    size,
			Line:    rapid.IntRange(core.MinLine, min(size, core.MaxLine)).Draw(t, "line"),
			Variant: rapid.SampledFrom([]core.Variant{core.Freestyle, core.Unjudged}).Draw(t, "variant"),
		},
		First:   rapid.SampledFrom([]core.Color{core.Black, core.White}).Draw(t, "first"),
		Players: [2]game.Player{anyPlayer.Draw(t, "A"), anyPlayer.Draw(t, "B")},
		Clock:   clock,
	}
}

// drawGame plays, takes back and annotates at random.
func drawGame(t *rapid.T) *game.Record {
	record := game.New(drawSetup(t))
	size := record.Rules.Size
	record.Started = time.Unix(0, rapid.Int64().Draw(t, "started")).UTC()
	record.Before = game.Score{Wins: [2]int{anyCount.Draw(t, "a"), anyCount.Draw(t, "b")}, Draws: anyCount.Draw(t, "draws")}
	rare := rapid.SampledFrom([]string{"pass", "resign A", "resign B", "timeout A", "timeout B", "draw"})
	for range rapid.IntRange(0, 80).Draw(t, "steps") {
		// A refused action changes nothing, so its error does not matter.
		switch rapid.IntRange(0, 9).Draw(t, "step") {
		case 9:
			_ = record.Play(action(rare.Draw(t, "action")))
		case 8, 7:
			record.End = record.Parent(record.End)
		case 6:
			// Set-up stones could spoil the moves that follow.
			if _, more := record.Next(record.End); !more {
				record.SetNote(record.End, drawNote(t, size))
			}
		default:
			_ = record.Play(core.PlaceAt(drawPoint(t, size)))
		}
	}
	record.Spent = anyDuration.Draw(t, "spent")
	return record
}

func TestWhateverIsSavedOpensTheSame(t *testing.T) {
	path := fileWith(t, "")
	rapid.Check(t, func(t *rapid.T) {
		record := drawGame(t)
		check(t, Save(path, record))
		opensAs(t, path, record)
	})
}

func TestTheFormatHoldsEveryKindOfAction(t *testing.T) {
	record := played(t)
	for _, text := range []string{
		"h8", "pass", "swap", "keep", "defer", "declare 8", "offer j10", "pick j10", "resign A", "timeout B", "draw",
	} {
		record.End = record.Add(record.End, action(text))
	}
	data, err := encode(record)
	check(t, err)
	got, err := newDecoder(t.Context(), bytes.NewReader(data)).read()
	check(t, err)
	sameGame(t, got, record)
}

// The JSON reader stops at 10,000 levels, which a format that nests its moves would reach.
func TestAVeryLongLineOpens(t *testing.T) {
	record := played(t)
	record.Rules.Variant = core.Unjudged
	for range 20_000 {
		record.End = record.Add(record.End, action("pass"))
	}
	path := fileWith(t, "")
	check(t, Save(path, record))
	opensAs(t, path, record)
}

func TestSaveRefusesWhatWouldNotOpen(t *testing.T) {
	for name, c := range map[string]struct {
		spoil func(*game.Record)
		fault Fault
	}{
		"taken point":    {func(r *game.Record) { r.Add(r.End, action("h8")) }, FaultIllegal},
		"no first move":  {func(r *game.Record) { r.First = core.Empty }, FaultDamaged},
		"end is no node": {func(r *game.Record) { r.End = 9 }, FaultDamaged},
	} {
		t.Run(name, func(t *testing.T) {
			path, record := fileWith(t, "old"), played(t, "h8")
			c.spoil(record)
			faultOf(t, Save(path, record), c.fault)
			if got := contents(t, path); got != "old" {
				t.Errorf("the old file became %q", got)
			}
		})
	}
}

func TestSaveSaysWhyAPathWillNotDo(t *testing.T) {
	faultOf(t, Save(t.TempDir(), sample()), FaultFolder)
	if err := Save(filepath.Join(t.TempDir(), "missing", "a.gomoku"), sample()); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v, want a missing folder", err)
	}
}
