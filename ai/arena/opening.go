package arena

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"gomoku/core"
)

// ErrNoOpenings is returned when there are no openings, or fewer than were asked for.
var ErrNoOpenings = errors.New("not enough openings")

// Opening is the first moves of a game, from Black's.
type Opening []core.Point

// String writes the points with nothing between them, as "h8i9j7".
func (o Opening) String() string {
	var text strings.Builder
	for _, p := range o {
		text.WriteString(p.String())
	}
	return text.String()
}

// openingWord takes in stray characters too, so that they are refused rather than skipped.
var openingWord = regexp.MustCompile(`[^\s,]\d*`)

// ParseOpening is the inverse of Opening.String. Spaces and commas may divide the points.
func ParseOpening(text string) (Opening, error) {
	var opening Opening
	for _, word := range openingWord.FindAllString(text, -1) {
		p, err := core.ParsePoint(word)
		if err != nil {
			return nil, err
		}
		opening = append(opening, p)
	}
	return opening, nil
}

// Position plays the opening, which must leave a game to play.
func (o Opening) Position(rules core.Rules) (core.Position, error) {
	pos := core.NewPosition(rules, core.Black)
	for _, p := range o {
		if err := pos.Play(p); err != nil {
			return pos, err
		}
	}
	if pos.Result.Over() {
		return pos, core.ErrGameOver
	}
	return pos, nil
}

// ReadOpenings reads and judges one opening a line. Empty lines, and whatever follows a #, are skipped.
func ReadOpenings(r io.Reader, rules core.Rules) ([]Opening, error) {
	var openings []Opening
	lines := bufio.NewScanner(r)
	for number := 1; lines.Scan(); number++ {
		text, _, _ := strings.Cut(lines.Text(), "#")
		opening, err := ParseOpening(text)
		if err == nil {
			_, err = opening.Position(rules)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		if len(opening) > 0 {
			openings = append(openings, opening)
		}
	}
	if lines.Err() == nil && len(openings) == 0 {
		return nil, ErrNoOpenings
	}
	return openings, lines.Err()
}
