package gui

import (
	"context"

	"gomoku/gui/internal/board"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/replay/review"
)

// moveHint is the advice for the game's present position.
type moveHint struct {
	search   errand
	advice   *review.Hint // nil until the search has ended
	showMove bool         // the second step
}

func (h *moveHint) asked() bool { return h.search.running() || h.advice != nil }

func (h *moveHint) stop() {
	h.search.stop()
	*h = moveHint{}
}

func (w *window) hinting() bool { return w.coach.hint.asked() && w.timeline.live() }

func (w *window) askForHint() {
	t, h := &w.timeline, &w.coach.hint
	switch {
	case w.awaitsAnswer():
		return
	case !t.personToAct():
		w.refuse(panel.Message{Title: w.T("It is the computer's turn")})
		return
	case t.state.Opening.Active():
		w.refuse(panel.Message{Title: w.T("Hints begin after the opening"), Detail: w.T("Until then, a balanced position may be the aim.")})
		return
	case h.asked():
		h.showMove = true
	default:
		pos := t.state.Position
		h.search.start(w.do, func(ctx context.Context) func() {
			advice, err := review.Suggest(ctx, pos)
			return func() { w.giveHint(&advice, err) }
		})
	}
	w.thinking.endHunt()
	w.clearNotice()
	w.keepLoss()
}

func (w *window) giveHint(advice *review.Hint, err error) {
	if err != nil {
		w.coach.hint.stop()
		w.refuse(panel.Message{Title: w.T("There is no move to suggest")})
		return
	}
	w.coach.hint.advice = advice
	w.session.CountHint(w.timeline.snapshot)
	w.draw()
}

func (w *window) moveHintMessage() panel.Message {
	h := &w.coach.hint
	if h.advice == nil {
		return say(panel.Info, w.T("Looking for a hint…"), "")
	}
	clue := w.commentary().Clue(h.advice, w.timeline.state.ToMove)
	if h.showMove {
		return say(panel.Info, w.T("Hint: play {point}", i18n.Point(h.advice.Move)), clue)
	}
	return say(panel.Info, w.T("Hint"), lines(clue, w.T("Press Hint again to see the move.")))
}

func (w *window) markMoveHint(view *board.View) {
	h := &w.coach.hint
	if h.advice == nil {
		return
	}
	if view.Ringed = h.advice.Stones; h.showMove {
		view.Candidates = starred(h.advice.Move)
	}
}
