// Package treetest makes trees of moves for tests and benchmarks.
package treetest

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
)

// Empty returns a record with no move.
func Empty(size int, variant core.Variant) *game.Record {
	return game.New(game.Setup{Rules: core.Rules{Size: size, Line: min(size, 5), Variant: variant}, First: core.Black})
}

// Of returns a freestyle record on 15×15 with lines such as "h8 pass i9".
func Of(lines ...string) *game.Record {
	record := Empty(15, core.Freestyle)
	for _, line := range lines {
		Node(record, line)
	}
	record.End = record.MainEnd()
	return record
}

// Node returns the end of a line, which it adds if need be. An action of two words is written "offer_h8".
func Node(record *game.Record, line string) (node game.NodeID) {
	for word := range strings.FieldsSeq(line) {
		action, err := core.ParseAction(strings.ReplaceAll(word, "_", " "))
		if err != nil {
			panic(err)
		}
		node = record.Add(node, action)
	}
	return node
}

// Outline writes each node as its depth, its action, its labels and its comment.
func Outline(record *game.Record) string {
	var words []string
	for id := range record.Walk(game.Root) {
		word, note := fmt.Sprintf("%d%v", len(record.Path(id)), record.Action(id)), record.Note(id)
		for _, label := range note.Shown() {
			word += fmt.Sprintf("<%v:%s>", label.Point, label.Text)
		}
		if note.Comment != "" {
			word += "{" + note.Comment + "}"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// Library returns a Renju record of that many moves, on the 5×5 points of the centre, so that many lines meet.
// Every fourth position has a label, and every sixteenth a comment.
func Library(seed uint64, moves int) *game.Record {
	const side, corner, longest = 5, 5, 8 // nobody wins so soon
	random := rand.New(rand.NewPCG(seed, 0))
	record := Empty(15, core.Renju)
	record.Rules.FoulsLose, record.Lenient = true, true
	for record.Count() < moves {
		node := game.Root
		points := random.Perm(side * side)
		for depth := 0; depth < longest && record.Count() < moves; depth++ {
			p := core.Point{X: corner + points[depth]%side, Y: corner + points[depth]/side}
			known := record.Len()
			if node = record.Add(node, core.PlaceAt(p)); record.Len() > known && known%4 == 0 {
				note := game.Note{Labels: []game.Label{{Point: p, Text: string(rune('a' + random.IntN(3)))}}}
				if known%16 == 0 {
					note.Comment = fmt.Sprintf("Remark %d of library %d", known, seed)
				}
				record.SetNote(node, note)
			}
		}
	}
	record.End = record.MainEnd()
	return record
}
