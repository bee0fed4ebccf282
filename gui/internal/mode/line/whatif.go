package line

import (
	"context"

	"gomoku/core"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/narrator"
	"gomoku/gui/internal/sound"
	"gomoku/gui/internal/view"
	"gomoku/replay/review/whatif"
)

// question is "what if the side to move had played try?".
type question struct {
	position core.Position
	try      core.Point
	// These are nil until it is answered.
	answer *whatif.Answer
	steps  *Steps
}

// Invitation tells the player that they may ask.
func Invitation(say *narrator.Narrator, side core.Color) string {
	return say.T("What if? Click a point to try it for {side}.", say.SideName(side))
}

// Ask answers what would have come of p in pos.
func Ask(d *document.Document, pos core.Position, p core.Point) {
	if m := newMode(d); m.ask(pos, p) {
		d.Enter(m)
	}
}

// askable returns the position that a click on the board asks about.
func (m *mode) askable() (pos core.Position, open bool) {
	q, steps := m.question, m.steps()
	switch {
	case q != nil && (steps == nil || steps.At == 0): // one try invites another
		return q.position, true
	case q == nil && m.kind == command.BetterMove:
		return m.before, true
	}
	if pos, open = steps.Story.Defence(steps.At); open {
		return pos, true
	}
	// Only an earlier move could have met a five. Under the warning, that is what a hint is for.
	return m.before, !m.doc.AwaitsAnswer
}

// ask reports whether p may be played.
func (m *mode) ask(pos core.Position, p core.Point) bool {
	d := m.doc
	if err := pos.Check(p); err != nil {
		d.RefuseFor(err)
		return false
	}
	q := &question{position: pos, try: p}
	m.question = q
	m.search.Start(func(ctx context.Context) func() {
		answer, _ := whatif.Ask(ctx, pos, p) // p is legal, and a cancelled result is dropped
		return func() { q.answer, q.steps = &answer, &Steps{Story: answer.Story, Own: pos.ToMove} }
	})
	if !d.AwaitsAnswer { // under the warning every defence loses, so the answer gives nothing away
		d.CountHint(d.Timeline.Snapshot)
	}
	d.Sound(sound.Stone)
	d.ClearNotice()
	return true
}

func (q *question) show(s *view.Screen, say *narrator.Narrator) {
	title := say.T("What if {side} plays {point}?", say.SideName(q.position.ToMove), i18n.Point(q.try))
	if q.answer == nil {
		s.Board.LayNumbered(q.position, q.try)
		s.Banner = view.Teach(view.Info, title, say.T("Thinking about {point}…", i18n.Point(q.try)))
		return
	}
	const holds = 0.4
	words, tone := say.Commentary(), view.Warning
	if q.answer.Chance >= holds {
		tone = view.Good
	}
	q.steps.Mark(&s.Board)
	s.Banner = q.steps.Message(say, tone, view.Lines(title, words.Outcome(q.answer)))
	if try := &q.answer.Try; q.steps.At == 0 && words.Deed(try) == "" { // the title has said as much
		s.Banner.Detail = view.Lines(words.Beat(&q.steps.Story[0])[1:]...)
	}
	s.Banner.Aside = view.Lines(s.Banner.Aside, words.Odds(q.answer))
}
