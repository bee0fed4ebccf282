package movetext

import (
	"regexp"
	"strconv"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
)

var (
	letterPairs   = regexp.MustCompile(`^hh(?:[a-o][a-o]){1,224}$`)
	stonesInBrace = regexp.MustCompile(`(?i)^((?:[a-o]\d\d?)*)\{((?:[a-o]\d\d?)*)\}\{((?:[a-o]\d\d?)*)\}$`)
)

// compactGame reads two notations that are one word: "hhhgjf", and "moves{black stones}{white stones}".
func compactGame(word string) (d draft, ok bool) {
	if letterPairs.MatchString(word) {
		for i := 0; i < len(word); i += 2 {
			d.entries = append(d.entries, entry{move: moveAt(int(word[i]-'a'), usualSize-1-int(word[i+1]-'a')), number: noNumber})
		}
		return d, true
	}
	parts := stonesInBrace.FindStringSubmatch(word)
	if parts == nil || len(word) == len("{}{}") {
		return d, false
	}
	for _, move := range onlyMoves(parts[1]) {
		d.entries = append(d.entries, entry{move: move, number: noNumber})
	}
	var note game.Note
	for i, colour := range []core.Color{core.Black, core.White} {
		for _, stone := range onlyMoves(parts[2+i]) {
			note.Setup = append(note.Setup, game.Stone{Point: stone.point(), Color: colour})
		}
	}
	d.extras, d.facts.Size = []extra{{note: &note}}, usualSize
	return d, true
}

// spaceNumbers parts "1.h82.i9" before each number, which it knows by counting.
func spaceNumbers(text string) string {
	if !strings.HasPrefix(text, "1.") || strings.Contains(text, " ") {
		return text
	}
	parts := strings.Split(text, ".")
	for i, part := range parts[1 : len(parts)-1] {
		if moves, ok := strings.CutSuffix(part, strconv.Itoa(i+2)); ok && onlyMoves(moves) != nil {
			parts[i+1] = moves + " " + part[len(moves):]
		}
	}
	return strings.Join(parts, ".")
}
