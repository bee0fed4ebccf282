package movetext

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gomoku/core"
)

var (
	numberRow = regexp.MustCompile(`^[-+\d\s,;.:|"()\[\]>]*\d[-+\d\s,;.:|"()\[\]>]*$`)
	integer   = regexp.MustCompile(`(?:^|[^\d])(-\d+)|\d+`)
	pointZero = regexp.MustCompile(`\.0\b`)
	// moveNumber is "3." or "3)" before a pair.
	moveNumber = regexp.MustCompile(`(?:^|\s)\d+[.):]\s`)
)

// rowNumbers returns nil for a line that holds more than numbers.
func rowNumbers(line string) (numbers []int) {
	const longest = 16 << 10
	if len(line) > longest || strings.ContainsFunc(line, unicode.IsLetter) {
		return nil
	}
	if line = strings.Map(fold, line); !numberRow.MatchString(line) {
		return nil
	}
	line = pointZero.ReplaceAllString(line, "")
	if !strings.Contains(line, "(") || strings.Contains(line, ". (") {
		line = moveNumber.ReplaceAllString(line, " ")
	}
	for _, match := range integer.FindAllStringSubmatch(line, -1) {
		text := match[1]
		if text == "" {
			text = match[0]
		}
		number, err := strconv.Atoi(text)
		if err != nil {
			return nil
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// isNumbers reports whether a text has no points but pairs of numbers, below a title at most.
func isNumbers(head string) bool {
	const mostTitles = 5
	rows, titles := 0, 0
	for line := range strings.Lines(head) {
		switch {
		case len(rowNumbers(line)) >= 2:
			rows++
		case strings.ContainsFunc(line, unicode.IsLetter):
			if titles++; titles > mostTitles+rows/2 || countMoves(lex(line, dialect{}, nil).tokens) > 1 {
				return false
			}
		}
	}
	return rows > 0 && rows >= titles/2 && len(surveyOf(head, dialectOf(head)).points) <= 1
}

// IsTable reports whether a text's rows of numbers stand under headings or count the moves, which those of a .rec file do not.
func IsTable(head string) bool {
	head = headOf(head)
	if _, found := findHeading(head); found {
		return true
	}
	rows := 0
	for line := range strings.Lines(head) {
		if numbers := rowNumbers(line); len(numbers) == 3 {
			if rows++; numbers[0] != rows || numbers[2] > core.MaxSize {
				return false
			}
		}
	}
	return rows > turnLength
}

// readNumbers takes a row and then a column for each move, or else a Piskvork list of openings.
func (r *reader) readNumbers() error {
	var d draft
	var isList bool
	for lines := (cursor{text: r.text}); !lines.done(); {
		text := lines.next()
		if err := r.tick(lines.at, lines.number, len(d.entries)); err != nil {
			return err
		}
		numbers := rowNumbers(text)
		if len(numbers) == 3 && numbers[0] == len(d.entries)+1 {
			numbers = numbers[1:]
		}
		if len(numbers) == 0 || len(numbers)%2 == 1 {
			if strings.ContainsFunc(text, isDigit) && (len(d.entries) > 0 || len(numbers) > 1 || isList) {
				d.addStray(stray{len(d.entries), lines.number, noNumber, text})
			}
			continue
		}
		if len(d.entries) == 0 && len(r.Games) == 0 {
			isList = isOpening(numbers) || strings.Contains(headOf(r.text), ",-")
			r.doubt(NumberedPoints, lines.number, text)
		}
		if slices.Max(numbers) > core.MaxSize && len(d.entries) < convincing && len(r.Games) == 0 {
			return &Error{Reason: ErrNoGame}
		}
		for ; len(numbers) > 0; numbers = numbers[2:] {
			move := moveAt(numbers[1], numbers[0])
			if isList {
				move = moveAt(numbers[0], -numbers[1])
			}
			d.entries = append(d.entries, entry{move: move, number: noNumber, line: int32(lines.number)})
		}
		if isList {
			if err := r.keep(centred(&d)); err != nil {
				return err
			}
		}
	}
	if isList {
		for _, s := range d.strays {
			r.doubt(LeftOut, s.line, s.text)
		}
		return nil
	}
	if len(d.entries) < turnLength || len(d.strays) > len(d.entries) {
		return &Error{Reason: ErrNoGame}
	}
	d.countFromOne()
	return r.keep(&d)
}

// isOpening tells steps from the centre, "0,0, 1,-1", from points.
func isOpening(numbers []int) bool {
	return slices.Min(numbers) < 0 || len(numbers) > 2 && slices.Min(numbers) == 0 && slices.Max(numbers) < usualSize/2
}

// centred turns steps from the centre into points, on 15×15 if they fit.
func centred(d *draft) *draft {
	d.facts.Size = usualSize
	if slices.ContainsFunc(d.entries, func(e entry) bool { return max(e.move.X, -e.move.X, e.move.Y, -e.move.Y) > usualSize/2 }) {
		d.facts.Size = gomocupSize
	}
	for i, e := range d.entries {
		d.entries[i].move = moveAt(int(e.move.X)+d.facts.Size/2, int(e.move.Y)+(d.facts.Size-1)/2)
	}
	return d
}

// countFromOne turns numbers as they were written into points. They count from 0 if one is 0, or the game starts at 7, 7.
func (d *draft) countFromOne() {
	centre := Move{usualSize / 2, usualSize / 2}
	if len(d.entries) == 0 || d.entries[0].move == centre || slices.ContainsFunc(d.entries, func(e entry) bool { return e.move.X == 0 || e.move.Y == 0 }) {
		return
	}
	for i, e := range d.entries {
		if e.move != Pass {
			d.entries[i].move = Move{e.move.X - 1, e.move.Y - 1}
		}
	}
}
