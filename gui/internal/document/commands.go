package document

import (
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/view"
)

// Commands adds those of the document and of its modes.
func (d *Document) Commands(list *command.List) {
	s := d.Timeline.Snapshot
	list.Add(command.EditUndo,
		command.Command{
			ID: command.Undo, Label: d.Say.T("Undo"), Key: command.Control("Z"), Disabled: !s.CanUndo, Explains: true, Helps: true,
			Run: func() { d.Await(d.Session.Undo(), nil) },
		},
		command.Command{
			ID: command.Redo, Label: d.Say.T("Redo"), Key: command.Control("Y"), Disabled: !s.CanRedo, Explains: true, Helps: true,
			Run: func() { d.Await(d.Session.Redo(), nil) },
		})
	d.addModeCommands(list)
}

// AddStepCommands offers the replay buttons for something in which the player stands at one of the places from 0 to end.
func (d *Document) AddStepCommands(list *command.List, at, end int) {
	step := func(id command.ID, label string, key command.KeyName, by int) command.Command {
		return command.Command{
			ID: id, Label: label, Key: command.Plain(key), Disabled: max(0, min(at+by, end)) == at, Run: func() { d.Handle(view.Stepped{By: by}) },
		}
	}
	list.AddSubmenu(command.BoardReplay, d.Say.T("Replay"),
		step(command.FirstMove, d.Say.T("First move"), command.Home, -at), step(command.PreviousMove, d.Say.T("Previous move"), command.PageUp, -1),
		step(command.NextMove, d.Say.T("Next move"), command.PageDown, 1), step(command.LastMove, d.Say.T("Last move"), command.End, end-at))
}
