package movetext

import (
	"slices"

	"gomoku/core"
)

// findGamesSideBySide looks for columns of points under "Game 1", "Game 2".
func (h *heading) findGamesSideBySide(columns []content) bool {
	for i, c := range columns {
		if h.roles[i] == gameRole && c.points > c.filled/2 {
			h.gameColumns = append(h.gameColumns, i)
		}
	}
	if len(h.gameColumns) < 2 {
		h.gameColumns = nil
	}
	return h.gameColumns != nil
}

func (t *table) addSideBySide(line int) {
	if t.beside == nil {
		t.beside = make([]sheet, len(t.gameColumns))
	}
	for i, column := range t.gameColumns {
		if column < len(t.fields) {
			t.addMoves(&t.beside[i], t.fields[column].text, line)
		}
	}
}

// drafted counts the moves that are not yet in a game.
func (t *table) drafted() int {
	count := len(t.game.entries)
	for i := range t.beside {
		count += len(t.beside[i].entries)
	}
	return count
}

func (t *table) finish() error {
	for _, t.game = range append(t.beside, t.game) {
		if err := t.keepGame(); err != nil {
			return err
		}
	}
	return nil
}

// rowColour returns the colour that heads the row at hand, unless its column is known to be the winner's or the like.
func (t *table) rowColour() core.Color {
	if first := t.fields[0]; first.role == noRole || first.role == colourRole || first.role == numberRole {
		return colourOf(first.text)
	}
	return core.Empty
}

// answers takes in Black's row, if s can be White's moves in the same game.
func (s *sheet) answers(black *sheet) bool {
	var taken pointSet
	for _, e := range black.entries {
		taken.add(e.move)
	}
	lead := len(black.entries) - len(s.entries)
	if len(s.entries) == 0 || lead != 0 && lead != 1 || slices.ContainsFunc(s.entries, func(e entry) bool { return taken.has(e.move) }) {
		return false
	}
	black.entries[0].colour, s.entries[0].colour = core.Black, core.White
	black.extend(&s.draft)
	*s = *black
	return true
}
