package gui

import (
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
)

// coach is the state of the review, of a retry, of a hint and of the warning
// about a losing move. This file is where they meet the rest of the window.
type coach struct {
	run     reviewRun
	line    reviewedLine // as of the last draw
	lesson  demonstration
	retry   retrial
	hint    moveHint
	warning lossWarning

	purposes purposes
}

func (c *coach) close() {
	c.run.stop()
	c.retry.stop()
	c.hint.stop()
	c.warning.stop()
}

// dismiss puts away all that Esc does.
func (c *coach) dismiss() {
	if c.lesson.kind != noDemonstration {
		c.lesson = demonstration{}
		return
	}
	c.retry.stop()
	c.hint.stop()
	c.warning.stop()
}

func (w *window) commentary() i18n.Commentary {
	return i18n.Commentary{Words: w.Words, Rules: w.timeline.state.Rules, Side: w.sideName}
}

// takeAnnotation takes a snapshot in which only the review or the count of hints is new. The screen stays where it is.
func (w *window) takeAnnotation(s *session.Snapshot) {
	same := *s
	same.Cause, same.Err = w.timeline.snapshot.Cause, w.timeline.snapshot.Err
	w.timeline.snapshot = &same
	if w.coach.run.draft == s.Record.Review {
		w.coach.run.draft = nil
	}
	w.draw()
}

// coachFollows drops what a change of the game has outdated.
func (w *window) coachFollows(s, previous *session.Snapshot) {
	c := &w.coach
	switch s.Cause {
	case session.Paused, session.Reseated:
		return
	case session.Acted:
		w.watchMove(s)
	default:
		c.retry.stop()
		c.warning.stop()
	}
	c.hint.stop()
	c.lesson = demonstration{}
	if s.Game != previous.Game || s.Record.Rules != previous.Record.Rules {
		c.run.stop()
	}
	if w.screen.tab == reviewTab && (s.Cause == session.Started || s.Cause == session.PlayedOn) {
		w.screen.tab = movesTab
	}
	if w.screen.tab == analysisTab && (s.Cause == session.Started || s.Cause == session.Opened && !w.thinking.on) {
		w.screen.tab = movesTab
	}
}

// settleCoach begins each draw. Whatever belongs to one position ends when another is shown.
func (w *window) settleCoach() {
	c, node := &w.coach, w.timeline.node()
	c.line = w.reviewOnScreen()
	w.releaseComputer()
	if c.lesson.node != node {
		c.lesson = demonstration{}
	}
	if c.retry.active() && c.retry.task().node != node {
		c.retry.stop()
	}
}

// coachTakes reports whether a chosen point was meant for the coach.
func (w *window) coachTakes(p core.Point) bool {
	switch c := &w.coach; {
	case c.retry.active():
		w.tryAgainAt(p)
	case c.lesson.kind != noDemonstration: // the board shows another position than the game's
		c.lesson = demonstration{}
		w.draw()
	default:
		return w.awaitsAnswer()
	}
	return true
}

// coachMessage has no title if the coach has nothing to say.
// A search for a forced win goes first: each request to the coach ends it, so it is the later wish.
func (w *window) coachMessage() (message panel.Message) {
	switch c, j := &w.coach, w.explained(); {
	case w.thinking.hunt != nil:
	case c.retry.active():
		message = w.retryMessage()
	case c.lesson.kind != noDemonstration:
		message = w.demonstrationMessage()
	case w.warned():
		message = w.lossWarningMessage()
	case w.hinting():
		message = w.moveHintMessage()
	case j != nil:
		message = w.judgementMessage(j)
	}
	if w.timeline.snapshot.Ticking && !w.timeline.live() {
		message.Detail = lines(message.Detail, w.T("The clock is running."))
	}
	return message
}

func (w *window) markCoach(view *board.View) {
	switch c, j := &w.coach, w.explained(); {
	case w.thinking.hunt != nil:
	case c.retry.active():
		w.markRetry(view)
	case c.lesson.kind != noDemonstration:
		w.markDemonstration(view)
	case w.warned():
		c.warning.mark(view)
	case w.hinting():
		w.markMoveHint(view)
	case j != nil:
		markJudgement(view, j)
	}
}

// starred is the mark of a recommended move.
func starred(p core.Point) []board.Candidate {
	return []board.Candidate{{Point: p, Text: "★", Best: true}}
}

// coachChoices returns the coach's row of buttons under the banner, or nil.
func (w *window) coachChoices() []*command {
	t, c := &w.timeline, &w.commands.coach
	record := t.snapshot.Record
	opened := t.snapshot.Held && w.document.opened && (record.Info.Stated != game.NoOutcome || !t.forked()) // and no book of openings
	switch {
	case w.warned():
		return []*command{c.takeBack, c.showWhy, c.keepMove}
	case !opened && !t.snapshot.State.Result.Over(), record.Study, w.screen.tab != movesTab, w.coach.retry.active(), !c.review.isEnabled():
		return nil
	default:
		return []*command{c.review}
	}
}

// drawCoachActions reports whether it has filled the row of actions.
func (w *window) drawCoachActions() bool {
	t, c, row := &w.timeline, &w.commands, w.screen.actions
	switch {
	case w.coach.retry.active():
		w.drawRetryActions()
	case w.screen.tab != reviewTab || !t.browsing() || !c.coach.retry.isEnabled() || t.snapshot.Record.Study:
		return false
	case t.canPlayOn():
		row.set(c.coach.retry, c.coach.retry, c.playOn)
	default:
		row.set(c.coach.retry, c.coach.retry, c.newGame)
	}
	return true
}
