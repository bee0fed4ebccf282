package movetext

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"gomoku/core"
)

// boundedRows fails on a row that is too long, before the CSV reader holds all its cells.
type boundedRows struct {
	io.Reader
	left int
}

func (b *boundedRows) Read(p []byte) (int, error) {
	if b.left <= 0 {
		return 0, ErrTooMany
	}
	n, err := b.Reader.Read(p)
	b.left -= n
	return n, err
}

// rowsOf returns a function that gives each row with its line, from 1, and the offset after it. It ends with io.EOF.
func rowsOf(text string, separator rune, columns int) func() (cells []string, line, end int, err error) {
	if separator == ' ' {
		lines := cursor{text: text}
		return func() ([]string, int, int, error) {
			if lines.done() {
				return nil, 0, 0, io.EOF
			}
			line := lines.next()
			if len(line) > maxLineBytes {
				return nil, 0, 0, ErrTooMany
			}
			cells := cellsOf(line, ' ')
			if words := strings.Fields(line); len(cells) < columns && len(words) > len(cells) {
				cells = words
			}
			if len(cells) > columns {
				cells = append(cells[:columns-1], strings.Join(cells[columns-1:], " "))
			}
			return cells, lines.number, lines.at, nil
		}
	}
	bounded := &boundedRows{Reader: strings.NewReader(text)}
	rows := newRows(bounded, separator)
	rows.ReuseRecord = true
	return func() ([]string, int, int, error) {
		bounded.left = maxLineBytes
		cells, err := rows.Read()
		if err != nil {
			return nil, 0, 0, err
		}
		line, _ := rows.FieldPos(0)
		return cells, line, int(rows.InputOffset()), nil
	}
}

// table gathers rows into games.
type table struct {
	*reader
	heading
	game   sheet
	shared Facts  // from the lines above the heading
	id     string // the game's, where a column has it
	fields []field
	beside []sheet // the games of gameColumns
	side   bool    // game holds a row headed "Black", which may be one side's moves
}

func (r *reader) readTable(h heading) error {
	titles := &prose{reader: r, lines: cursor{text: r.text[:h.above.at]}}
	if err := titles.readLines(); err != nil {
		return err
	}
	if titles.started {
		r.doubt(LeftOut, titles.lines.number, (&cursor{text: strings.TrimSpace(titles.lines.text)}).next())
	}
	t := &table{reader: r, heading: h, shared: titles.coming.facts}
	t.shared.Title = strings.Trim(t.shared.Title, "\",;|\t ")
	r.dialect = dialect{labels: r.labels}
	for next := rowsOf(r.text[h.below.at:], h.separator, len(h.names)); ; {
		cells, line, end, err := next()
		if line += h.below.number; errors.Is(err, io.EOF) {
			return t.finish()
		}
		if err != nil {
			return errLongLine(0)
		}
		if err := cmp.Or(r.tick(h.below.at+end, line, t.drafted()), t.addRow(cells, line)); err != nil {
			return err
		}
	}
}

func (t *table) keepGame() error {
	if len(t.game.entries) == 0 && (!t.gameARow || t.game.facts.Black == "" || t.game.facts.White == "") {
		for _, s := range t.game.strays {
			t.doubt(LeftOut, s.line, s.text)
		}
		t.game.reset()
		return nil
	}
	t.game.facts.fill(&t.shared)
	return t.keepSheet(&t.game)
}

func (t *table) addRow(cells []string, line int) error {
	if isEmptyRow(cells) {
		return nil
	}
	if slices.EqualFunc(cells, t.names, strings.EqualFold) { // again, over another page or another game
		return nil
	}
	t.fields = t.fields[:0]
	for i, cell := range cells[:min(len(cells), len(t.roles))] {
		t.fields = append(t.fields, field{t.roles[i], strings.TrimFunc(cell, isBlank)})
	}
	beyond := strings.Join(cells[len(t.fields):], " ")
	switch {
	case t.gameARow:
		return t.addGame(beyond, line)
	case t.gameColumns != nil:
		t.addSideBySide(line)
		return nil
	}
	if countMoves(lex(beyond, dialect{}, nil).tokens) > 0 {
		t.game.doubt(LeftOut, line, beyond)
	}
	return t.addTurns(cells, line)
}

// addGame takes the cells beyond the headings for more moves, if the moves come last.
func (t *table) addGame(beyond string, line int) error {
	black, held := t.game, t.side
	if held {
		t.game = sheet{}
	}
	t.game.setFacts(t.fields)
	for _, f := range t.fields {
		if f.role == movesRole {
			t.addMoves(&t.game, f.text, line)
		} else if f.role == commentRole && f.text != "" {
			t.game.extras = slices.Insert(t.game.extras, 0, extra{remark: f.text, line: line})
		}
	}
	if t.roles[len(t.roles)-1] == movesRole {
		t.addMoves(&t.game, beyond, line)
	} else if strings.TrimSpace(beyond) != "" {
		t.game.doubt(LeftOut, line, beyond)
	}
	side := t.rowColour()
	if held && (side != core.White || !t.game.answers(&black)) {
		if err := t.keepSheet(&black); err != nil {
			return err
		}
	}
	if t.side = side == core.Black && len(t.game.entries) > 0; t.side {
		t.game.facts.fill(&t.shared)
		return nil
	}
	return t.keepGame()
}

// addTurns takes a row of one turn, or of several where the columns repeat, as on a score sheet.
func (t *table) addTurns(cells []string, line int) error {
	value := func(wanted role) string {
		if at := slices.Index(t.roles, wanted); at >= 0 && at < len(t.fields) {
			return t.fields[at].text
		}
		return ""
	}
	number, numbered := wholeNumber(value(numberRole))
	startsAgain := numbered && number <= 1 && len(t.game.entries) > 1 && int(t.game.entries[0].number) == number
	if id := cmp.Or(value(gameRole), t.id); id != t.id || startsAgain {
		if err := t.keepGame(); err != nil {
			return err
		}
		t.id = id
	}
	before, strays := len(t.game.entries), len(t.game.strays)
	for fields := t.fields; len(fields) > 0; {
		end := turnEnd(fields)
		t.addTurn(&t.game, fields[:end], line)
		fields = fields[end:]
	}
	if len(t.game.entries) > before {
		t.game.setFacts(slices.DeleteFunc(t.fields, func(f field) bool { return f.role == blackRole || f.role == whiteRole }))
	} else if !numbered {
		t.addFooter(strings.TrimSpace(strings.Join(cells, " ")), strays, line)
	}
	return nil
}

// turnEnd finds where the columns start to repeat.
func turnEnd(fields []field) int {
	var seen [otherRole + 1]bool
	for i, f := range fields {
		if seen[f.role] && f.role != noRole && f.role <= whiteRole {
			if f.role == numberRole && !seen[movesRole] && !seen[blackRole] && !seen[rowRole] || f.role == colourRole && !seen[movesRole] {
				continue
			}
			if f.role == movesRole && seen[numberRole] { // the same move in another notation, or the engine's
				continue
			}
			return i
		}
		seen[f.role] = true
	}
	return len(fields)
}

// addFooter takes a row that is no move: a result, a total, or moves out of their column.
func (t *table) addFooter(text string, strays, line int) {
	switch p := t.parseCell(text, line); {
	case len(p.entries) > 0 || len(p.doubts) > 0:
		t.game.strays = t.game.strays[:strays]
		t.game.addStray(stray{len(t.game.entries), line, noNumber, text})
	case p.facts != Facts{} || p.heads:
		t.game.strays = t.game.strays[:strays]
		t.game.facts.fill(&p.facts)
	}
}
