package learn

import (
	"cmp"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
	"gomoku/replay/puzzle"
)

func (m *mode) Show(s *view.Screen) {
	say, e := m.doc.Say, m.open.board()
	lesson, feedback := m.open.page()
	lesson.Card.Look, lesson.Trouble = say.Naming().Look(e.position.Rules), cmp.Or(lesson.Trouble, m.doc.Progress.Trouble(*say.Words))
	*s = view.Screen{
		Board: e.view(m.doc.Prefs.MarkForbidden), Setup: say.Setup(game.Setup{Rules: e.position.Rules}), Rule: say.HowToWin(e.position.Rules, m.side(core.Black)),
		Banner: feedback, Actions: m.open.actions(), Lesson: &lesson,
	}
	s.Board.Look = lesson.Card.Look
}

func (m *mode) hidesRatings() bool { return m.doc.Profiles.Current().HideRatings }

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
	title, detail := say.Verdict(e.move, *e.verdict, side, m.side)
	if len(e.told) > 0 {
		return m.telling(view.Warning, title)
	}
	if e.verdict.Ruling == puzzle.Right {
		return view.Say(view.Good, title, detail)
	}
	return view.Say(view.Warning, title, detail)
}

// telling words the present beat of a told line.
func (m *mode) telling(tone view.Tone, title string) view.Message {
	e := m.open.board()
	words := i18n.Commentary{Words: *m.doc.Say.Words, Rules: e.position.Rules, Side: m.side}
	return view.Say(tone, title, words.Beat(&e.told[e.at])...)
}
