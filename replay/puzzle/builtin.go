package puzzle

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"gomoku/core"
)

//go:embed builtin.txt
var builtinText string

// card is what choosing a puzzle needs. Only the one that is chosen gets its board set up.
type card struct {
	id      ID
	theme   Theme
	rating  int
	stones  int
	variant core.Variant
	line    string // empty for one of the player's own
}

func (c *card) isOwn() bool { return c.line == "" }

func (p *Puzzle) card() card {
	return card{id: p.ID, theme: p.Theme, rating: p.Rating, stones: p.Position.Board.Stones(), variant: p.Position.Rules.Variant}
}

// builtin lists the set from the easiest. Nothing reads it until a puzzle is wanted.
var builtin = sync.OnceValue(func() []card {
	cards := make([]card, 0, strings.Count(builtinText, "\n"))
	for line := range strings.Lines(builtinText) {
		fields := strings.Fields(line)
		// The tests hold each card to its puzzle.
		rating, _ := strconv.Atoi(fields[2])
		variant, _ := core.ParseVariant(fields[3])
		stones := strings.Count(fields[7], ",") + strings.Count(fields[8], ",") + 2
		cards = append(cards, card{ID(fields[0]), Theme(fields[1]), rating, stones, variant, line})
	}
	return cards
})

// puzzle sets up a card of the built-in set.
func (c card) puzzle() Puzzle {
	p, err := Parse(c.line)
	if err != nil {
		panic(err) // the tests read every line
	}
	return p
}

func findBuiltin(id ID) (card, bool) {
	if i := slices.IndexFunc(builtin(), func(c card) bool { return c.id == id }); i >= 0 {
		return builtin()[i], true
	}
	return card{}, false
}

// Builtin sets up all the puzzles that come with the program, from the easiest. It is slow, and for tools and tests.
func Builtin() []Puzzle {
	puzzles := make([]Puzzle, len(builtin()))
	for i, c := range builtin() {
		puzzles[i] = c.puzzle()
	}
	return puzzles
}
