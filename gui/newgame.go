package gui

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
)

// gameForm is the new-game dialog. After each change every control is filled
// again with only the values that go with the rest.
type gameForm struct {
	i18n.Words
	next  settings.Game
	fills []func()
	// leftOut says what the last change has switched off.
	leftOut string
	crosses bool // the stones are X and O on every board
}

// able keeps the computers that can play the rule chosen.
func (f *gameForm) able(computers []settings.Computer) []settings.Computer {
	return slices.DeleteFunc(slices.Clone(computers), func(c settings.Computer) bool { return !c.CanPlay(f.next.Rules()) })
}

func (f *gameForm) refill() {
	for _, fill := range f.fills {
		fill()
	}
}

func (w *window) showNewGame() {
	f := &gameForm{Words: w.Words, crosses: w.naming().crosses, next: w.settings.Game}
	details := f.details()
	presets, tiles := f.presets()
	var refit func()
	fold := panel.NewButton(w.T("Details"), nil)
	fold.Importance = widget.LowImportance
	unfold := func(open bool) {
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
	f.fills = append(f.fills, func() {
		if change := cmp.Or(f.leftOut, benchedLine(f.Words, f.next)); change != "" {
			summary.Warn(change)
		} else {
			summary.Set(w.setupLine(f.next.Setup()))
		}
		f.leftOut = ""
	})
	names := f.nameFields()
	f.fills = append(f.fills, func() {
		if wanted := f.next.TwoPlayers && !f.next.Watching; wanted != names.Visible() {
			if names.Hidden = !wanted; refit != nil {
				refit()
			}
		}
	})
	content := container.NewVBox(presets, padded(f.opponent(w.settings.Computers()), gap, 0, 0, 0), names, container.NewBorder(nil, nil, fold, nil, summary), details)
	f.refill()
	unfold(!slices.ContainsFunc(tiles, (*panel.Tile).Chosen))
	refit = w.ask(question{
		title: w.T("New game"), content: content, width: 720, accept: w.T("Start"),
		onAccept: func() bool {
			w.newGameWith(func(g *settings.Game) { *g = f.next })
			return true
		},
	})
}

func (f *gameForm) presets() (grid *fyne.Container, tiles []*panel.Tile) {
	five := func(variant core.Variant) core.Rules { return core.Rules{Size: 15, Line: 5, Variant: variant} }
	grid = container.NewGridWithColumns(2)
	for _, preset := range []struct {
		title, detail string
		rules         core.Rules
		opening       opening.Rule
	}{
		{f.T("Casual"), f.T("Five or more in a row wins. Nothing else to learn."), five(core.Freestyle), opening.None},
		{f.T("Tic-tac-toe"), f.T("Three in a row on a 3×3 board."), core.TicTacToe(), opening.None},
		{f.T("Tournament Gomoku"), f.T("Exactly five, made fair by the Swap2 opening."), five(core.Standard), opening.Swap2},
		{f.T("Renju"), f.T("{side} has forbidden moves. Taraguchi-10 opening.", nameIn(f.Words, f.crosses, core.Black)), five(core.Renju), opening.Taraguchi10},
		{f.T("Omok"), f.T("Korean rule: exactly five, and no double threes."), five(core.Omok), opening.None},
		{f.T("Caro"), f.T("Vietnamese rule: a five shut in on both sides fails."), five(core.Caro), opening.None},
	} {
		tile := panel.NewTile(preset.title, preset.detail, func() {
			f.next.SetRules(preset.rules, preset.opening)
			f.refill()
		})
		f.fills = append(f.fills, func() {
			rules := f.next.Rules()
			rules.FoulsLose = false
			tile.SetChosen(rules == preset.rules && f.next.OpeningRule() == preset.opening)
		})
		grid.Add(tile)
		tiles = append(tiles, tile)
	}
	return grid, tiles
}

// picklist is a drop-down over values. With one value or none it is disabled.
// The present value is always among them, even if the settings file has an unusual one.
func picklist[T comparable](f *gameForm, values func() []T, name func(T) string, get func() T, set func(T)) *panel.Select {
	list := panel.NewSelect()
	var shown []T
	list.OnChanged = func(string) {
		before := f.next
		set(shown[list.SelectedIndex()])
		f.leftOut = leftOut(f.Words, before, f.next)
		f.refill()
	}
	f.fills = append(f.fills, func() {
		if shown = values(); !slices.Contains(shown, get()) {
			shown = append(shown, get())
		}
		list.Options, list.Selected = nil, name(get())
		for _, value := range shown {
			list.Options = append(list.Options, name(value))
		}
		setEnabled(list, len(shown) > 1)
		list.Refresh()
	})
	return list
}

// when returns values for a picklist that offers them only while the condition holds.
func when[T comparable](condition func() bool, values ...T) func() []T {
	return func() []T {
		if condition == nil || condition() {
			return slices.Clone(values)
		}
		return nil
	}
}

func numbers[T ~int](from, to T) []T {
	var all []T
	for n := from; n <= to; n++ {
		all = append(all, n)
	}
	return all
}

type labelled struct {
	label   string
	control fyne.CanvasObject
}

func twoColumns(left, right []labelled) *fyne.Container {
	grid := container.NewGridWithColumns(2)
	for _, column := range [][]labelled{left, right} {
		form := container.New(layout.NewFormLayout())
		for _, row := range column {
			label := widget.NewLabel(row.label)
			form.Add(container.NewGridWrap(fyne.NewSize(max(116, label.MinSize().Width), label.MinSize().Height), label))
			form.Add(row.control)
		}
		grid.Add(form)
	}
	return grid
}

func (f *gameForm) sideName(side settings.Side) string {
	return naming{Words: f.Words, crosses: f.crosses}.sides(f.next.Rules())(side.Color())
}

func (f *gameForm) computerName(c settings.Computer) string {
	if c.Engine != "" {
		return c.Engine
	}
	return f.T("Level {level}", f.Level(c.Level))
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
		return f.T("None: watch two computers"), i18n.Join(f.computerName(f.next.Watches(0)), f.computerName(f.next.Watches(1)))
	case o == opposition{}:
		return f.T("Another person"), ""
	case o.computer.Engine != "":
		return f.computerName(o.computer), f.T("An engine that you added")
	default:
		return f.computerName(o.computer), f.LevelSuits(o.computer.Level)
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
	who := picklist(f, all, func(o opposition) string { name, _ := f.describe(o); return name }, f.opposition,
		func(o opposition) {
			if o.computer != (settings.Computer{}) {
				g.PlayAgainst(o.computer)
			} else {
				g.TwoPlayers, g.Watching = !o.watching, o.watching
			}
		})
	suits := panel.NewCaption(0, fyne.TextAlignLeading)
	f.fills = append(f.fills, func() { _, about := f.describe(f.opposition()); suits.Set(about) })
	side := picklist(f, when(func() bool { return !g.TwoPlayers && !g.Watching }, settings.Black, settings.White), f.sideName,
		func() settings.Side { return g.Side }, func(side settings.Side) { g.Side = side })
	return twoColumns([]labelled{{f.T("Opponent"), container.New(layout.NewCustomPaddedVBoxLayout(0), who, suits)}},
		[]labelled{{f.T("You start as"), side}})
}

func (f *gameForm) details() *fyne.Container {
	g := &f.next
	editRules := func(edit func(*core.Rules)) {
		rules := g.Rules()
		edit(&rules)
		g.SetRules(rules, g.OpeningRule())
	}
	variant := picklist(f,
		when(func() bool { return settings.HasVariants(g.Size, g.Line) }, core.Freestyle, core.Standard, core.Renju, core.Omok, core.Caro, core.CaroOverline),
		f.Variant, func() core.Variant { return g.Rules().Variant },
		func(v core.Variant) { editRules(func(r *core.Rules) { r.Variant = v }) })
	openingRule := picklist(f, func() []opening.Rule { return opening.Fitting(g.Rules()) }, f.Opening,
		func() opening.Rule { return g.OpeningRule() }, func(rule opening.Rule) { g.SetRules(g.Rules(), rule) })
	size := picklist(f, when(nil, numbers(core.MinSize, core.MaxSize)...), i18n.Size,
		func() int { return g.Size }, func(size int) { g.SetBoard(size, min(size, g.Line)) })
	line := picklist(f, func() []int { return numbers(core.MinLine, min(core.MaxLine, g.Size)) }, strconv.Itoa,
		func() int { return g.Line }, func(line int) { g.SetBoard(g.Size, line) })
	first := picklist(f, when(func() bool { return !g.BlackMustStart() }, settings.Black, settings.White), f.sideName,
		func() settings.Side { return g.First }, func(side settings.Side) { g.First = side })
	fouls := picklist(f, when(func() bool { return g.Rules().Variant == core.Renju }, false, true),
		func(lose bool) string {
			if lose {
				return f.T("Lose the game")
			}
			return f.T("Refuse the move")
		},
		func() bool { return g.FoulsLose }, func(lose bool) { g.FoulsLose = lose })
	return twoColumns(
		[]labelled{{f.T("Rule"), variant}, {f.T("Opening"), openingRule}, {f.T("If forbidden"), fouls}, {f.T("Board"), size}, {f.T("In a row"), line}},
		append([]labelled{{f.T("First to move"), first}}, f.clockRows()...))
}
