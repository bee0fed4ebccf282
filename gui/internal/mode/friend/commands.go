package friend

import (
	"slices"

	"gomoku/core/opening"
	"gomoku/core/session"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/view"
)

const (
	allowHelp command.ID = "allow hints"
	accept    command.ID = "accept the friend's offer"
	decline   command.ID = "decline the friend's offer"
)

func (m *mode) Commands(list *command.List) {
	d, say, s := m.doc, m.doc.Say, m.doc.Timeline.Snapshot
	if s.Remote == nil {
		return
	}
	// They explain themselves, so that a key is never met with silence.
	offering := func(kind session.OfferKind, c command.Command) command.Command {
		c.Disabled, c.Explains, c.Single = !s.CanOffer(kind), true, true
		c.Run = func() { d.Await(d.Session.Offer(session.Offer{Kind: kind, From: s.Remote.Seat}), nil) }
		return c
	}
	rematch := offering(session.Rematch, command.Command{ID: command.Rematch, Label: say.T("Rematch, changing sides"), Short: say.T("Rematch"), Key: command.Control("R")})
	if !s.Linked() {
		rematch.Run = func() { d.RefuseFor(session.ErrNoLink) }
		list.Add(command.GameAgain, rematch)
		return
	}
	list.Add(command.GameAgain, rematch)
	list.Add(command.EditUndo, offering(session.TakeBack, command.Command{
		ID: command.Undo, Label: say.T("Ask to take back"), Short: say.T("Take back"), Key: command.Control("Z"),
	}))
	list.AddSubmenu(command.GameInPlay, say.T("This game"),
		offering(session.Draw, command.Command{ID: command.OfferDraw, Label: say.T("Offer a draw")}),
		offering(session.AllowHelp, command.Command{ID: allowHelp, Label: say.T("Ask to allow hints"), Short: say.T("Allow hints?")}))
	for _, id := range []command.ID{command.Pause, command.Names, command.Redo} {
		if c := list.Find(id); c != nil {
			c.Disabled = true
		}
	}
	if c := list.Find(command.Resign); c != nil && !s.InPlay {
		c.Disabled = true
	}
	reply := func(yes bool) func() { return func() { d.Await(d.Session.Reply(s.Offer, yes), nil) } }
	list.Add(command.NoMenu, command.Command{ID: accept, Label: say.T("Accept"), Run: reply(true)}, command.Command{ID: decline, Label: say.T("Decline"), Run: reply(false)})
}

// showButtons keeps those of an opening rule, and puts the offers in place of Pause and Undo.
func (m *mode) showButtons(screen *view.Screen) {
	t := m.doc.Timeline
	s, r := t.Snapshot, t.Snapshot.Remote
	switch {
	case r.Status == session.Waiting && r.Role == session.Host:
		screen.Choices, screen.Actions = [2][]command.ID{{command.ShowInvitation}}, view.Row(command.LeaveFriend)
	case r.Status == session.Waiting, r.Role == session.Watcher && t.Live() && !s.State.Result.Over():
		screen.Choices, screen.Actions = [2][]command.ID{}, view.Row(command.LeaveFriend)
	case r.Role == session.Watcher && t.Live():
		screen.Actions = view.Row(command.LeaveFriend)
	case m.asked():
		screen.Choices = [2][]command.ID{{accept, decline}}
		screen.Actions = view.Row(command.Say)
	case !t.Live():
		screen.Actions = view.Row(command.LastMove, command.Say).With(command.LastMove)
	case s.State.Result.Over():
		screen.Actions = view.Row(command.Say, command.Rematch, command.LeaveFriend).With(command.Rematch)
	default:
		m.showInPlay(screen)
	}
}

func (m *mode) showInPlay(screen *view.Screen) {
	t, help := m.doc.Timeline, allowHelp
	if !m.doc.HelpBarred() {
		help = command.Hint
	}
	if t.Task() != opening.Done {
		for i, row := range screen.Choices {
			screen.Choices[i] = slices.DeleteFunc(row, func(id command.ID) bool { return id == command.Pause })
		}
	} else {
		screen.Choices = [2][]command.ID{{command.OfferDraw, help}}
		if t.OffersPass() {
			screen.Choices[0] = append([]command.ID{command.Pass}, screen.Choices[0]...)
		}
	}
	screen.Actions = view.Row(command.Say, command.Undo, command.Resign)
}
