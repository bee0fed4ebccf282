package retry

import (
	"cmp"
	"strconv"

	"gomoku/core/game"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/mode/line"
	"gomoku/gui/internal/view"
	"gomoku/replay/review/story"
)

func (m *mode) Show(s *view.Screen) {
	m.mark(&s.Board)
	s.Banner, s.Choices, s.Actions = m.message(), [2][]command.ID{}, view.Row(stop, showAnswer, next)
	s.Banner.Aside = view.Lines(s.Banner.Aside, m.doc.Say.RunningClockLine())
	if m.accepted() || m.revealed != nil {
		s.Actions.Primary = next
	}
	s.Record.Review.Points, s.Record.Review.Buttons = m.list(), view.Row(line.Back, line.Next)
}

func (m *mode) message() view.Message {
	say, words := m.doc.Say, m.doc.Say.Commentary()
	mistake, try, a := m.mistake(), i18n.Point(m.try), m.attempt
	switch {
	case m.search.Running():
		return view.Teach(view.Info, say.T("Thinking about {point}…", try))
	case m.revealed != nil:
		message := m.revealed.Message(say, view.Info, say.T("The answer is {point}", i18n.Point(mistake.Better)))
		message.Detail = cmp.Or(words.Better(&mistake.Judgement), message.Detail)
		return message
	case m.accepted() && mistake.Lost:
		return view.Teach(view.Good, say.T("Yes, {point} holds out longer", try), m.replyLine())
	case m.accepted():
		return view.Teach(view.Good, say.T("Yes, {point} works!", try), m.replyLine(), words.Standing(a.BlackWin))
	case a != nil && a.Reason == game.ReasonMissedWin: // its wording would give the answer away
		return view.Teach(view.Warning, say.T("Not {point}. Try another point", try), say.T("That lets the forced win slip."), m.replyLine())
	case a != nil:
		return view.Teach(view.Warning, say.T("Not {point}. Try another point", try), cmp.Or(words.Reason(&a.Judgement), m.replyLine()))
	}
	goal := say.T("Find a better move for {side}.", say.SideName(mistake.Color))
	if mistake.Reason == game.ReasonMissedWin {
		goal = say.T("Find the forced win for {side}.", say.SideName(mistake.Color))
	}
	return view.Teach(view.Info, say.T("Mistake {n} of {total}", strconv.Itoa(m.current+1), strconv.Itoa(len(m.mistakes))),
		say.T("The game went on with {move}.", say.ActionName(mistake.Action)), goal)
}

func (m *mode) replyLine() string {
	a, then := m.attempt, m.position
	if !a.HasReply || then.Play(m.try) != nil {
		return ""
	}
	reply, _ := story.Read(then, a.Reply) // the review's moves are legal
	return m.doc.Say.Commentary().Stone(&reply)
}

func (m *mode) mark(board *view.Board) {
	mistake, a := m.mistake(), m.attempt
	board.Branches, board.Labels = nil, nil // they could give the answer away
	switch {
	case m.revealed != nil:
		m.revealed.Mark(board)
	case a != nil && a.HasReply:
		board.LayNumbered(m.position, m.try, a.Reply)
	case a != nil || m.search.Running():
		board.LayNumbered(m.position, m.try)
	}
	if a != nil && a.Reason != game.ReasonMissedWin {
		board.RingFor(&a.Judgement)
	}
	if a != nil {
		board.Judge(&a.Judgement)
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
