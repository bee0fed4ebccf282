package retry

import (
	"strconv"

	"gomoku/core/game"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
	"gomoku/replay/review"
)

func (m *mode) Show(s *view.Screen) {
	m.mark(&s.Board)
	s.Banner, s.Choices, s.Actions = m.message(), [2][]command.ID{}, view.Row(stop, showAnswer, next)
	s.Banner.Detail = view.Lines(s.Banner.Detail, m.doc.Say.RunningClockLine())
	if m.accepted() || m.revealed {
		s.Actions.Primary = next
	}
	s.Record.Review.Points, s.Record.Review.Buttons = m.list(), view.Buttons{}
}

func (m *mode) message() view.Message {
	say, words := m.doc.Say, m.doc.Say.Commentary()
	mistake, try, a := m.mistake(), i18n.Point(m.try), m.attempt
	switch {
	case m.search.Running():
		return view.Say(view.Info, say.T("Thinking about {point}…", try))
	case m.revealed:
		return view.Say(view.Info, say.T("The answer is {point}", i18n.Point(mistake.Better)), words.Outlook(&mistake.Judgement))
	case m.accepted():
		return view.Say(view.Good, say.T("Yes, {point} works!", try), m.replyLine(), words.Chances(a.BlackWin))
	case a != nil && a.Reason == game.ReasonMissedWin: // its wording would give the answer away
		return view.Say(view.Warning, say.T("Not {point}. Try another point", try), say.T("That lets the forced win slip."), m.replyLine())
	case a != nil:
		return view.Say(view.Warning, say.T("Not {point}. Try another point", try), words.Reason(&a.Judgement), m.replyLine())
	}
	goal := say.T("Find a better move for {side}.", say.SideName(mistake.Color))
	if mistake.Class == game.ClassMissedWin {
		goal = say.T("Find the forced win for {side}.", say.SideName(mistake.Color))
	}
	return view.Say(view.Info, say.T("Mistake {n} of {total}", strconv.Itoa(m.current+1), strconv.Itoa(len(m.mistakes))),
		say.T("The game went on with {move}.", say.ActionName(mistake.Action)), goal)
}

func (m *mode) replyLine() string {
	a := m.attempt
	if !a.HasReply {
		return ""
	}
	var purpose review.Purpose
	// A proof says more, and after a missed win the point's worth could give the answer away.
	if then := m.position; a.Reason == game.ReasonGaveGround && then.Play(m.try) == nil {
		purpose = review.PurposeOf(then, a.Reply)
	}
	return m.doc.Say.Commentary().Reply(a.Color.Other(), a.Reply, purpose)
}

func (m *mode) mark(board *view.Board) {
	mistake, a := m.mistake(), m.attempt
	board.Branches, board.Labels = nil, nil // they could give the answer away
	switch {
	case m.revealed && mistake.Reason == game.ReasonMissedWin:
		board.LayNumbered(m.position, mistake.Win.Line...)
	case m.revealed:
		board.LayNumbered(m.position, mistake.Better)
	case a != nil && a.HasReply:
		board.LayNumbered(m.position, m.try, a.Reply)
	case a != nil || m.search.Running():
		board.LayNumbered(m.position, m.try)
	}
	if a != nil && a.Reason != game.ReasonMissedWin {
		board.Alarm = a.Win.Stones
	}
	board.Ghost = m.position.ToMove
	board.MarkPlayed(mistake.Action)
}

// list keeps the reasons back, since they name the answers.
func (m *mode) list() (list []view.TurningPoint) {
	say := m.doc.Say
	for i := range m.mistakes {
		each, status := &m.mistakes[i], say.T("To try")
		if each.solved {
			status = say.T("Put right")
		} else if each.seen {
			status = say.T("Answer shown")
		}
		list = append(list, view.TurningPoint{Grade: view.Grade(each.Class), Title: say.VerdictOn(each.number, &each.Judgement), Detail: status, Current: i == m.current})
	}
	return list
}
