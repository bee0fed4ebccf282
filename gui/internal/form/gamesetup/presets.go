package gamesetup

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/narrator"
	"gomoku/gui/internal/panel"
)

func (f *gameForm) presets() (tiles []*panel.Tile) {
	five := func(variant core.Variant) core.Rules { return core.Rules{Size: 15, Line: 5, Variant: variant} }
	for _, preset := range []struct {
		title, detail string
		rules         core.Rules
		opening       opening.Rule
	}{
		{f.T("Casual"), f.T("Five or more in a row wins. Nothing else to learn."), five(core.Freestyle), opening.None},
		{f.T("Tic-tac-toe"), f.T("Three in a row on a 3×3 board."), core.TicTacToe(), opening.None},
		{f.T("Tournament Gomoku"), f.T("Exactly five, made fair by the Swap2 opening."), five(core.Standard), opening.Swap2},
		{f.T("Renju"), f.T("{side} has forbidden moves. No opening rule.", narrator.NameIn(f.Words, f.Crosses, core.Black)), five(core.Renju), opening.None},
		{f.T("Tournament Renju"), f.T("{side} has forbidden moves. Taraguchi-10 opening.", narrator.NameIn(f.Words, f.Crosses, core.Black)), five(core.Renju), opening.Taraguchi10},
		{f.T("Omok"), f.T("Korean rule: exactly five, and no double threes."), five(core.Omok), opening.None},
		{f.T("Caro"), f.T("Vietnamese rule: a five shut in on both sides fails."), five(core.Caro), opening.None},
	} {
		tile := panel.NewTile(preset.title, preset.detail, func() {
			f.next.SetRules(preset.rules, preset.opening)
			f.Refill()
		})
		f.OnFill(func() {
			rules := f.next.Rules()
			rules.FoulsLose = false
			tile.SetChosen(rules == preset.rules && f.next.OpeningRule() == preset.opening)
		})
		tiles = append(tiles, tile)
	}
	return tiles
}

// arrangePresets gives the first, which most people want, a row of its own. Brief tiles make room for the details.
func arrangePresets(in *fyne.Container, tiles []*panel.Tile, brief bool) {
	rest := container.NewGridWithColumns(2)
	if brief {
		rest = container.NewGridWithColumns(3)
	}
	for i, tile := range tiles {
		if tile.Brief = brief; i > 0 {
			rest.Add(tile)
		}
	}
	in.Objects = []fyne.CanvasObject{tiles[0], rest}
	in.Refresh()
}
