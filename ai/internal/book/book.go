// Package book holds what long searches have found in openings on the 15×15 board. Compiler makes it.
package book

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"gomoku/ai/engine"
	"gomoku/core"
)

const (
	size = 15
	// EvenMargin is how far from level the score of an even position may be: 3 points of winning chance.
	EvenMargin engine.Score = 60
)

//go:embed book.txt
var builtIn string

// BuiltIn returns the embedded book, which is read at the first call.
var BuiltIn = sync.OnceValue(func() *Book {
	b, err := Parse(builtIn)
	if err != nil {
		panic(err) // a test reads it
	}
	return b
})

// Book finds its entries however the board is turned, and whatever the order of the moves.
type Book struct {
	entries []Entry
	// moves are turned as the key's image is.
	moves map[key][]Move
}

type key struct {
	stones  core.Key
	variant core.Variant
}

func (e Entry) key() (key, core.Symmetry) {
	pos := e.position()
	stones, turn := pos.Key()
	return key{stones, e.Variant}, turn
}

// Parse reads an Entry from each line.
func Parse(text string) (*Book, error) {
	b := &Book{moves: map[key][]Move{}}
	for line := range strings.Lines(text) {
		entry, err := parseEntry(line)
		if err != nil {
			return nil, fmt.Errorf("book, line %d: %w", len(b.entries)+1, err)
		}
		position, turn := entry.key()
		b.entries, b.moves[position] = append(b.entries, entry), turned(entry.Moves, turn)
	}
	return b, nil
}

func turned(moves []Move, turn core.Symmetry) []Move {
	moves = slices.Clone(moves)
	for i := range moves {
		moves[i].Point = turn.Apply(moves[i].Point, size)
	}
	return moves
}

func covers(rules core.Rules) bool { return rules.Size == size && rules.Line == 5 }

// Moves returns the Entry.Moves of a position, or nil.
func (b *Book) Moves(pos *core.Position) []Move {
	if !covers(pos.Rules) {
		return nil
	}
	stones, turn := pos.Key()
	return turned(b.moves[key{stones, pos.Rules.Variant}], turn.Inverse())
}

// TowardsEven lists the moves that lead on to an even position of so many stones. A move is there once for each way.
func (b *Book) TowardsEven(pos *core.Position, stones int) (points []core.Point) {
	for _, entry := range b.entries {
		if !covers(pos.Rules) || entry.Variant != pos.Rules.Variant || len(entry.Stones) != stones || !even(entry.Moves[0].Score) {
			continue
		}
		for turn := range core.Symmetries {
			points = append(points, entry.nextStones(pos, turn)...)
		}
	}
	return points
}

func even(score engine.Score) bool { return max(score, -score) <= EvenMargin }
