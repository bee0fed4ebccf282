// Package invite holds the forms of a game with a friend elsewhere: inviting, joining and the phrases.
package invite

import (
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gomoku/core/session"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/narrator"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/remote"
	"gomoku/gui/internal/settings"
)

// Commands adds those that open the forms.
func Commands(u *dialog.Stack, list *command.List) {
	list.AddSubmenu(command.GameNew, u.T("A friend elsewhere"),
		command.Command{Label: u.T("Invite a friend…"), Key: command.ControlShift("I"), Run: func() { Show(u, u.App.Prefs.Game) }},
		command.Command{Label: u.T("Join with a link…"), Run: func() { askForLink(u) }})
	d := u.App.Front()
	s := d.Timeline.Snapshot
	if !s.Linked() || s.Remote.Role == session.Watcher {
		return
	}
	list.AddSubmenu(command.GameInPlay, u.T("This game"), command.Command{
		ID: command.Say, Label: u.T("Say something…"), Short: u.T("Say…"), Disabled: s.Remote.Status != session.Connected, Run: func() { showPhrases(u) },
	})
	if s.Remote.Role == session.Host {
		label := u.T("Let others watch…")
		if s.Remote.Status == session.Waiting {
			label = u.T("Show the invitation")
		}
		list.AddSubmenu(command.GameInPlay, u.T("This game"), command.Command{ID: command.ShowInvitation, Label: label, Run: func() { ShowLinks(u, d) }})
	}
}

// Show asks how to invite to a game. It names the relay, which nothing has dialled yet.
func Show(u *dialog.Stack, next settings.Game) {
	var fields dialog.Fields
	naming, reach := narrator.NamingOf(*u.Words, &u.App.Prefs.Settings), u.App.Friends.Reach()
	name, summary := panel.NewField(u.App.Friends.Name()), dialog.Paragraph()
	name.SetPlaceHolder(u.T("Optional"))
	side := dialog.Picklist(&fields, dialog.When(nil, settings.Black, settings.White),
		func(side settings.Side) string { return naming.Sides(next.Rules())(side.Color()) },
		func() settings.Side { return next.Side }, func(side settings.Side) { next.Side = side })
	fields.OnFill(func() {
		setup, _ := next.WithFriend()
		summary.SetText(u.SetupLine(setup))
	})
	fields.Refill()
	content := container.NewVBox(summary, container.New(layout.NewFormLayout(), widget.NewLabel(u.T("Your name")), name, widget.NewLabel(u.T("You start as")), side))
	if relay := reach.Relay; relay == "" {
		content.Add(dialog.Paragraph(u.T("The relay is switched off in Settings, so your friend must be on the same network.")))
	} else {
		tick := panel.NewCheck(u.T("My friend may be on another network"))
		tick.Checked, tick.OnChanged = true, func(ticked bool) {
			if reach.Relay = ""; ticked {
				reach.Relay = relay
			}
		}
		content.Add(tick)
		content.Add(dialog.Paragraph(u.T("If there is no direct way, the game goes through the relay {relay}, which cannot read it.", relay)))
	}
	u.Show(dialog.Form{
		Title: u.T("Invite a friend"), Content: content, Width: 500, Accept: u.T("Invite"),
		OnAccept: func() { u.App.Friends.Invite(next, name.Text, reach) },
	})
}

func askForLink(u *dialog.Stack) {
	field := panel.NewField("")
	field.SetPlaceHolder("gomoku://…")
	if copied := u.App.Clipboard().Content(); remote.IsLink(copied) {
		field.SetText(copied)
	}
	u.Show(dialog.Form{
		Title: u.T("Join a friend's game"), Content: container.NewVBox(dialog.Paragraph(u.T("Paste the link that your friend has sent you.")), field),
		Accept: u.T("Show the game"), Focus: field,
		Check:    func() string { return u.App.Friends.LinkProblem(field.Text) },
		OnAccept: func() { u.App.Friends.AskToJoin(field.Text) },
	})
}

func showPhrases(u *dialog.Stack) {
	d, grid := u.App.Front(), container.NewGridWithColumns(2)
	var shown *dialog.Shown
	for _, phrase := range session.Phrases() {
		grid.Add(panel.NewButton(u.Phrase(phrase), func() {
			d.Await(d.Session.Say(phrase), nil)
			shown.Close()
		}))
	}
	shown = u.Show(dialog.Form{Title: u.T("Say something"), Content: grid, Accept: u.T("Close")})
}
