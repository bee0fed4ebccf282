// Package line shows what is not in the record: a better move, a line told threat by threat, and the answer to "what if".
package line

import (
	"cmp"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
	"gomoku/replay/review/story"
)

const leave command.ID = "put the line away"

// Move is a judged move or choice of the record.
type Move struct {
	game.Judgement
	Node game.NodeID
	// Variant is the rule that it was judged by, since the record's may be unknown.
	Variant core.Variant
}

// PositionAt returns a node's position under the rule of a judgement.
func PositionAt(record *game.Record, node game.NodeID, variant core.Variant) core.Position {
	state, _ := record.StateAt(node) // the way has been judged
	state.Rules.Variant = variant
	return state.Position
}

type mode struct {
	document.Passive
	doc *document.Document
	at  game.NodeID // on screen meanwhile

	// These are zero if the mode began with a question.
	kind   command.ID // BetterMove or WinningLine
	move   Move
	before core.Position // the move
	shown  *Steps

	search   *task.Slot
	question *question // over what is shown
}

// AddCommands offers to demonstrate a move, which may be nil. Asked again, each command puts its demonstration away.
func AddCommands(d *document.Document, list *command.List, move *Move) {
	short := d.Say.T("Winning line")
	if move != nil && move.Win.Kind == 0 {
		short = d.Say.T("What follows")
	}
	list.Add(command.LearnMoments,
		command.Command{
			ID: command.BetterMove, Label: d.Say.T("Show the better move"), Short: d.Say.T("Better move"), Key: command.Plain("F3"),
			Disabled: move == nil || !move.Class.IsError() || move.Reason == game.ReasonWrongColour, Run: func() { toggle(d, command.BetterMove, *move) },
		},
		command.Command{
			ID: command.WinningLine, Label: d.Say.T("Show what follows"), Short: short, Key: command.Plain("F4"),
			Disabled: move == nil || len(move.Shown()) == 0, Run: func() { toggle(d, command.WinningLine, *move) },
		})
}

func newMode(d *document.Document) *mode {
	return &mode{doc: d, at: d.Timeline.Node(), search: d.Tasks.Slot()}
}

func toggle(d *document.Document, kind command.ID, move Move) {
	if shown, is := d.Top().(*mode); is && shown.kind == kind {
		d.Leave(shown)
		return
	}
	m, record := newMode(d), d.Timeline.Snapshot.Record
	m.kind, m.move, m.before = kind, move, PositionAt(record, record.Parent(move.Node), move.Variant)
	m.shown = &Steps{Own: move.Color}
	switch after := PositionAt(record, move.Node, move.Variant); {
	case kind == command.BetterMove:
		m.shown.Story = story.Tell(m.before, []core.Point{move.Better})
	case move.Reason == game.ReasonMissedWin:
		m.shown.Story = story.Tell(m.before, move.Shown())
	case move.Action.Kind == core.Offer:
		m.shown.Story = story.Tell(m.before, append([]core.Point{move.Action.Point}, move.Shown()...))
	default:
		m.shown.Story = story.Tell(after, move.Shown())
	}
	if len(m.shown.Story) > 0 { // a file may hold any line
		d.Enter(m)
	}
}

// steps returns what is on the board, or nil while the first question is being answered.
func (m *mode) steps() *Steps {
	if m.question != nil {
		return m.question.steps
	}
	return m.shown
}

func (m *mode) Handle(event view.Event) bool {
	switch event := event.(type) {
	case view.Chose:
		if pos, open := m.askable(); open {
			m.ask(pos, event.Point)
		} else {
			m.doc.Leave(m)
		}
	case view.Dismissed:
		m.goBack()
	default:
		return m.steps() != nil && m.steps().Handle(event)
	}
	return true
}

// goBack leaves an answer for the line in which it was asked, if any.
func (m *mode) goBack() {
	if m.question == nil || m.shown == nil {
		m.doc.Leave(m)
	}
	m.search.Stop()
	m.question = nil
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

func (m *mode) Close() { m.search.Stop() }

func (m *mode) Commands(list *command.List) {
	list.Add(command.NoMenu, command.Command{ID: leave, Label: m.doc.Say.T("Close"), Single: true, Run: m.goBack})
	if steps := m.steps(); steps != nil {
		steps.Commands(m.doc, list)
	}
}

func (m *mode) Show(s *view.Screen) {
	say := m.doc.Say
	s.Actions, s.Record.Review.Buttons.Primary = view.Row(leave, Back, Next).With(Next), m.kind
	if m.question != nil {
		m.question.show(s, say)
	} else {
		m.shown.Mark(&s.Board)
		s.Banner = m.message()
	}
	if m.kind == command.BetterMove && m.question == nil {
		s.Board.Ringed = append(s.Board.Ringed, m.move.PurposeStones...)
		s.Board.Alarm, s.Board.Verdict = nil, view.Verdict{Point: m.move.Better, Grade: view.Grade(game.ClassBest)}
	}
	if m.kind == command.BetterMove || m.move.Reason == game.ReasonMissedWin {
		s.Board.MarkPlayed(m.move.Action)
	} else if m.kind != "" && m.question == nil {
		s.Board.Judge(&m.move.Judgement)
	}
	s.Record.Review.Invitation = ""
	if pos, open := m.askable(); open {
		s.Board.Ghost, s.Record.Review.Invitation = pos.ToMove, Invitation(say, pos.ToMove)
		if s.Record.Page != view.ReviewPage {
			s.Banner.Aside = view.Lines(s.Banner.Aside, s.Record.Review.Invitation)
		}
	}
	s.Banner.Aside = view.Lines(s.Banner.Aside, say.RunningClockLine())
}

func (m *mode) message() view.Message {
	say, j := m.doc.Say, &m.move.Judgement
	played, words, winner := say.ActionName(j.Action), say.Commentary(), say.SideName(m.shown.Story[0].Attack.Color)
	switch {
	case m.kind == command.BetterMove:
		message := view.Teach(view.Info, say.T("{point} in place of {move}", i18n.Point(j.Better), played), cmp.Or(words.Better(j), words.Reason(j)))
		message.Aside = words.Outlook(j)
		return message
	case j.Reason == game.ReasonMissedWin:
		return m.shown.Message(say, view.Info, say.T("How {side} could have won", winner))
	case j.Win.Kind != 0:
		return m.shown.Message(say, view.Info, say.T("How {side} wins after {move}", winner, played))
	default:
		message := m.shown.Message(say, view.Info, say.T("How the game may go on"))
		if m.shown.At == m.shown.last() {
			message.Detail = view.Lines(message.Detail, words.Standing(j.BlackWin))
		}
		return message
	}
}
