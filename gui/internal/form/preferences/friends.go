package preferences

import (
	"strings"

	"fyne.io/fyne/v2"

	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/remote/link"
)

// friends is the page on how a friend elsewhere connects. An address is kept as it is typed, and Invite refuses a bad one.
func (f *form) friends() fyne.CanvasObject {
	u, chosen := f.u, &f.u.App.Prefs.Friends
	status := panel.NewCaption(0, fyne.TextAlignLeading)
	field := func(setting *string, usual string) *panel.Field {
		field := panel.NewField(*setting)
		field.SetPlaceHolder(usual)
		field.OnChanged = func(text string) {
			set(f, setting, strings.TrimSpace(text))
			f.Refill()
		}
		return field
	}
	f.OnFill(func() {
		if _, err := link.ParseRelay(chosen.Relay); err != nil {
			status.Warn(u.T("Write the relay as host:port."))
		} else {
			status.Set(u.T("Nothing connects until you invite or join."))
		}
	})
	return page([]dialog.Labelled{
		dialog.Row(u.T("Relay"), field(&chosen.Relay, link.DefaultRelay)),
		dialog.Row(u.T("Listen at"), field(&chosen.Address, u.T("Every network of this computer"))),
	}, f.tick(u.T("Never use a relay"), &chosen.NoRelay), panel.Padded(status, panel.Gap, 0, panel.Gap, 0))
}
