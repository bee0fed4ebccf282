package database

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/internal/charset"
	"gomoku/replay/library"
)

// header is all that a search needs of a game beside its line. It is stored as it stands, so its fields never change.
type header struct {
	Identity                   identity
	Black, White, Event, Dated uint32 // places in the part's texts
	Date                       Date
	Steps                      uint32 // in its line
	Packed, Unpacked, Checksum uint32 // of its record
	Moves                      uint32
	Size                       uint8
	Variant                    core.Variant
	Outcome                    game.Outcome
	Opening                    uint8 // an opening.Named plus one, or 0
}

// identity is equal for duplicates.
type identity [2]uint64

// entry is a game on its way into a part.
type entry struct {
	header
	black, white, event, dated string
	line                       line
	packed                     []byte
}

// entryOf takes a valid record, and leaves its identity and its packed form to those who store it.
func entryOf(record *game.Record) entry {
	steps, state, _ := record.Line(record.End)
	info := &record.Info
	e := entry{
		black: label(record.Players[state.SeatOf(core.Black)].Name), white: label(record.Players[state.SeatOf(core.White)].Name),
		event: label(cmp.Or(info.Event, info.Title)), dated: label(info.Date), line: lineOf(record, steps, state.ToMove),
	}
	if e.dated == "" && !record.Started.IsZero() {
		e.dated = record.Started.Format(time.DateOnly)
	}
	e.Date, _ = ParseDate(e.dated)
	e.Moves, e.Size, e.Variant = uint32(state.Moves), uint8(record.Rules.Size), record.Rules.Variant
	e.Outcome = record.OutcomeGiven(state.Result)
	if named, is := e.line.opening(record.Rules); is {
		e.Opening = uint8(named) + 1
	}
	return e
}

// label is a name as lists show it: short, and on one line. The record keeps it whole.
func label(text string) string {
	const most = 400 // bytes
	text = charset.Shown(text[:min(len(text), most)])
	return strings.Clone(strings.Join(strings.Fields(strings.ToValidUTF8(text, "")), " "))
}

// identify goes by the moves in any mirror image, the players, the date and the result.
// Records without players, as opening libraries are, must also have as many moves in their variations.
func (e *entry) identify(record *game.Record) {
	least, image := slices.Clone(e.line), line(nil)
	for by := range core.Symmetries {
		if image = e.line.turned(by, int(e.Size), image); slices.Compare(image, least) < 0 {
			least, image = image, least
		}
	}
	variations := 0
	if e.black+e.white == "" {
		variations = record.Count() - len(record.Path(record.End))
	}
	facts := fmt.Appendf(nil, "%d %d %d %d %q %q ", e.Size, e.Date, e.Outcome, variations, library.Fold(e.black), library.Fold(e.white))
	for _, s := range least {
		facts = binary.LittleEndian.AppendUint16(facts, uint16(s))
	}
	sum := sha256.Sum256(facts)
	e.Identity = identity{binary.LittleEndian.Uint64(sum[:]), binary.LittleEndian.Uint64(sum[8:])}
}
