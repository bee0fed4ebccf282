package invite

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gomoku/core/session"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/remote"
	"gomoku/gui/internal/remote/link"
	"gomoku/gui/internal/remote/page"
	"gomoku/gui/internal/wrap"
)

// ShowLinks shows a host's links. While the seat is free it has the player's, and closes once that is used.
func ShowLinks(u *dialog.Stack, d *document.Document) {
	const tick = 200 * time.Millisecond
	host, status := d.Remote.Host, dialog.Paragraph()
	opened := d.Timeline.Snapshot.Remote.Status
	form := dialog.Form{Title: u.T("Let others watch"), Width: 700, Accept: u.T("Close")}
	watch := container.NewVBox(dialog.Paragraph(u.T("Anyone with these links can watch, but can never move.")), ways(u, host, link.Watcher))
	if form.Content = container.NewVBox(watch, status); opened == session.Waiting {
		play := container.NewVBox(dialog.Paragraph(u.T("The first to join is your opponent, so give it to your friend alone.")), ways(u, host, link.Player))
		form.Title = u.T("Invite a friend")
		form.Content = container.NewVBox(container.NewAppTabs(container.NewTabItem(u.T("To play"), play), container.NewTabItem(u.T("To watch"), watch)), status)
	}
	status.SetText(relayStatus(u, host))
	shown, timer := u.Show(form), u.App.Tasks.Slot()
	var follow func()
	follow = func() {
		switch s := d.Timeline.Snapshot; {
		case !u.IsOpen(&shown.Modal):
			return
		case !s.Linked() || opened == session.Waiting && s.Remote.Status != opened:
			shown.Close()
			return
		}
		if text := relayStatus(u, host); text != status.Text {
			status.SetText(text)
			shown.Refit()
		}
		timer.After(tick, follow)
	}
	follow()
}

func relayStatus(u *dialog.Stack, host *remote.Host) string {
	text := ""
	switch host.RelayState() {
	case link.RelayOff:
		text = u.T("The connection is direct, with no relay.")
	case link.RelayTrying:
		text = u.T("Calling the relay {relay}…", host.Relay)
	case link.RelayReady:
		text = u.T("The relay {relay} is ready.", host.Relay)
	case link.RelayUnreachable:
		text = u.T("The relay cannot be reached, so only someone on this network can join.")
	}
	return wrap.Breakable(text)
}

// ways puts the app's link beside the browser's.
func ways(u *dialog.Stack, host *remote.Host, role link.Role) fyne.CanvasObject {
	who := u.T("Send this link to someone who has Gomoku, anywhere. It is encrypted.")
	if host.Relay == "" {
		who = u.T("Send this link to someone who has Gomoku, on the same network. It is encrypted.")
	}
	app := container.NewVBox(heading(u.T("On a computer")), dialog.Paragraph(who), copyable(u, host.Link(role), true))
	phone := container.NewVBox(heading(u.T("On a phone")))
	both := container.NewGridWithColumns(2, panel.Padded(app, 0, 0, 0, 3*panel.Gap), phone)
	address := host.PageLink(role)
	const side = 170
	code, err := page.QR(address, int(panel.Zoomed(side)))
	if address == "" || err != nil {
		phone.Add(dialog.Paragraph(u.T("This computer does not listen on a local network, so there is no code for a phone.")))
		return both
	}
	picture := canvas.NewImageFromImage(code)
	picture.ScaleMode, picture.FillMode = canvas.ImageScalePixels, canvas.ImageFillContain
	picture.SetMinSize(fyne.NewSquareSize(float32(code.Bounds().Dx())))
	about := dialog.Paragraph(u.T("Scan this on the same Wi-Fi. It needs no app, works only on this network, and is not encrypted."))
	phone.Add(container.NewBorder(nil, nil, container.NewCenter(picture), nil, about))
	phone.Add(copyable(u, address, false))
	return both
}

func heading(text string) fyne.CanvasObject {
	return &widget.Label{Text: text, TextStyle: fyne.TextStyle{Bold: true}}
}

func copyable(u *dialog.Stack, text string, prominent bool) fyne.CanvasObject {
	var button *panel.Button
	button = panel.NewButton(u.T("Copy the link"), func() {
		u.App.Clipboard().SetContent(text)
		button.Set(u.T("Copied"), prominent)
	})
	button.Set(u.T("Copy the link"), prominent)
	return container.NewBorder(nil, nil, nil, button, &widget.Label{Text: text, Truncation: fyne.TextTruncateEllipsis})
}
