// Package line lays a better move, or a winning line, on the board as numbered stones. It never enters the record.
package line

import (
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
	"gomoku/replay/review"
)

// Move is a judged move of the record.
type Move struct {
	game.Judgement
	Node game.NodeID
}

type mode struct {
	document.Passive
	doc  *document.Document
	kind command.ID // BetterMove or WinningLine
	move Move
	from core.Position
	// at is on screen meanwhile, and hidden counts the stones that the player has stepped back from the line's end.
	at      game.NodeID
	hidden  int
	purpose review.Purpose
}

// AddCommands offers to demonstrate a move, which may be nil. Asked again, each command puts its demonstration away.
func AddCommands(d *document.Document, list *command.List, move *Move) {
	list.Add(command.LearnMoments,
		command.Command{
			ID: command.BetterMove, Label: d.Say.T("Show the better move"), Short: d.Say.T("Better move"), Key: command.Plain("F3"),
			Disabled: move == nil || !move.Class.IsError(), Run: func() { toggle(d, command.BetterMove, *move) },
		},
		command.Command{
			ID: command.WinningLine, Label: d.Say.T("Show the winning line"), Short: d.Say.T("Winning line"), Key: command.Plain("F4"),
			Disabled: move == nil || len(move.Win.Line) == 0, Run: func() { toggle(d, command.WinningLine, *move) },
		})
}

func toggle(d *document.Document, kind command.ID, move Move) {
	if shown, is := d.Top().(*mode); is && shown.kind == kind {
		d.Leave(shown)
		return
	}
	record, node := d.Timeline.Snapshot.Record, move.Node
	if kind == command.BetterMove || move.Reason == game.ReasonMissedWin {
		node = record.Parent(node)
	}
	from, _ := record.StateAt(node) // the way has been judged
	m := &mode{doc: d, kind: kind, move: move, from: from.Position, at: d.Timeline.Node()}
	if kind == command.BetterMove {
		m.purpose = review.PurposeOf(m.from, move.Better)
	}
	d.Enter(m)
}

// stones returns the line. One that wins by a foul stops at the four, so that the forbidden point shows.
func (m *mode) stones() []core.Point {
	win := &m.move.Win
	switch last := len(win.Line) - 2; {
	case m.kind == command.BetterMove:
		return []core.Point{m.move.Better}
	case win.Foul != 0 && last > 0:
		return win.Line[:last]
	default:
		return win.Line
	}
}

func (m *mode) steps() int { return len(m.stones()) - 1 }

func (m *mode) Handle(event view.Event) bool {
	switch event := event.(type) {
	case view.Chose, view.Dismissed: // the board shows another position than the game's
		m.doc.Leave(m)
		return true
	case view.Stepped:
		m.hidden = max(0, min(m.steps(), m.hidden-event.By))
		return m.steps() > 0
	default:
		return false
	}
}

func (m *mode) Follow(s, _ *session.Snapshot) {
	if !s.Cause.KeepsPosition() {
		m.doc.Leave(m)
	}
}

func (m *mode) Settle() {
	if m.doc.Timeline.Node() != m.at {
		m.doc.Leave(m)
	}
}

func (m *mode) Commands(list *command.List) {
	if m.steps() > 0 {
		m.doc.AddStepCommands(list, m.steps()-m.hidden, m.steps())
	}
}

func (m *mode) Show(s *view.Screen) {
	stones := m.stones()
	s.Board.LayNumbered(m.from, stones[:len(stones)-m.hidden]...)
	if win := &m.move.Win; m.kind == command.BetterMove {
		s.Board.MarkPlayed(m.move.Action)
	} else if len(stones) < len(win.Line) && m.hidden == 0 {
		s.Board.Forbidden = []core.Point{win.Block}
	}
	s.Banner, s.Record.Review.Buttons.Primary = m.message(), m.kind
	s.Banner.Detail = view.Lines(s.Banner.Detail, m.doc.Say.RunningClockLine())
}

func (m *mode) message() view.Message {
	say, j := m.doc.Say, &m.move.Judgement
	played, words := say.ActionName(j.Action), say.Commentary()
	if m.kind == command.BetterMove {
		return view.Say(view.Info, say.T("{point} in place of {move}", i18n.Point(j.Better), played), words.Better(j, m.purpose), words.Outlook(j))
	}
	title, how := say.T("The winning line after {move}", played), ""
	if j.Reason == game.ReasonMissedWin {
		title = say.T("The winning line in place of {move}", played)
	}
	if m.steps() > 0 {
		how = say.T("The ← and → buttons step through it.")
	}
	return view.Say(view.Info, title, words.LineEnd(&j.Win, m.from.ToMove), how)
}
