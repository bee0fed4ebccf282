package movetext

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gomoku/core"
)

// The limits of a document. A game's elements are let go as soon as it is read.
const (
	maxDepth    = 32
	maxElements = 200_000
)

// element is a JSON value or an XML element. An attribute counts as a child.
type element struct {
	name, text string
	line       int
	children   []element
}

// document builds the elements of JSON or XML, and takes each game from them as it ends.
type document struct {
	*reader
	open         []element
	held         int // elements, before each open one
	heldBefore   []int
	offset, line int
}

func (d *document) start(name string, offset int) error {
	d.line += strings.Count(d.text[min(d.offset, offset):offset], "\n")
	d.offset = max(d.offset, offset)
	if d.held++; d.held > maxElements {
		return &Error{Reason: ErrSwollen, Line: d.line + 1}
	}
	if len(d.open) == maxDepth {
		return damaged(d.line+1, "values are nested more than %d deep", maxDepth)
	}
	d.open, d.heldBefore = append(d.open, element{name: name, line: d.line + 1}), append(d.heldBefore, d.held-1)
	// Keys and indents take more room than prose does.
	return d.tick(offset/8, d.line+1, min(d.held, convincing))
}

func (d *document) end() error {
	last := len(d.open) - 1
	e, before := d.open[last], d.heldBefore[last]
	d.open, d.heldBefore = d.open[:last], d.heldBefore[:last]
	e.text = strings.TrimFunc(e.text, isBlank)
	if found, err := d.takeGame(&e); found || err != nil {
		d.held = before
		return err
	}
	if last > 0 {
		d.open[last-1].children = append(d.open[last-1].children, e)
	}
	return nil
}

func (d *document) leaf(name, text string, offset int) error {
	if err := d.start(name, offset); err != nil {
		return err
	}
	d.open[len(d.open)-1].text = text
	return d.end()
}

// isList reports whether an element holds a game's moves, and not just one move.
func (d *document) isList(e element) bool {
	if len(e.children) == 0 {
		return countMoves(lex(headOf(e.text), dialect{}, d.tokens).tokens) > 1
	}
	return e.text == "" && !d.isTurn(e) && d.isTurn(e.children[len(e.children)-1]) && (e.children[0].name == e.children[len(e.children)-1].name || roleOf(e.children[len(e.children)-1].name) == movesRole) &&
		(len(e.children) > 1 || e.children[0].name == "" || roleOf(e.name) == movesRole && strings.HasSuffix(e.name, "s"))
}

func (d *document) isTurn(e element) bool { return d.turnOf(e) != nil }

// turnOf returns the fields of an element that is one move: "h8", [8, 8], {"x": 8, "y": 8} or {"Black": "h8"}.
func (d *document) turnOf(e element) (fields []field) {
	const most = 24
	isOneMove := func(text string) bool {
		return len(text) < most && countMoves(lex(text, dialect{reversed: len(text) <= 3, parted: true}, d.tokens).tokens) == 1
	}
	if len(e.children) > most {
		return nil
	}
	if len(e.children) == 2 && e.children[0].name == "" && len(e.children[0].children) == 0 && isInteger(e.children[1].text) {
		if isInteger(e.children[0].text) {
			return []field{{rowRole, e.children[0].text}, {columnRole, e.children[1].text}}
		}
		return []field{{columnRole, e.children[0].text}, {rowRole, e.children[1].text}}
	}
	var has [otherRole + 1]bool
	add := func(more ...field) {
		for _, f := range more {
			fields, has[f.role] = append(fields, f), true
		}
	}
	if isOneMove(e.text) {
		add(field{movesRole, e.text}, field{colourRole, colourOf(e.name).String()})
	}
	var unnamed []element
	for _, child := range e.children {
		switch r := roleOf(child.name); {
		case child.name == "":
			return nil
		case r == movesRole && isInteger(child.text):
			add(field{numberRole, child.text})
		case r == movesRole:
			add(d.turnOf(child)...)
		case (r == blackRole || r == whiteRole) && !isOneMove(child.text):
		case r == noRole || r == columnRole && isOneMove(child.text):
			if isOneMove(child.text) {
				unnamed = append(unnamed, child)
			}
		default:
			add(field{r, child.text})
		}
	}
	switch {
	case has[movesRole] || has[columnRole] && has[rowRole] || has[blackRole] || has[whiteRole]:
		return fields
	case len(unnamed) == 1:
		return append(fields, field{movesRole, unnamed[0].text}, field{colourRole, colourOf(unnamed[0].name).String()})
	}
	return nil
}

func isInteger(text string) bool {
	_, err := strconv.Atoi(text)
	return err == nil
}

// takeGame reads an element that has a list of moves, or is one and has no name of its own for that.
func (d *document) takeGame(e *element) (found bool, err error) {
	// An engine's line, or a list within the moves, is no game of its own.
	isPart := func(e element) bool {
		return roleOf(e.name) == otherRole || roleOf(e.name) == movesRole && strings.HasSuffix(e.name, "oves")
	}
	if len(e.children) == 0 && !d.standsAlone(e) || roleOf(e.name) == otherRole || slices.ContainsFunc(d.open, isPart) {
		return false, nil
	}
	lists := slices.DeleteFunc(slices.Clone(e.children), func(child element) bool { return roleOf(child.name) != movesRole })
	repeated := len(lists) > 1 && lists[0].name == lists[1].name && roleOf(e.name) != movesRole
	var moves element
	switch at := slices.IndexFunc(lists, d.holdsMoves); {
	case repeated:
		moves.children = lists
	case at >= 0:
		moves = lists[at]
	case d.sideList(e, blackRole) != nil && d.sideList(e, whiteRole) != nil:
		return true, d.takeSides(e)
	case d.standsAlone(e) && d.isList(*e):
		moves = *e
	default:
		return false, nil
	}
	var s sheet
	if len(moves.children) == 0 || moves.text != "" {
		d.addMoves(&s, moves.text, moves.line)
		moves.children = nil
	}
	for _, child := range moves.children {
		d.addElement(&s, child)
	}
	for _, scope := range append(slices.Clone(d.open), *e) {
		s.setFacts(factsOf(scope, true))
	}
	if len(s.entries) == 0 && len(s.strays) > 0 {
		return true, damaged(s.strays[0].line, "%q is not a move", excerpt(s.strays[0].text))
	}
	return true, d.keepSheet(&s)
}

func (d *document) sideList(e *element, side role) *element {
	at := slices.IndexFunc(e.children, func(child element) bool { return roleOf(child.name) == side })
	if at < 0 || len(e.children[at].children) == 0 || e.children[at].children[0].name != "" || !d.isList(e.children[at]) {
		return nil
	}
	return &e.children[at]
}

// takeSides reads {"black": ["h8", "i8"], "white": ["h9"]}.
func (d *document) takeSides(e *element) error {
	var s sheet
	for i, side := range []role{blackRole, whiteRole} {
		first := len(s.entries)
		for _, stone := range d.sideList(e, side).children {
			d.addElement(&s, stone)
		}
		if len(s.entries) > first {
			s.entries[first].colour = [2]core.Color{core.Black, core.White}[i]
		}
	}
	s.setFacts(factsOf(*e, true))
	return d.keepSheet(&s)
}

func (d *document) addElement(s *sheet, e element) {
	if fields := d.turnOf(e); fields != nil {
		d.addTurn(s, fields, e.line)
	} else if e.name == "" || len(e.children) > 0 || roleOf(e.name) == movesRole {
		d.addOddTurn(s, e)
	}
}

// holdsMoves also takes an empty list, and a list with a slip at its end.
func (d *document) holdsMoves(e element) bool {
	plural := strings.HasSuffix(strings.ToLower(e.name), "moves")
	return d.isList(e) || plural && !isInteger(e.text) || len(e.children) > turnLength && e.children[0].name == "" && d.isTurn(e.children[0])
}

// standsAlone reports whether an element's place is that of a game: at the top, or in a list of games.
func (d *document) standsAlone(e *element) bool {
	if len(d.open) == 0 || roleOf(e.name) == gameRole {
		return true
	}
	parent := d.open[len(d.open)-1]
	return e.name == "" && (len(d.open) == 1 && parent.name == "" || roleOf(strings.TrimSuffix(parent.name, "s")) == gameRole)
}

// addOddTurn takes a pair of moves, a resignation or a slip.
func (d *document) addOddTurn(s *sheet, e element) {
	texts := []string{e.text}
	for _, child := range e.children[:min(len(e.children), 8)] {
		texts = append(texts, child.text)
	}
	d.addMoves(s, cmp.Or(strings.TrimSpace(strings.Join(texts, " ")), "?"), e.line)
}

// factsOf also looks one level down, as for {"players": {"black": "Anna"}} and {"black": {"name": "Anna"}}.
func factsOf(e element, deeper bool) (fields []field) {
	const most = 64
	for _, child := range e.children[:min(len(e.children), most)] {
		r := roleOf(child.name)
		switch named := slices.IndexFunc(child.children[:min(len(child.children), most)], func(e element) bool { return e.name == "name" }); {
		case len(child.children) == 0:
			fields = append(fields, field{r, child.text})
		case named >= 0 && r != noRole:
			fields = append(fields, field{r, child.children[named].text})
		case deeper && r == noRole && child.name != "":
			fields = append(fields, factsOf(child, false)...)
		}
	}
	return fields
}
