package gamesetup

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gomoku/core/game"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
)

// headStart holds the starting stones and the unequal clocks.
func (f *gameForm) headStart() *fyne.Container {
	g, given := &f.next, func() bool { return f.next.Favoured() != settings.Nobody }
	who := dialog.Picklist(&f.Fields, func() []settings.Favoured { return g.Favourable() }, f.favouredName, func() settings.Favoured { return g.Favoured() }, g.Favour)
	stones := dialog.Picklist(&f.Fields, func() []int { return dialog.When(given, numbers(0, game.MaxStartingStones(g.Size))...)() },
		func(n int) string {
			if n == 0 {
				return f.T("None")
			}
			return strconv.Itoa(n)
		},
		func() int { return g.Setup().Handicap.Stones }, func(n int) { g.HeadStart.Stones = n })
	theirs := f.timeList(given, f.T("The same"), func() settings.Millis {
		if !given() {
			return 0
		}
		return g.HeadStart.Time
	}, func(time settings.Millis) {
		if g.HeadStart.Time = time; time > 0 && g.Clock == (settings.Clock{}) {
			g.Clock.Main = max(time/2, gameTimes[0])
		}
	})
	others := f.timeList(given, f.T("No clock"), func() settings.Millis { return cmp.Or(g.Clock.PerMove, g.Clock.Main) }, func(time settings.Millis) {
		switch {
		case time == 0:
			g.Clock, g.HeadStart.Time = settings.Clock{}, 0
		case g.Clock.PerMove > 0:
			g.Clock.PerMove = time
		default:
			g.Clock.Main = time
		}
	})
	about := panel.NewCaption(0, fyne.TextAlignLeading)
	about.Set(f.T("Evens out a game between unequal players. It stays with the player in a rematch, and the game is not rated."))
	return container.NewVBox(dialog.TwoColumns(
		[]dialog.Labelled{dialog.Row(f.T("Who gets it"), who), dialog.Row(f.T("Starting stones"), stones)},
		[]dialog.Labelled{dialog.Row(f.T("Their time"), theirs), dialog.Row(f.T("The other's time"), others)}),
		panel.Padded(about, 0, 0, panel.Gap, 0))
}

// timeList offers times for the game, or for each move if the clock is of that kind.
func (f *gameForm) timeList(enabled func() bool, zero string, get func() settings.Millis, set func(settings.Millis)) *panel.Select {
	times := func() []settings.Millis {
		if f.next.Clock.PerMove > 0 {
			return dialog.When(enabled, append([]settings.Millis{0}, moveTimes...)...)()
		}
		return dialog.When(enabled, append([]settings.Millis{0}, gameTimes...)...)()
	}
	return dialog.Picklist(&f.Fields, times, func(time settings.Millis) string {
		switch {
		case time == 0:
			return zero
		case f.next.Clock.PerMove > 0:
			return f.Clock(game.Clock{PerMove: time.Duration()})
		default:
			return f.Duration(time.Duration())
		}
	}, get, set)
}

func (f *gameForm) favouredName(who settings.Favoured) string {
	switch people := &f.next.People; who {
	case settings.FirstPerson:
		return cmp.Or(i18n.Shorten(people[0].Name), f.T("Player 1"))
	case settings.SecondPerson:
		return cmp.Or(i18n.Shorten(people[1].Name), f.T("Player 2"))
	case settings.ThePerson:
		return f.T("You")
	case settings.TheComputer:
		return f.T("Computer")
	default:
		return f.T("Nobody")
	}
}

// conflict says why the head start does not go with the rest, or returns "". The person decides which choice gives way.
func (f *gameForm) conflict() string {
	if err := f.next.Setup().Validate(); err != nil {
		return f.T("{sentence}.", f.Refusal(err))
	}
	return ""
}
