package gamesetup

import (
	"strconv"

	"fyne.io/fyne/v2"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/settings"
)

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
