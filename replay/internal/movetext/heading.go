package movetext

import (
	"encoding/csv"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// heading is the row that names a table's columns.
type heading struct {
	above, below cursor // before and after it
	separator    rune   // ' ' for any run of spaces
	names        []string
	roles        []role
	gameARow     bool
	gameColumns  []int // each holds a game, a move to a row
}

var wideSpace = regexp.MustCompile(`\s{2,}`)

func cellsOf(line string, separator rune) []string {
	if separator == ' ' {
		if line = strings.TrimSpace(line); wideSpace.MatchString(line) {
			return wideSpace.Split(line, -1)
		}
		return strings.Fields(line)
	}
	cells, _ := newRows(strings.NewReader(line), separator).Read() // a bad row has no cells
	return cells
}

func newRows(text io.Reader, separator rune) *csv.Reader {
	rows := csv.NewReader(text)
	rows.Comma, rows.LazyQuotes, rows.FieldsPerRecord, rows.TrimLeadingSpace = separator, true, -1, separator != '\t'
	return rows
}

// findHeading looks above the first moves for a row of known names, with moves in the columns below.
func findHeading(text string) (heading, bool) {
	const mostLines = 50
	for lines := (cursor{text: headOf(text)}); !lines.done() && lines.number < mostLines; {
		above := lines
		line := lines.next()
		tokens := lex(line, dialect{}, nil).tokens
		if countMoves(tokens) > turnLength && !strings.Contains(strings.ToLower(line), "m1") {
			break
		}
		if len(tokens) > 1 && tokens[0].kind == sizeToken && tokens[len(tokens)-1].kind == bracketToken {
			continue // a game without moves, as Copy writes it
		}
		for _, separator := range "\t;,|，； " {
			h := heading{above: above, below: lines, separator: separator, names: cellsOf(line, separator)}
			if (len(h.names) > 1 || separator == ',' && roleOf(line) == movesRole && !strings.Contains(line, ":")) && h.findRoles() {
				h.above.text, h.below.text = text, text
				return h, true
			}
		}
	}
	return heading{}, false
}

// content counts what the first cells of a column hold.
type content struct{ filled, numbers, points, games int }

func (h *heading) contents() []content {
	const sample = 12
	columns := make([]content, len(h.names))
	text := h.below.text[h.below.at:]
	next := rowsOf(text, h.separator, len(h.names))
	for seen := 0; seen < sample; {
		cells, _, _, err := next()
		if err != nil {
			break
		}
		if !isEmptyRow(cells) {
			seen++
		}
		if last := len(columns) - 1; len(cells) > len(columns) && h.roles[last] == movesRole {
			cells = append(cells[:last], strings.Join(cells[last:], " "))
		}
		for i, cell := range cells[:min(len(cells), len(columns))] {
			cell = strings.TrimSpace(cell)
			tokens := lex(cell, dialect{reversed: len(cell) <= 3, parted: len(cell) <= 5, wrapped: strings.HasPrefix(cell, "[")}, nil).tokens
			column, moves, numbers := &columns[i], countMoves(tokens), len(rowNumbers(cell))
			switch _, isNumber := wholeNumber(cell); {
			case isNumber:
				column.numbers++
			case strings.Trim(cell, "-:= ") == "":
				continue
			case moves > 1 || numbers > 2 && numbers%2 == 0 && tokens[0].kind != figureToken:
				column.games++
			case moves == 1 && isMove(tokens[0]) || numbers == 2 && strings.ContainsAny(cell, ", "):
				column.points++
			}
			column.filled++
		}
	}
	return columns
}

// findRoles goes by the names, and then by the cells: "Move" may head numbers, and "Black" names or points.
func (h *heading) findRoles() bool {
	known := 0
	for _, name := range h.names {
		if strings.Count(name, "[") != strings.Count(name, "]") {
			return false // the commas are those of a game's facts
		}
		if h.roles = append(h.roles, columnRoleOf(name)); h.roles[len(h.roles)-1] != noRole {
			known++
		}
		if strings.Count(name, "[")+strings.Count(name, "(") > strings.Count(name, "]")+strings.Count(name, ")") {
			return false // the separator is a remark's comma
		}
		if isPoint(strings.TrimSpace(name)) && !strings.HasPrefix(strings.ToLower(strings.TrimSpace(name)), "m") || h.separator == ' ' && strings.ContainsAny(name, ":：") {
			return false
		}
	}
	if known == 0 || h.separator == ' ' && 2*known <= len(h.names) {
		return false
	}
	columns := h.contents()
	if len(columns) > 1 && !slices.ContainsFunc(columns[1:], func(c content) bool { return c.filled > 0 }) && h.roles[0] != movesRole {
		return false // a title with a comma
	}
	holdsMoves := func(c content) bool { return c.points+c.games > c.filled/2 }
	if h.findGameColumns(columns, holdsMoves) {
		h.gameARow = true
		return true
	}
	if h.findGamesSideBySide(columns) {
		return true
	}
	for i, c := range columns {
		switch r := h.roles[i]; {
		case r == movesRole && c.numbers > c.filled/2:
			h.roles[i] = numberRole
		case (r == movesRole || r == blackRole || r == whiteRole) && !holdsMoves(c) && (c.filled > 0 || r == movesRole):
			h.roles[i] = noRole
		case (r == columnRole || r == rowRole) && c.filled == 0:
			h.roles[i] = noRole
		case r == columnRole && c.points > c.filled/2 && i+1 < len(h.names) && strings.EqualFold(strings.TrimSpace(h.names[i+1]), "o"):
			h.roles[i], h.roles[i+1] = blackRole, whiteRole
		}
	}
	isPlain := func(name string) bool { return roleOf(name) == movesRole }
	for i, name := range h.names {
		if at := slices.IndexFunc(h.names, isPlain); h.roles[i] == movesRole && !isPlain(name) && at >= 0 && h.roles[at] == movesRole {
			h.roles[i] = noRole // a guess gives way to a known name
		}
	}
	if guessed := slices.Index(h.roles, movesRole); guessed >= 0 && !isPlain(h.names[guessed]) && slices.Contains(h.roles[guessed+1:], movesRole) {
		return false // "Anna's move" and "Tom's move"
	}
	has := func(r role) bool { return slices.Contains(h.roles, r) }
	if has(movesRole) || has(columnRole) && has(rowRole) {
		return len(h.names) > 1
	}
	if has(blackRole) && has(whiteRole) {
		return slices.ContainsFunc(columns, holdsMoves)
	}
	// One column of points under an unknown name can only be the moves.
	var unknown []int
	for i, c := range columns {
		if h.roles[i] == noRole && holdsMoves(c) {
			unknown = append(unknown, i)
		}
	}
	if len(unknown) == 1 && !has(blackRole) && !has(whiteRole) {
		h.roles[unknown[0]] = movesRole
	}
	return has(movesRole)
}

// findGameColumns looks for a column with a game in each cell, or for columns such as "Move 1", "Move 2".
func (h *heading) findGameColumns(columns []content, holdsMoves func(content) bool) bool {
	var chosen []int
	for i, name := range h.names {
		name = strings.ToLower(strings.TrimSpace(name))
		word := strings.TrimRight(name, "0123456789")
		if strings.TrimPrefix(name, word) == strconv.Itoa(len(chosen)+1) && (word == "" || word == "m" || h.roles[i] == movesRole) && (len(chosen) > 0 || holdsMoves(columns[i])) {
			chosen = append(chosen, i)
		}
	}
	for _, wanted := range []role{movesRole, gameRole, noRole} {
		if len(chosen) <= turnLength {
			chosen = nil
		}
		for i, c := range columns {
			named := wanted == movesRole || !slices.ContainsFunc(columns, func(c content) bool { return c.points > turnLength && c.points > c.filled/2 && c.games == 0 }) || slices.Contains(h.roles, blackRole)
			if chosen == nil && h.roles[i] == wanted && c.games > c.points/2 && holdsMoves(c) && named && (h.separator != ' ' || i == len(columns)-1) {
				h.keepOnly([]int{i})
				return true
			}
		}
		if chosen != nil {
			h.keepOnly(chosen)
			return true
		}
	}
	return false
}

func (h *heading) keepOnly(moves []int) {
	for i, r := range h.roles {
		if slices.Contains(moves, i) {
			h.roles[i] = movesRole
		} else if r == movesRole {
			h.roles[i] = noRole
		}
	}
}

func isEmptyRow(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return strings.Trim(cell, "-:=+ \t") != "" })
}
