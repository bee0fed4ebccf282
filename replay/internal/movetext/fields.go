package movetext

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"gomoku/core"
)

// field is a cell under its heading, a JSON member or an XML element.
type field struct {
	role role
	text string
}

// sheet gathers a game from fields.
type sheet struct {
	draft
	numeric string    // the first point that was given as two numbers
	players [2]string // as a column names them
}

// parseCell reads a field as a line of moves.
func (r *reader) parseCell(text string, line int) *phrase {
	p := &r.cell
	p.reset()
	*p = phrase{draft: p.draft}
	if len(text) > maxLineBytes {
		p.addStray(stray{line: line, number: noNumber, text: text})
		return p
	}
	d := r.dialect
	if d.parted, d.wrapped = false, strings.HasPrefix(text, "[") || strings.HasPrefix(text, "("); len(text) <= len("h, 10") {
		d.parted, d.reversed = true, true
	}
	l := lex(spaceNumbers(text), d, r.tokens)
	r.tokens = l.tokens
	(&parser{phrase: p, text: l.text, tokens: l.tokens, line: line}).parse()
	if p.dangling != nil {
		p.strayNumber(*p.dangling)
	}
	for _, mention := range p.mentions {
		p.doubt(mention.Kind, mention.Line, mention.Text)
	}
	return p
}

// addMoves takes a field that should hold moves.
func (r *reader) addMoves(s *sheet, text string, line int) {
	if text = strings.TrimFunc(text, isBlank); strings.Trim(text, "-–—.…") == "" {
		return
	}
	p := r.parseCell(text, line)
	if len(p.entries) > 0 || p.facts != (Facts{}) || len(p.extras) > 0 {
		s.extend(&p.draft)
	} else if numbers := rowNumbers(text); len(numbers) > 0 && len(numbers)%2 == 0 {
		for ; len(numbers) > 0; numbers = numbers[2:] {
			s.addPair(numbers[1], numbers[0], text, line)
		}
	} else {
		s.addStray(stray{len(s.entries), line, noNumber, text})
	}
}

// wholeNumber takes a cell as spreadsheets and people write it: "8", "８", "8.0" or "8.".
func wholeNumber(cell string) (int, bool) {
	if cell == "" || len(cell) > 16 {
		return 0, false
	}
	value, err := strconv.ParseFloat(strings.TrimRight(strings.Map(fold, cell), ".) "), 64)
	if err != nil || !(math.Abs(value) <= math.MaxInt16) || value != math.Trunc(value) {
		return 0, false
	}
	return int(value), true
}

func (s *sheet) addPair(column, row int, text string, line int) {
	s.numeric = cmp.Or(s.numeric, text)
	s.entries = append(s.entries, entry{move: moveAt(column, row), number: noNumber, line: int32(line)})
}

// addTurn takes the fields of one move: a table's row, or an object.
func (r *reader) addTurn(s *sheet, fields []field, line int) {
	var values [otherRole + 1]string
	for _, f := range fields {
		values[f.role] = cmp.Or(values[f.role], strings.TrimFunc(f.text, isBlank))
	}
	before := len(s.entries)
	column, row := values[columnRole], values[rowRole]
	x, hasX := wholeNumber(column)
	y, hasY := wholeNumber(row)
	switch {
	case values[movesRole] != "":
		r.addMoves(s, values[movesRole], line)
	case hasX && hasY:
		s.addPair(x, y, column+", "+row, line)
	case hasX:
		r.addMoves(s, row+strconv.Itoa(x), line)
	case hasY:
		r.addMoves(s, column+strconv.Itoa(y), line)
	default:
		r.addMoves(s, column+row, line)
	}
	for _, side := range []struct {
		role   role
		colour core.Color
	}{{blackRole, core.Black}, {whiteRole, core.White}} {
		at := len(s.entries)
		if r.addMoves(s, values[side.role], line); len(s.entries) > at {
			s.entries[at].colour = side.colour
		}
	}
	if len(s.entries) == before {
		return
	}
	first := &s.entries[before]
	if number, ok := wholeNumber(values[numberRole]); ok && number >= 0 {
		if first.number, first.dots = int16(number), 1; values[whiteRole] != "" && values[blackRole] == "" && before == 0 {
			first.dots = 3
		}
	}
	first.colour = cmp.Or(first.colour, s.colourOf(values[colourRole]))
	if comment := values[commentRole]; comment != "" {
		s.extras = append(s.extras, extra{after: len(s.entries), remark: comment, line: line})
	}
}

// colourOf takes a colour, or else a name: the first to move is Black's.
func (s *sheet) colourOf(player string) core.Color {
	if colour := colourOf(player); colour != core.Empty || player == "" {
		return colour
	}
	for side, name := range []*string{&s.facts.Black, &s.facts.White} {
		if s.players[side] = cmp.Or(s.players[side], player); s.players[side] == player {
			if strings.Trim(player, "-0123456789") != "" && len(player) <= longestFact {
				*name = cmp.Or(*name, player)
			}
			return [2]core.Color{core.Black, core.White}[side]
		}
	}
	return core.Empty
}

// setFacts reads the winner last, which may be one of the names.
func (s *sheet) setFacts(fields []field) {
	for _, late := range []bool{false, true} {
		for _, f := range fields {
			if f.text != "" && (f.role == winnerRole) == late {
				s.facts.set(f.role, f.text)
			}
		}
	}
}

func (r *reader) keepSheet(s *sheet) error {
	if s.numeric != "" {
		s.countFromOne()
		s.doubt(NumberedPoints, int(s.entries[0].line), s.numeric)
	}
	s.numeric, s.players = "", [2]string{}
	return r.keep(&s.draft)
}
