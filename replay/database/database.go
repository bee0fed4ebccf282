// Package database keeps many games in named databases, and searches them by position and by local shape.
// docs/database.md describes what it does, and its files.
package database

import (
	"cmp"
	"context"
	"slices"
	"sort"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
)

// GameID is a game's place in one Database value.
type GameID int32

// Database is the games of one moment. It never changes, so it is safe for concurrent use.
type Database struct {
	parts  []*part
	newest []GameID // all games, by falling date
}

func newDatabase(parts []*part) *Database {
	var order []uint64
	for _, p := range parts {
		p.first = GameID(len(order))
		for i := range p.games {
			order = append(order, uint64(^p.games[i].Date)<<32|uint64(len(order)))
		}
	}
	slices.Sort(order)
	db := &Database{parts, make([]GameID, len(order))}
	for i, key := range order {
		db.newest[i] = GameID(uint32(key))
	}
	return db
}

// Len counts the games.
func (db *Database) Len() int { return len(db.newest) }

func (db *Database) find(id GameID) (*part, int) {
	p := db.parts[sort.Search(len(db.parts), func(i int) bool { return db.parts[i].first > id })-1]
	return p, int(id - p.first)
}

// Summary does not read the disk. Of the rules it has only the size and the variant.
func (db *Database) Summary(id GameID) replay.Summary {
	p, index := db.find(id)
	e := p.entry(index)
	return replay.Summary{
		Rules: core.Rules{Size: int(e.Size), Variant: e.Variant},
		Black: e.black, White: e.white, Outcome: e.Outcome, Moves: int(e.Moves), Event: e.event, Date: e.dated,
	}
}

// Record reads a whole game.
func (db *Database) Record(ctx context.Context, id GameID) (*game.Record, error) {
	p, index := db.find(id)
	return p.record(ctx, index)
}

// Games lists what was found, for export.
func (db *Database) Games(hits []Hit) replay.Games {
	return replay.Games{Count: len(hits), Game: func(ctx context.Context, index int) (*game.Record, error) { return db.Record(ctx, hits[index].Game) }}
}

// Name is a player or an event.
type Name struct {
	Text  string
	Games int

	folded string
}

// Names is a list of them, those with most games first.
type Names []Name

// Players lists all who are named.
func (db *Database) Players() Names {
	return db.names(func(h *header, games []int) {
		if games[h.Black]++; h.White != h.Black {
			games[h.White]++
		}
	})
}

// Events lists all that are named.
func (db *Database) Events() Names {
	return db.names(func(h *header, games []int) { games[h.Event]++ })
}

func (db *Database) names(count func(h *header, gamesOfText []int)) (names Names) {
	places := map[string]int{}
	for _, p := range db.parts {
		games := make([]int, len(p.texts))
		for i := range p.games {
			count(&p.games[i], games)
		}
		for i, folded := range p.folded {
			if folded == "" || games[i] == 0 {
				continue
			}
			if _, known := places[folded]; !known {
				places[folded], names = len(names), append(names, Name{Text: p.texts[i], folded: folded})
			}
			names[places[folded]].Games += games[i]
		}
	}
	slices.SortFunc(names, func(a, b Name) int { return cmp.Or(b.Games-a.Games, strings.Compare(a.folded, b.folded)) })
	return names
}

// Matching returns the first names that have every word of text.
func (n Names) Matching(text string, most int) (found Names) {
	wanted := newPhrase(text)
	for i := 0; i < len(n) && len(found) < most; i++ {
		if wanted.fits(n[i].folded) {
			found = append(found, n[i])
		}
	}
	return found
}
