package gui

import (
	"context"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/sound"
	"gomoku/replay/review"
)

// lossWarning is the offer to take back a person's last move, which loses by force.
// The computer waits while the move is checked, and until the offer is answered.
type lossWarning struct {
	search errand
	move   *game.Judgement // nil unless it loses
	node   game.NodeID
	missed *core.QuickWin // nil unless the mover had one, and so no need to block
}

func (l *lossWarning) stop() {
	l.search.stop()
	*l = lossWarning{}
}

func (w *window) warned() bool { return w.coach.warning.move != nil && w.timeline.live() }

func (w *window) takeTurn(action core.Action) {
	if w.settings.Coach {
		w.session.ActAndWait(action)
	} else {
		w.session.Act(action)
	}
}

// releaseComputer ends its wait once the coach has nothing more to say, however that came about.
func (w *window) releaseComputer() {
	if s, warning := w.timeline.snapshot, &w.coach.warning; s.Waiting && warning.move == nil && !warning.search.running() {
		w.session.Proceed(s)
	}
}

// awaitsAnswer reports whether the game stands until the offer is answered, and if so says that.
func (w *window) awaitsAnswer() bool {
	if !w.warned() || !w.timeline.snapshot.Waiting {
		return false
	}
	w.refuse(panel.Message{Title: w.T("The computer is waiting"), Detail: w.T("Take your move back, or keep it.")})
	return true
}

// watchMove checks the action that s has just added.
func (w *window) watchMove(s *session.Snapshot) {
	warning, last := &w.coach.warning, s.Line[len(s.Line)-1]
	if s.Record.Players[last.Seat].IsComputer() && !last.Action.EndsGame() {
		return
	}
	if warning.stop(); !w.settings.Coach || !last.Action.IsMove() || s.Record.Study || w.timeline.unjudged() {
		return
	}
	before, err := s.Record.StateAt(s.Record.Parent(last.Node))
	if err != nil || before.Opening.Active() {
		return
	}
	warning.search.start(w.do, func(ctx context.Context) func() {
		move, loses, err := review.Check(ctx, before.Position, last.Action)
		var missed *core.QuickWin
		if alarm := before.Alarm(core.OpenThree); alarm != nil {
			missed = alarm.Win
		}
		return func() {
			if err == nil && loses {
				warning.move, warning.node, warning.missed = &move, last.Node, missed
				w.sound(sound.Refused)
			}
			w.draw()
		}
	})
}

func (w *window) lossWarningMessage() panel.Message {
	move := w.coach.warning.move
	reason := w.commentary().Reason(move)
	if w.coach.warning.missed != nil {
		reason = w.T("{side} could have won first.", w.sideName(move.Color))
	}
	return say(panel.Warning, w.T("Coach: {move} loses by force", w.actionName(move.Action)), reason)
}

func (l *lossWarning) mark(view *board.View) {
	if l.missed != nil {
		view.Ringed = l.missed.Stones
	} else {
		view.Alarm = append(view.Alarm, l.move.Win.Stones...)
	}
}

func (w *window) takeBackLoss() {
	s := w.timeline.snapshot
	w.session.PlayOn(s, s.Record.Parent(w.coach.warning.node))
}

func (w *window) keepLoss() {
	w.coach.warning.stop()
	w.coach.lesson = demonstration{}
	w.draw()
}
