package review_test

import (
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
	"gomoku/replay/review"
	"gomoku/replay/review/factcheck"
)

// quick keeps the tests short. The positions in them are easy.
var quick = review.Options{Nodes: 8000}

// The board is cramped and the shapes are hemmed in, so that one block ends each attack.
const size = 8

var (
	freestyle  = core.Gomoku(size)
	renju      = core.Rules{Size: size, Line: 5, Variant: core.Renju}
	tournament = core.Rules{Size: size, Line: 5, Variant: core.Renju, FoulsLose: true}
	unjudged   = core.Rules{Size: size, Line: 5, Variant: core.Unjudged}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func point(name string) core.Point { return must(core.ParsePoint(name)) }

// diagram sets up rows of X (Black), O (White) and dots, with the last row's first point on a1.
func diagram(rules core.Rules, toMove core.Color, text string, symmetry core.Symmetry) *game.Record {
	var note game.Note
	rows := strings.Fields(text)
	for i, row := range rows {
		for x, mark := range row {
			p := symmetry.Apply(core.Point{X: x, Y: len(rows) - 1 - i}, rules.Size)
			note.Setup = append(note.Setup, game.Stone{Point: p, Color: core.Color(strings.IndexRune(".XO", mark))})
		}
	}
	record := game.New(game.Setup{Rules: rules, First: toMove})
	record.SetNote(game.Root, note)
	return record
}

func position(record *game.Record) core.Position { return must(record.StateAt(record.End)).Position }

// play adds actions, which commas or else spaces divide.
func play(t testing.TB, record *game.Record, actions string) *game.Record {
	t.Helper()
	words := strings.Fields(actions)
	if strings.Contains(actions, ",") {
		words = strings.Split(actions, ", ")
	}
	for _, word := range words {
		if err := record.Play(must(core.ParseAction(word))); err != nil {
			t.Fatalf("%s: %v", word, err)
		}
	}
	return record
}

func newGame(t testing.TB, rules core.Rules, actions string) *game.Record {
	t.Helper()
	return play(t, game.New(game.Setup{Rules: rules, First: core.Black}), actions)
}

// reviewed also holds the review against the board.
func reviewed(t *testing.T, record *game.Record) *game.Review {
	t.Helper()
	result := must(review.Game(t.Context(), record, record.End, quick))
	if record.Lenient || record.Rules.Variant == core.Unjudged {
		return result
	}
	if faults := must(factcheck.Review(record, record.End, result)); len(faults) > 0 {
		t.Errorf("%s: %v", replay.MoveText(record), faults)
	}
	return result
}

// Black's f4 makes five.
const four = `
	..O.O...
	OXXXX...
	..OO....
	........
	........`

// Black's three can be stopped on c4 or g4.
const openThree = `
	....OO..
	........
	...XXX..
	........
	........
	........`

// Black's e4 makes a four and an open three.
const fourThree = `
	..O.X...
	...OX...
	OXXX....
	..OO....
	........
	........`

// Black's e4 makes two fours.
const doubleFour = `
	....O...
	....X...
	..O.XO..
	...OX...
	OXXX....
	..O.....
	........
	........`

// Black's e4 makes two open threes.
const doubleThree = `
	....X...
	....X...
	..XX....
	........
	........
	........`

// Black's four on e1 prepares e4, which then makes two.
const twoFours = `
	....O...
	........
	OXXX....
	..OOX...
	....XO..
	OXXX....`

// White's four on e4 must be blocked on f4, where Black would make two threes.
const trap = `
	...X....
	....X...
	XOOO....
	.....X..
	.....X..
	........`
