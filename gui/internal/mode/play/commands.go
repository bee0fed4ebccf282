package play

import (
	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/view"
)

const (
	unpause     command.ID = "continue"
	acceptOffer command.ID = "accept"
	decline     command.ID = "decline"
	cancelStart command.ID = "cancel the start"
)

func (m *mode) Commands(list *command.List) {
	d, t, say := m.doc, m.doc.Timeline, m.doc.Say
	s := t.Snapshot
	_, against := t.ComputerSeat()
	asking := func(request func() *session.Answer) func() { return func() { d.Await(request(), nil) } }
	list.AddSubmenu(command.GameInPlay, say.T("This game"),
		command.Command{
			ID: command.Pause, Label: say.T("Pause"), Key: command.Control("T"), Checked: s.Paused,
			Disabled: !s.Ticking && !s.Paused && (!t.Watching() || !s.Thinking), Run: func() { d.Session.Pause(!s.Paused) },
		},
		// It stays enabled on the computer's turn, so that the menu is not rebuilt at every move.
		command.Command{
			ID: command.OfferDraw, Label: say.T("Offer a draw"), Disabled: !t.Live() || t.State.Result.Over() || t.At == 0 || t.Watching(),
			Run: asking(func() *session.Answer { return d.Session.Offer(session.Offer{Kind: session.Draw, From: s.Turn}) }),
		},
		command.Command{ID: command.Resign, Label: say.T("Resign"), Disabled: s.State.Result.Over() || len(s.Line) == 0 || t.Watching(), Run: m.askToResign})
	list.Add(command.EditUndo, command.Command{
		Label: say.T("Undo a whole round"), Key: command.ControlShift("Z"), Disabled: against || t.Watching(), Helps: true, Run: asking(d.Session.UndoRound),
	})
	list.AddSubmenu(command.BoardReplay, say.T("Replay"), command.Command{
		ID: command.PlayOn, Label: say.T("Play on from here"), Key: command.Control("P"), Disabled: !t.CanPlayOn(), Helps: !t.Live(),
		Run: asking(func() *session.Answer { return d.Session.PlayOn(s, t.Node()) }),
	})
	list.Add(command.NoMenu,
		command.Command{ID: command.PlayOut, Label: say.T("Play it out"), Disabled: !s.CanPlayOut(), Run: asking(d.Session.PlayOut)},
		command.Command{ID: cancelStart, Label: say.T("Cancel"), Run: asking(d.Session.CancelStart)},
		command.Command{ID: unpause, Label: say.T("Continue"), Run: func() { d.Session.Pause(false) }},
		command.Command{ID: acceptOffer, Label: say.T("Accept the draw"), Run: asking(func() *session.Answer { return d.Session.Reply(s.Offer, true) })},
		command.Command{ID: decline, Label: say.T("Decline"), Run: asking(func() *session.Answer { return d.Session.Reply(s.Offer, false) })})
}

// askToResign gives up for the person, or for the one to move if there are two.
func (m *mode) askToResign() {
	d, say, seen := m.doc, m.doc.Say, m.doc.Timeline.Snapshot
	title := say.T("Does {name} resign?", say.ShortName(seen.Turn))
	if _, alone := d.Timeline.LoneSeat(); alone {
		title = say.T("Resign this game?")
	}
	d.Dialogs.Ask(view.Question{
		Title: title, Text: say.T("The win goes to {name}.", say.ShortName(seen.Turn.Other())),
		Answers: []view.Answer{{Label: say.T("Resign"), Run: func() {
			d.Await(d.Session.Act(core.Action{Kind: core.Resign, Seat: seen.Turn}), nil)
		}}},
	})
}

// choices adds the game's own buttons to those of an opening. A casual game has none.
func (m *mode) choices(rows [2][]command.ID) [2][]command.ID {
	switch t := m.doc.Timeline; {
	case t.NeedsRule():
		return [2][]command.ID{{command.ChooseRule}}
	case !t.Live() || t.State.Result.Over() || t.Snapshot.Idle:
	case t.Snapshot.Starting:
		return [2][]command.ID{{cancelStart}}
	case t.Snapshot.Offer != nil:
		return [2][]command.ID{{acceptOffer, decline}}
	case t.Watching(): // its few commands fit in the row of actions
	case t.Snapshot.Paused:
		return [2][]command.ID{{unpause, command.SetClocks}}
	case rows[0] == nil:
		if t.OffersPass() {
			rows[0] = append(rows[0], command.Pass)
		}
		if t.HasClock() {
			rows[0] = append(rows[0], command.Pause)
		}
		if rows[0] != nil || m.doc.HelpBarred() || m.suggestsDraw() {
			rows[0] = append(rows[0], command.OfferDraw)
		}
	case t.Snapshot.Ticking:
		last := min(len(rows[1]), 1)
		rows[last] = append(rows[last], command.Pause)
	}
	return rows
}

// actions offers the few commands that suit the game's present position.
func (m *mode) actions() view.Buttons {
	switch t := m.doc.Timeline; {
	case t.CanPlayOn():
		return view.Row(command.PlayOn, command.NewGame).With(command.PlayOn)
	case t.Snapshot.CanPlayOut():
		return view.Row(command.PlayOut, command.Rematch, command.NewGame).With(command.Rematch)
	case t.State.Result.Over():
		return view.Row(command.Undo, command.Rematch, command.NewGame).With(command.Rematch)
	case t.Watching() && t.Snapshot.Paused:
		return view.Row(unpause, command.NewGame).With(unpause)
	case t.Watching():
		return view.Row(command.Pause, command.NewGame)
	case m.doc.HelpBarred():
		return view.Row(command.Resign, command.NewGame)
	default:
		return view.Row(command.Undo, command.Hint, command.Resign, command.NewGame)
	}
}
