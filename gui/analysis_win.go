package gui

import (
	"context"
	"strconv"

	"gomoku/ai/proof"
	"gomoku/core"
	"gomoku/gui/internal/analysis"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
)

// hunt is a search for a forced win, and then its answer. It lasts while its position is on screen.
type hunt struct {
	position core.Position
	attacker core.Color
	cancel   context.CancelFunc
	done     bool
	win      analysis.Win
}

func (a *thinking) endHunt() {
	if a.hunt != nil {
		a.hunt.cancel()
		a.hunt = nil
	}
}

func (a *thinking) hunts(attacker core.Color) bool {
	return a.hunt != nil && a.hunt.attacker == attacker
}

// toggleHunt looks for attacker's forced win. Asked again, it stops, or hides the answer.
func (w *window) toggleHunt(attacker core.Color) {
	a := &w.thinking
	again := a.hunts(attacker)
	a.endHunt()
	w.clearNotice()
	position, open := w.timeline.analysable()
	if !open {
		w.refuseAction(core.ErrGameOver)
		return
	}
	if !again {
		ctx, cancel := context.WithCancel(context.Background())
		h := &hunt{position: position, attacker: attacker, cancel: cancel}
		a.hunt, a.row = h, 0
		w.coach.hint.stop()
		w.countAnalysis(w.timeline.snapshot)
		go func() {
			win := analysis.FindWin(ctx, position, attacker, analysis.WinTime)
			w.do(func() {
				h.win, h.done = win, true
				w.draw()
			})
		}()
	}
	w.openAnalysis()
}

func (w *window) huntMessage() panel.Message {
	h := w.thinking.hunt
	side, premise := w.sideName(h.attacker), ""
	if h.attacker != h.position.ToMove {
		premise = w.T("That is, if it were {side}'s turn.", side)
	}
	switch {
	case !h.done:
		return say(panel.Info, w.T("Looking for a forced win for {side}…", side), w.T("Esc stops the search."))
	case h.win.Verdict == proof.Proven:
		first, count := i18n.Point(h.win.Line[0]), strconv.Itoa(h.win.Moves())
		how := w.T("{point} starts it: {n} moves, by threes and fours.", first, count)
		if h.win.Moves() == 1 {
			how = w.T("{point} wins at once.", first)
		} else if h.win.Kind == proof.VCF {
			how = w.T("{point} starts it: {n} moves, by fours alone.", first, count)
		}
		return say(panel.Good, w.T("{side} has a forced win", side), lines(premise, how))
	case h.win.Verdict == proof.Refuted:
		return say(panel.Info, w.T("{side} has no win by threes and fours", side), lines(premise, w.T("A slower win may still exist.")))
	default:
		return say(panel.Warning, w.T("No forced win was found for {side}", side), lines(premise, w.SearchStop(h.win.Cause)))
	}
}
