package gamesetup

import (
	"cmp"

	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/settings"
)

type clockKind uint8

const (
	noClock clockKind = iota
	suddenDeath
	fischer
	perMove
)

const (
	second settings.Millis = 1000
	minute                 = 60 * second
)

var (
	gameTimes = []settings.Millis{30 * second, minute, 3 * minute, 5 * minute, 10 * minute, 15 * minute, 20 * minute, 30 * minute, 60 * minute, 120 * minute}
	moveTimes = []settings.Millis{5 * second, 10 * second, 15 * second, 30 * second, minute, 2 * minute}
)

func kindOf(clock settings.Clock) clockKind {
	switch {
	case clock.PerMove > 0:
		return perMove
	case clock.Increment > 0:
		return fischer
	case clock.Main > 0:
		return suddenDeath
	default:
		return noClock
	}
}

func (f *gameForm) clockRows() []dialog.Labelled {
	clock := &f.next.Clock
	names := [...]string{noClock: f.T("None"), suddenDeath: f.T("One time for the game"), fischer: f.T("Bonus each move (Fischer)"), perMove: f.T("Time per move")}
	kind := dialog.Picklist(&f.Fields, dialog.When(nil, noClock, suddenDeath, fischer, perMove), func(k clockKind) string { return names[k] },
		func() clockKind { return kindOf(*clock) },
		func(k clockKind) {
			main, increment := cmp.Or(clock.Main, 10*minute), cmp.Or(clock.Increment, 5*second)
			*clock = [...]settings.Clock{
				suddenDeath: {Main: main}, fischer: {Main: main, Increment: increment}, perMove: {PerMove: cmp.Or(clock.PerMove, 30*second)},
			}[k]
		})
	row := func(label string, value *settings.Millis, choices ...settings.Millis) dialog.Labelled {
		return dialog.Labelled{Label: label, Control: dialog.Picklist(&f.Fields, dialog.When(func() bool { return *value > 0 }, choices...),
			func(m settings.Millis) string {
				if m == 0 {
					return "–"
				}
				return f.Duration(m.Duration())
			},
			func() settings.Millis { return *value }, func(m settings.Millis) { *value = m })}
	}
	return []dialog.Labelled{
		dialog.Row(f.T("Clock"), kind),
		row(f.T("For the game"), &clock.Main, gameTimes...),
		row(f.T("Bonus"), &clock.Increment, second, 2*second, 3*second, 5*second, 10*second, 30*second),
		row(f.T("For each move"), &clock.PerMove, moveTimes...),
	}
}
