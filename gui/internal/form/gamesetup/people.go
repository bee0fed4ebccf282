package gamesetup

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/profile"
)

// nameFields are the new-game dialog's names of two people. They are hidden against a computer, to keep that simple.
func (f *gameForm) nameFields() *fyne.Container {
	var rows [2][]dialog.Labelled
	for i, label := range []string{f.T("Player 1"), f.T("Player 2")} {
		field := panel.NewField(f.next.People[i].Name)
		field.SetPlaceHolder(f.T("Name"))
		field.OnChanged = func(name string) {
			f.next.People[i].Name = strings.TrimSpace(name)
			f.Refill()
		}
		rows[i] = []dialog.Labelled{dialog.Row(label, f.profileOr(field))}
	}
	return dialog.TwoColumns(rows[0], rows[1])
}

// profileOr offers the profiles, if there are several, and keeps a name's field for someone else.
func (f *gameForm) profileOr(field *panel.Field) fyne.CanvasObject {
	family := f.family
	if !family.Several() {
		return field
	}
	named := slices.DeleteFunc(family.Present(), func(p *profile.Profile) bool { return p.Name == "" })
	chosen, both := family.Named(field.Text), container.NewGridWithRows(1)
	list := dialog.Picklist(&f.Fields, dialog.When(nil, append(named, nil)...), func(p *profile.Profile) string {
		if p == nil {
			return f.T("Guest")
		}
		return p.Name
	}, func() *profile.Profile { return chosen }, func(p *profile.Profile) {
		if was := chosen; p != was {
			chosen = p
			field.SetText(cmp.Or(p, &profile.Profile{}).Name)
		}
	})
	list.PlaceHolder = f.T("Guest") // it sets the least width
	both.Objects = []fyne.CanvasObject{list, field}
	f.OnFill(func() {
		field.Hidden = chosen != nil
		both.Refresh()
	})
	return both
}

// matchTick makes a game between two people a match.
func (f *gameForm) matchTick() *fyne.Container {
	tick, about := panel.NewCheck(f.T("Play a match")), panel.NewCaption(0, fyne.TextAlignLeading)
	tick.Checked = f.next.Match
	tick.OnChanged = func(ticked bool) {
		f.next.Match = ticked
		f.Refill()
	}
	about.Set(f.T("No alarm, hints, analysis or undo until it ends"))
	return container.New(layout.NewCustomPaddedVBoxLayout(0), tick, panel.Padded(about, 0, 0, panel.Gap, 0))
}
