package replay

import (
	"cmp"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/internal/formats"
)

// Summary is what a list shows of a game.
type Summary struct {
	Rules        core.Rules // as stated; the Variant is core.Unjudged if the file states none
	Black, White string
	Outcome      game.Outcome
	Moves        int    // in the main line, passes included
	Event        string // or else the game's title
	Date         string // as in game.Info
}

// Collection is an opened file. It is never changed, so it is safe for concurrent use.
type Collection struct {
	Format   Format
	Encoding Encoding  // that the text was read in; empty for a file without text
	Games    []Summary // at least one
	Warnings []Warning // about the file as a whole

	open  func(index int) (*game.Record, []Warning)
	moves int // in all lines of all games
}

// Game returns a new copy of the game that Games[index] describes, with the
// warnings about it. The record is valid.
func (c *Collection) Game(index int) (*game.Record, []Warning) { return c.open(index) }

var formatOfKind = map[formats.Kind]Format{
	formats.SGF: FormatSGF, formats.PSQ: FormatPSQ, formats.Rec: FormatRec, formats.Lib: FormatLib, formats.Pos: FormatPos,
	formats.RIF: FormatRIF, formats.PlayOK: FormatPlayOK, formats.C5: FormatC5, formats.Text: FormatText,
	formats.Sav: FormatSav, formats.BDT: FormatBDT,
}

func foreignCollection(file *formats.File) *Collection {
	summaries := make([]Summary, len(file.Games))
	for i, g := range file.Games {
		summaries[i] = Summary{g.Rules, g.Black, g.White, g.Outcome, g.Length, cmp.Or(g.Info.Event, g.Info.Title), g.Info.Date}
	}
	return &Collection{
		Format: formatOfKind[file.Kind], Encoding: Encoding(file.Charset), Games: summaries, Warnings: warningsOf(file.Warnings),
		moves: file.Moves,
		open: func(index int) (*game.Record, []Warning) {
			record, warnings := file.Games[index].Record()
			return record, warningsOf(warnings)
		},
	}
}

func ownCollection(record *game.Record, encoding Encoding) *Collection {
	black, white := formats.Names(record)
	info := record.Info
	if info.Date == "" && !record.Started.IsZero() {
		info.Date = record.Started.Format(time.DateOnly)
	}
	summary := Summary{record.Rules, black, white, record.Outcome(), len(formats.MainLine(record)), cmp.Or(info.Event, info.Title), info.Date}
	return &Collection{
		Format: FormatGomoku, Encoding: cmp.Or(info.Encoding, encoding), Games: []Summary{summary}, Warnings: unreadWarnings(record),
		moves: record.Count(),
		open:  func(int) (*game.Record, []Warning) { return record.Clone(), nil },
	}
}
