package gamesetup

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/app"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/narrator"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
)

// gameForm is the new-game dialog.
type gameForm struct {
	dialog.Fields
	narrator.Naming
	next settings.Game
}

func newGameForm(u *dialog.Stack) *gameForm {
	return &gameForm{Naming: narrator.NamingOf(*u.Words, &u.App.Prefs.Settings), next: u.App.Prefs.Game}
}

func showNewGame(u *dialog.Stack) {
	f := newGameForm(u)
	details := f.details()
	presets, tiles := container.NewVBox(), f.presets()
	var refit func()
	fold := panel.NewButton(u.T("Details"), nil)
	fold.Importance = widget.LowImportance
	unfold := func(open bool) {
		const roomForAll = 700
		arrangePresets(presets, tiles, open && u.Frame.Canvas().Size().Height < panel.Zoomed(roomForAll))
		if details.Hidden = !open; open {
			fold.SetIcon(theme.MenuDropDownIcon())
		} else {
			fold.SetIcon(theme.MenuExpandIcon())
		}
	}
	fold.OnTapped = func() {
		unfold(details.Hidden)
		refit()
	}
	summary := panel.NewCaption(0, fyne.TextAlignTrailing)
	before := f.next
	f.OnFill(func() {
		if change := cmp.Or(app.LeftOut(f.Words, before, f.next), app.BenchedLine(f.Words, f.next)); change != "" {
			summary.Warn(change)
		} else {
			summary.Set(u.SetupLine(f.next.Setup()))
		}
		before = f.next
	})
	names := f.nameFields()
	f.OnFill(func() {
		if wanted := f.next.TwoPlayers && !f.next.Watching; wanted != names.Visible() {
			if names.Hidden = !wanted; refit != nil {
				refit()
			}
		}
	})
	content := container.NewVBox(presets, panel.Padded(f.opponent(u.App.Prefs.Computers()), panel.Gap, 0, 0, 0), names, container.NewBorder(nil, nil, fold, nil, summary), details)
	f.Refill()
	unfold(!slices.ContainsFunc(tiles, (*panel.Tile).Chosen))
	refit = u.Show(dialog.Form{
		Title: u.T("New game"), Content: content, Width: 720, Accept: u.T("Start"),
		OnAccept: func() {
			u.App.Games.New(func(g *settings.Game) { *g = f.next })
		},
	}).Refit
}

// able keeps the computers that can play the rule chosen.
func (f *gameForm) able(computers []settings.Computer) []settings.Computer {
	return slices.DeleteFunc(slices.Clone(computers), func(c settings.Computer) bool { return !c.CanPlay(f.next.Rules()) })
}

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

func numbers[T ~int](from, to T) []T {
	var all []T
	for n := from; n <= to; n++ {
		all = append(all, n)
	}
	return all
}

func (f *gameForm) sideName(side settings.Side) string {
	return f.Sides(f.next.Rules())(side.Color())
}

// opposition is an entry in the list of opponents. The zero value is another person.
type opposition struct {
	computer settings.Computer
	watching bool
}

func (f *gameForm) opposition() opposition {
	if g := &f.next; g.Watching || g.TwoPlayers {
		return opposition{watching: g.Watching}
	}
	return opposition{computer: f.next.Opponent()}
}

func (f *gameForm) describe(o opposition) (name, about string) {
	switch {
	case o.watching:
		return f.T("None: watch two computers"), i18n.Join(f.Computer(f.next.Watches(0)), f.Computer(f.next.Watches(1)))
	case o == opposition{}:
		return f.T("Another person"), ""
	case o.computer.Engine != "":
		return f.Computer(o.computer), f.T("An engine that you added")
	default:
		return f.Computer(o.computer), f.LevelSuits(o.computer.Level)
	}
}

func (f *gameForm) opponent(computers []settings.Computer) fyne.CanvasObject {
	g := &f.next
	watched := g.Watching
	all := func() []opposition {
		list := []opposition{{}}
		for _, computer := range f.able(computers) {
			list = append(list, opposition{computer: computer})
		}
		if watched {
			list = append(list, opposition{watching: true})
		}
		return list
	}
	who := dialog.Picklist(&f.Fields, all, func(o opposition) string { name, _ := f.describe(o); return name }, f.opposition,
		func(o opposition) {
			if o.computer != (settings.Computer{}) {
				g.PlayAgainst(o.computer)
			} else {
				g.TwoPlayers, g.Watching = !o.watching, o.watching
			}
		})
	suits := panel.NewCaption(0, fyne.TextAlignLeading)
	f.OnFill(func() { _, about := f.describe(f.opposition()); suits.Set(about) })
	side := dialog.Picklist(&f.Fields, dialog.When(func() bool { return !g.TwoPlayers && !g.Watching }, settings.Black, settings.White), f.sideName,
		func() settings.Side { return g.Side }, func(side settings.Side) { g.Side = side })
	return dialog.TwoColumns([]dialog.Labelled{dialog.Row(f.T("Opponent"), container.New(layout.NewCustomPaddedVBoxLayout(0), who, suits))},
		[]dialog.Labelled{dialog.Row(f.T("You start as"), side)})
}

func (f *gameForm) details() *fyne.Container {
	g := &f.next
	editRules := func(edit func(*core.Rules)) {
		rules := g.Rules()
		edit(&rules)
		g.SetRules(rules, g.OpeningRule())
	}
	variant := dialog.Picklist(&f.Fields,
		dialog.When(func() bool { return settings.HasVariants(g.Size, g.Line) }, core.Freestyle, core.Standard, core.Renju, core.Omok, core.Caro, core.CaroOverline),
		f.Variant, func() core.Variant { return g.Rules().Variant },
		func(v core.Variant) { editRules(func(r *core.Rules) { r.Variant = v }) })
	openingRule := dialog.Picklist(&f.Fields, func() []opening.Rule { return opening.Fitting(g.Rules()) }, f.Opening,
		func() opening.Rule { return g.OpeningRule() }, func(rule opening.Rule) { g.SetRules(g.Rules(), rule) })
	size := dialog.Picklist(&f.Fields, dialog.When(nil, numbers(core.MinSize, core.MaxSize)...), i18n.Size,
		func() int { return g.Size }, func(size int) { g.SetBoard(size, min(size, g.Line)) })
	line := dialog.Picklist(&f.Fields, func() []int { return numbers(core.MinLine, min(core.MaxLine, g.Size)) }, strconv.Itoa,
		func() int { return g.Line }, func(line int) { g.SetBoard(g.Size, line) })
	first := dialog.Picklist(&f.Fields, dialog.When(func() bool { return !g.BlackMustStart() }, settings.Black, settings.White), f.sideName,
		func() settings.Side { return g.First }, func(side settings.Side) { g.First = side })
	fouls := dialog.Picklist(&f.Fields, dialog.When(func() bool { return g.Rules().Variant == core.Renju }, false, true),
		func(lose bool) string {
			if lose {
				return f.T("Lose the game")
			}
			return f.T("Refuse the move")
		},
		func() bool { return g.FoulsLose }, func(lose bool) { g.FoulsLose = lose })
	return dialog.TwoColumns(
		[]dialog.Labelled{dialog.Row(f.T("Rule"), variant), dialog.Row(f.T("Opening"), openingRule), dialog.Row(f.T("If forbidden"), fouls), dialog.Row(f.T("Board"), size), dialog.Row(f.T("In a row"), line)},
		append([]dialog.Labelled{dialog.Row(f.T("First to move"), first)}, f.clockRows()...))
}

// nameFields are the new-game dialog's names of two people. They are hidden against a computer, to keep that simple.
func (f *gameForm) nameFields() *fyne.Container {
	var rows [2][]dialog.Labelled
	for i, label := range []string{f.T("Player 1"), f.T("Player 2")} {
		field := panel.NewField(f.next.People[i].Name)
		field.SetPlaceHolder(f.T("Name"))
		field.OnChanged = func(name string) { f.next.People[i].Name = strings.TrimSpace(name) }
		rows[i] = []dialog.Labelled{dialog.Row(label, field)}
	}
	return dialog.TwoColumns(rows[0], rows[1])
}
