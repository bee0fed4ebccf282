package gui

import (
	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/panel"
)

func (w *window) offerDraw() {
	if _, against := w.timeline.computerSeat(); against {
		w.session.Act(core.Action{Kind: core.AgreeDraw})
		return
	}
	w.drawOffered = true
	w.clearNotice()
	w.draw()
}

func (w *window) drawDeclined() {
	seat := w.timeline.snapshot.State.Actor().Other()
	title := w.T("{name} declines the draw", w.playerName(seat))
	if player := w.timeline.player(seat); player.IsComputer() && !player.External {
		title = w.T("The computer declines the draw")
	}
	w.drawOffered = false
	w.tell(panel.Info, title, w.T("The game goes on."))
	w.draw()
}

// followDrawOffer keeps an unanswered offer while the position stays, and says so when it lapses.
func (w *window) followDrawOffer(s, previous *session.Snapshot) {
	if !w.drawOffered || s.Cause == session.Paused {
		return
	}
	w.drawOffered = false
	if s.Game == previous.Game && !s.State.Result.Over() {
		w.tell(panel.Info, w.T("The draw offer is withdrawn"), w.T("The game went on before it was answered."))
	}
}
