package replay

import (
	"gomoku/core"
	"gomoku/core/game"
)

// Summary is what a list shows of a game.
type Summary struct {
	Rules        core.Rules // as stated; the Variant is core.Unjudged if the file states none
	Black, White string
	Outcome      game.Outcome
	Moves        int // in the main line, passes included
	Event        string
	Date         string // as in game.Info
}

// Collection is an opened file. It is never changed, so it is safe for concurrent use.
type Collection struct {
	Format   Format
	Encoding Encoding  // that the text was read in; empty for a file without text
	Games    []Summary // at least one
	Warnings []Warning // about the file as a whole

	open func(index int) (*game.Record, []Warning)
}

// Game returns a new copy of the game that Games[index] describes, with the
// warnings about it. The record is valid, and ends with its main line.
func (c *Collection) Game(index int) (*game.Record, []Warning) { return c.open(index) }
