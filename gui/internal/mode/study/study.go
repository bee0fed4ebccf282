// Package study is the mode of the study board, where either side may be played from any move.
// In a game it only offers the edits, each of which first opens a study.
package study

import (
	"strconv"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/sound"
	"gomoku/gui/internal/view"
)

const (
	leave   command.ID = "leave the study"
	promote command.ID = "promote"
	cut     command.ID = "delete the move"
)

type mode struct {
	document.Passive
	doc *document.Document
}

// Open makes the mode.
func Open(d *document.Document) document.Mode { return &mode{doc: d} }

func (m *mode) Handle(event view.Event) bool {
	d := m.doc
	acted, is := event.(view.Acted)
	if !is || !d.Timeline.Studying() {
		return false
	}
	d.Edit(func(record *game.Record, at game.NodeID) (game.NodeID, error) { return record.Branch(at, acted.Action) }, func() {
		if acted.Action.PutsStone() {
			d.Sound(sound.Stone)
		}
	})
	return true
}

func (m *mode) Commands(list *command.List) {
	d, t, say := m.doc, m.doc.Timeline, m.doc.Say
	list.Add(command.StudyBoard, command.Command{
		ID: command.ToggleStudy, Label: say.T("Study board"), Key: command.Control("D"),
		Checked: t.Studying(), Disabled: t.Studying() && d.Parent == nil, Run: m.toggle,
	})
	list.Add(command.NoMenu, command.Command{ID: leave, Label: say.T("Back to the game"), Short: say.T("Leave"), Run: m.toggle})
	list.AddSubmenu(command.StudyBranch, say.T("Branch"),
		command.Command{
			ID: promote, Label: say.T("Make this the main line"), Short: say.T("Promote"), Key: command.ControlShift("M"),
			Disabled: !t.Studying() || t.AtHome(), Run: m.promote,
		},
		command.Command{
			ID: cut, Label: say.T("Delete this move and all after it"), Short: say.T("Delete"), Key: command.Plain(command.Delete),
			Disabled: !t.Studying() || t.At == 0, Run: m.cut,
		})
	turn := func(label string, by core.Symmetry, key command.Key) command.Command {
		return command.Command{Label: label, Key: key, Run: func() {
			d.Study().Edit(func(record *game.Record, at game.NodeID) (game.NodeID, error) {
				record.Turn(by)
				return at, nil
			}, nil)
		}}
	}
	list.AddSubmenu(command.StudyTurn, say.T("Rotate and mirror"),
		turn(say.T("Rotate right"), core.RotateRight, command.Control("]")),
		turn(say.T("Rotate left"), core.RotateLeft, command.Control("[")),
		turn(say.T("Mirror left and right"), core.MirrorLeftRight, command.ControlShift(command.Right)),
		turn(say.T("Mirror top and bottom"), core.MirrorTopBottom, command.ControlShift(command.Up)))
	if t.Studying() { // a study has no game to go on with, so it asks who is to play
		list.AddSubmenu(command.BoardReplay, say.T("Replay"), command.Command{
			ID: command.PlayOn, Label: say.T("Play on from here"), Key: command.Control("P"), Disabled: !t.CanPlayOn(),
			Run: func() { d.Host.Perform(command.HandOver) },
		})
	}
}

func (m *mode) toggle() {
	if d := m.doc; d.Timeline.Studying() {
		d.Host.LeaveStudy(d)
	} else {
		d.Study()
	}
}

func (m *mode) promote() {
	d := m.doc
	end := d.Timeline.End()
	d.Edit(func(record *game.Record, at game.NodeID) (game.NodeID, error) {
		record.MakeMain(end)
		return at, nil
	}, func() {
		d.Tell(view.Good, d.Say.T("This is now the main line"), d.Say.T("The old one is now a variation."))
	})
}

func (m *mode) cut() {
	d, t := m.doc, m.doc.Timeline
	before, name := t.Snapshot.Record.Count(), d.Say.ActionName(t.Steps[t.At-1].Action)
	d.Edit(func(record *game.Record, at game.NodeID) (game.NodeID, error) { return record.Cut(at), nil }, func() {
		title := d.Say.T("Deleted {move}", name)
		if after := before - t.Snapshot.Record.Count() - 1; after > 0 {
			title = d.Say.T("Deleted {move} and {n} more", name, strconv.Itoa(after))
		}
		d.Tell(view.Info, title, d.Say.T("Undo takes that back."))
	})
}

func (m *mode) Show(s *view.Screen) {
	t := m.doc.Timeline
	if !t.Studying() {
		return
	}
	s.Banner, s.Actions = m.message(), view.Row(command.Undo, command.HandOver, command.NewGame)
	if m.doc.Parent != nil {
		s.Actions = view.Row(command.Undo, command.HandOver, leave)
	}
	if s.Choices[0] != nil { // the opening's
		return
	}
	if s.Choices[0] = []command.ID{command.Comment, promote, cut}; t.At == 0 {
		s.Choices[0] = []command.ID{command.Comment, command.SetUp}
	}
	if t.NeedsRule() {
		s.Choices[1] = []command.ID{command.ChooseRule}
	}
}

func (m *mode) message() view.Message {
	t, say := m.doc.Timeline, m.doc.Say
	name := say.T("Study board")
	if t.InVariation() {
		name = say.T("Variation")
	}
	switch result := t.State.Result; {
	case result.Over():
		title := say.T("A draw")
		if result.Winner != core.Empty {
			title = say.T("{name} wins", say.SideName(result.Winner))
		}
		return view.Say(view.Good, i18n.Join(name, title), say.ResultMessage().Detail)
	case t.Task() != opening.Done:
		return say.OpeningMessage()
	}
	detail := say.T("Play for either side, from any move.")
	if alarm := m.doc.Alarm(); alarm != nil {
		detail, _ = say.Alarm(alarm, &t.State.Position, say.SideName)
	}
	return view.Say(view.Info, i18n.Join(name, say.T("{name} to move", say.SideName(t.State.ToMove))), detail, say.UnjudgedLine(), m.doc.UnsavedLine())
}
