package puzzle

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed builtin.txt
var builtinText string

var builtin = sync.OnceValue(func() []Puzzle {
	var puzzles []Puzzle
	for line := range strings.Lines(builtinText) {
		p, err := Parse(line)
		if err != nil {
			panic(err) // the tests read every line
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
})

// Builtin returns the puzzles that come with the program, from the easiest.
func Builtin() []Puzzle { return slices.Clone(builtin()) }
