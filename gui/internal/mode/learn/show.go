package learn

import (
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
	"gomoku/replay/puzzle"
)

func (m *mode) Show(s *view.Screen) {
	say, e := m.doc.Say, m.open.board()
	lesson, feedback := m.open.page()
	lesson.Card.Look, lesson.Trouble = say.Naming().Look(e.position.Rules), m.doc.Progress.Trouble(*say.Words)
	if !m.inCourse() {
		for _, filter := range m.ruleFilters() {
			lesson.Filter = append(lesson.Filter, filter.ID)
		}
	}
	*s = view.Screen{
		Board: e.view(), Setup: say.Setup(game.Setup{Rules: e.position.Rules}), Rule: say.HowToWin(e.position.Rules, m.side(core.Black)),
		Banner: feedback, Actions: m.actions().With(m.mainCommand()), Lesson: &lesson,
	}
	s.Board.Look = lesson.Card.Look
	if position, _ := e.shown(); m.doc.Prefs.MarkForbidden {
		s.Board.MarkForbidden(&position)
	}
}

// side calls a colour by what the exercise's board shows for it.
func (m *mode) side(c core.Color) string {
	return m.doc.Say.Naming().Sides(m.open.board().position.Rules)(c)
}

// moveFeedback is about the latest move of an exercise that is not over.
func (m *mode) moveFeedback(e *exercise) view.Message {
	say, side := m.doc.Say, e.position.ToMove
	switch {
	case e.stage == stageJudging:
		return view.Say(view.Plain, say.T("Checking {point}…", i18n.Point(e.move)))
	case e.verdict == nil && e.hint.Move != nil:
		return view.Say(view.Plain, say.T("Play {point}", i18n.Point(*e.hint.Move)), say.T("It is marked with a star."))
	case e.verdict == nil:
		return view.Say(view.Plain, say.T("{name} to move", m.side(side)), say.T("Click a point, or type it and press Enter."))
	}
	title, detail := say.Verdict(e.move, *e.verdict, m.side(side.Other()))
	if e.verdict.Ruling == puzzle.Right {
		return view.Say(view.Good, title, detail)
	}
	return view.Say(view.Warning, title, detail)
}
