package gui

import (
	"errors"
	"slices"

	"gomoku/core"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/panel"
)

// refuseAction says why the session refused something. A foul is also drawn.
func (w *window) refuseAction(err error) {
	w.refuse(panel.Message{Title: w.Refusal(err)})
	var foul *core.FoulError
	if errors.As(err, &foul) {
		w.notice.Detail, w.notice.foul = w.T("The red lines show why."), &foul.Foul
		w.draw()
	}
}

// playedFoul returns the foul that lost the game on screen.
func (t *timeline) playedFoul() (core.Foul, bool) {
	last, _ := t.lastMove()
	if t.state.Result.Ending != core.ByFoul {
		return core.Foul{}, false
	}
	return t.state.Foul(last.Action.Point, last.Color)
}

// forbiddenIn lists the points to cross out.
func (w *window) forbiddenIn(position *core.Position) []core.Point {
	if !w.settings.MarkForbidden || position.Result.Over() {
		return nil
	}
	// White needs to see Black's forbidden points too: they are how White wins at Renju.
	c := position.ToMove
	if !position.Rules.Restricts(c) {
		c = c.Other()
	}
	return position.Forbidden(c)
}

func (w *window) markFouls(view *board.View) {
	view.Forbidden = w.forbiddenIn(&w.timeline.state.Position)
	foul, shown := w.timeline.playedFoul()
	if w.notice.foul != nil {
		foul, shown = *w.notice.foul, true
	}
	if shown {
		drawFoul(view, foul)
	}
}

func drawFoul(view *board.View, foul core.Foul) {
	view.Forbidden = append(view.Forbidden, foul.Point)
	for _, line := range foul.Lines {
		from, to := line[0], line[len(line)-1]
		length := max(to.X-from.X, to.Y-from.Y)
		direction := core.Direction{X: (to.X - from.X) / length, Y: (to.Y - from.Y) / length}
		view.Lines = append(view.Lines, core.Run{From: from, Direction: direction, Length: length + 1})
	}
}

// voidRun returns a line of the last round that is long enough to win, and does not.
// It looks two moves back, or the computer's answer would wipe the message at once.
func (t *timeline) voidRun() (core.Run, bool) {
	for _, step := range slices.Backward(t.shown()[max(0, t.at-2):]) {
		if runs := t.state.VoidRuns(step.Action.Point); step.Action.PutsStone() && len(runs) > 0 {
			return runs[0], true
		}
	}
	return core.Run{}, false
}
