package gamesetup

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

// able keeps the computers that can play the rule chosen.
func (f *gameForm) able(computers []settings.Computer) []settings.Computer {
	return slices.DeleteFunc(slices.Clone(computers), func(c settings.Computer) bool { return !c.CanPlay(f.next.Rules()) })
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
	default:
		return f.Computer(o.computer), f.Suits(o.computer)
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
	portrait := panel.NewPortrait(panel.Zoomed(38))
	// The face stands in the room that the label leaves, since the list needs all of its own.
	row := container.NewStack(dialog.Column(dialog.Row(f.T("Opponent"), container.New(layout.NewCustomPaddedVBoxLayout(0), who, suits))),
		container.NewHBox(panel.Padded(container.NewVBox(portrait.Image), 0, 0, 79, 0)))
	f.OnFill(func() {
		_, about := f.describe(f.opposition())
		suits.Set(about)
		portrait.Set(view.FaceOf(f.opposition().computer.Player("")))
		row.Refresh()
	})
	side := dialog.Picklist(&f.Fields, dialog.When(func() bool { return !g.TwoPlayers && !g.Watching }, settings.Black, settings.White), f.sideName,
		func() settings.Side { return g.Side }, func(side settings.Side) { g.Side = side })
	beside := container.NewStack(f.while(dialog.Column(dialog.Row(f.T("You start as"), side)), func() bool { return !g.BetweenPeople() }),
		f.while(f.matchTick(), func() bool { return g.BetweenPeople() }))
	return container.NewGridWithColumns(2, row, beside)
}
