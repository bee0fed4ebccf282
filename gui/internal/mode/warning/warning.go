// Package warning offers to take back a person's last move if it loses by force.
// The computer waits while the move is checked, and until the offer is answered.
package warning

import (
	"context"

	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/mode/line"
	"gomoku/gui/internal/sound"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
	"gomoku/replay/review"
)

const (
	takeBack command.ID = "take the losing move back"
	showWhy  command.ID = "show why it loses"
	keepMove command.ID = "keep the losing move"
)

type mode struct {
	document.Passive
	doc      *document.Document
	underWay int // moves that the session has not answered yet
	search   *task.Slot
	loss     *loss
}

type loss struct {
	line.Move
	missed *core.QuickWin // nil unless the mover had one, and so no need to block
}

// Open makes the mode. A study has none.
func Open(d *document.Document) document.Mode {
	if d.Timeline.Studying() {
		return nil
	}
	return &mode{doc: d, search: d.Tasks.Slot()}
}

func (m *mode) warned() bool { return m.loss != nil && m.doc.Timeline.Live() }

func (m *mode) stop() {
	m.search.Stop()
	m.loss = nil
}

func (m *mode) Handle(event view.Event) bool {
	d := m.doc
	switch event := event.(type) {
	case view.Dismissed:
		m.stop()
	case view.Chose:
		return m.awaitsAnswer()
	case view.Acted:
		if d.Prefs.Coach && d.Timeline.PersonToAct() {
			m.underWay++
			d.Hold(session.Checking, true)
			d.Always(d.Session.Act(event.Action), func() { m.underWay-- })
			return true
		}
	}
	return false
}

// awaitsAnswer reports whether the game stands until the offer is answered, and if so says that.
func (m *mode) awaitsAnswer() bool {
	waits := m.warned() && !m.doc.Timeline.PersonToAct() && !m.doc.Timeline.State.Result.Over()
	if waits {
		m.doc.Refuse(m.doc.Say.T("The computer is waiting"), m.doc.Say.T("Take your move back, or keep it."))
	}
	return waits
}

func (m *mode) Follow(s, _ *session.Snapshot) {
	if s.Cause.KeepsPosition() {
		return
	}
	if m.stop(); s.Cause != session.Acted || !m.doc.Prefs.Coach || m.doc.Timeline.Unjudged() {
		return
	}
	last := s.Line[len(s.Line)-1]
	before, err := s.Record.StateAt(s.Record.Parent(last.Node))
	if err != nil || before.Opening.Active() || !last.Action.IsMove() || !m.doc.Timeline.IsHere(last.Seat) {
		return
	}
	m.search.Start(func(ctx context.Context) func() {
		judgement, loses, err := review.Check(ctx, before.Position, last.Action)
		found := &loss{Move: line.Move{Judgement: judgement, Node: last.Node, Variant: before.Rules.Variant}}
		if alarm := before.Alarm(core.OpenThree); alarm != nil {
			found.missed = alarm.Win
		}
		return func() {
			if err == nil && loses {
				m.loss = found
				m.doc.Sound(sound.Refused)
			}
		}
	})
}

// Settle lets the computer go on once the coach has nothing more to say, however that came about.
func (m *mode) Settle() {
	m.doc.AwaitsAnswer = m.loss != nil
	m.doc.Hold(session.Checking, m.underWay > 0 || m.search.Running() || m.loss != nil)
}

func (m *mode) Commands(list *command.List) {
	if !m.warned() {
		return
	}
	d, say, s := m.doc, m.doc.Say, m.doc.Timeline.Snapshot
	line.AddCommands(d, list, &m.loss.Move)
	list.Find(command.BetterMove).Disabled = true // in play, that is what a hint is for
	if hint := list.Find(command.Hint); hint != nil {
		give := hint.Run
		hint.Run = func() {
			if !m.awaitsAnswer() {
				m.stop()
				give()
			}
		}
	}
	list.Add(command.NoMenu,
		command.Command{ID: takeBack, Label: say.T("Take it back"), Run: func() { d.Await(d.Session.PlayOn(s, s.Record.Parent(m.loss.Node)), nil) }},
		command.Command{ID: showWhy, Label: say.T("Show why"), Run: func() { d.Host.Perform(command.WinningLine) }},
		command.Command{ID: keepMove, Label: say.T("Keep it"), Run: func() {
			m.stop()
			d.Leave(d.Top())
		}})
}

func (m *mode) Show(s *view.Screen) {
	if !m.warned() {
		return
	}
	if s.Choices = [2][]command.ID{{takeBack, showWhy, keepMove}}; m.doc.Top() != nil {
		return // the board and the banner are the later request's
	}
	say, move := m.doc.Say, &m.loss.Judgement
	reason := say.Commentary().Reason(move)
	if missed := m.loss.missed; missed != nil {
		reason, s.Board.Ringed = say.T("{side} could have won first.", say.SideName(move.Color)), missed.Stones
	} else {
		s.Board.RingFor(move)
	}
	s.Board.Judge(move)
	s.Banner = view.Teach(view.Warning, say.T("Coach: {move} loses by force", say.ActionName(move.Action)), reason)
}
