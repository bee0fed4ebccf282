package record

import (
	"time"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gomoku/core"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
)

// showClocks sets the times of a paused game. One that is left alone keeps its part of a second.
func showClocks(u *dialog.Stack) {
	d, form := u.App.Front(), container.New(layout.NewFormLayout())
	seen, seats := d.Timeline.Snapshot, d.Say.CardSeats()
	was := [2]time.Duration{seen.Left(core.SeatA, time.Now()), seen.Left(core.SeatB, time.Now())}
	var fields [2]*panel.Field
	for _, seat := range seats {
		fields[seat] = panel.NewField(i18n.Dial(was[seat], false))
		addRow(form, i18n.Shorten(d.Say.PlayerName(seat)), fields[seat])
	}
	left := was
	u.Show(dialog.Form{
		Title: u.T("Set the clocks"), Accept: u.T("OK"), Focus: fields[seats[0]],
		Content: container.NewVBox(form, dialog.Paragraph(u.T("The time that each has left. Undo takes the change back."))),
		Check: func() string {
			for seat, field := range fields {
				var valid bool
				if left[seat], valid = parseLeft(field.Text); field.Text == i18n.Dial(was[seat], false) {
					left[seat] = was[seat]
				} else if !valid {
					return u.T("Write a time like 5:00 or 1:30:00, from one second to 24 hours.")
				}
			}
			return ""
		},
		OnAccept: func() {
			if left != was {
				d.Await(d.Session.SetClocks(seen, left), nil)
			}
		},
	})
}
