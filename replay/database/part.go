package database

import (
	"context"
	"io"

	"gomoku/core/game"
	"gomoku/replay/library"
)

// A part ends at either limit, which bounds the memory that its index takes to make.
const (
	partGames = 1 << 15
	partSteps = 1 << 21
)

// part is some of a database's games, with an index of its own. It never changes once it is in use.
type part struct {
	catalogue
	store
	folded []string // the texts, for searching
	first  GameID
}

// store holds what a part does not keep in memory.
type store interface {
	readIndex(read func(rows io.ReaderAt, size int64) error) error
	record(ctx context.Context, index int) (*game.Record, error)
}

func newPart(c catalogue, s store) *part {
	p := &part{catalogue: c, store: s, folded: make([]string, len(c.texts))}
	p.places = nil
	for i, text := range c.texts {
		p.folded[i] = library.Fold(text)
	}
	return p
}

// catalogue is the headers and the lines of a part's games.
type catalogue struct {
	games  []header
	texts  []string
	steps  line
	starts []uint32          // of each game in steps
	places map[string]uint32 // of the texts, while games are added
}

func (c *catalogue) add(e *entry) {
	h := e.header
	h.Black, h.White, h.Event, h.Dated = c.place(e.black), c.place(e.white), c.place(e.event), c.place(e.dated)
	h.Steps = uint32(len(e.line))
	c.games, c.starts, c.steps = append(c.games, h), append(c.starts, uint32(len(c.steps))), append(c.steps, e.line...)
}

func (c *catalogue) place(text string) uint32 {
	place, known := c.places[text]
	if !known {
		if c.places == nil {
			c.places = map[string]uint32{}
		}
		place = uint32(len(c.texts))
		c.places[text], c.texts = place, append(c.texts, text)
	}
	return place
}

func (c *catalogue) full() bool { return len(c.games) >= partGames || len(c.steps) >= partSteps }

func (c *catalogue) line(index int) line { return c.steps[c.starts[index]:][:c.games[index].Steps] }

func (c *catalogue) entry(index int) entry {
	h := c.games[index]
	return entry{header: h, black: c.texts[h.Black], white: c.texts[h.White], event: c.texts[h.Event], dated: c.texts[h.Dated], line: c.line(index)}
}
