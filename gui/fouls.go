package gui

import (
	"errors"
	"slices"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/panel"
)

// refuseAction says why the session refused something. A foul, or an offer's twin, is also drawn.
func (w *window) refuseAction(err error) {
	w.refuse(panel.Message{Title: w.Refusal(err)})
	if foul, ok := errors.AsType[*core.FoulError](err); ok {
		w.notice.Detail, w.notice.foul = w.foulHint(foul.Foul), &foul.Foul
	} else if twin, ok := errors.AsType[*opening.TwinError](err); ok {
		w.notice.Detail, w.notice.twin = w.T("The ringed offer is the same move in a mirror."), twin
	} else if errors.Is(err, core.ErrGameOver) && w.timeline.state.Result.Over() && !w.timeline.studying() {
		w.notice.Message = w.resultMessage() // a hasty click must not hide who won
		w.notice.Detail = w.T("Press Rematch or New game to play again.")
	}
	w.draw()
}

func (w *window) foulHint(foul core.Foul) string {
	if foul.Kind == core.DoubleFour {
		return w.T("It makes two fours: each point marked 5 would complete one.")
	}
	return w.T("The red lines show why.")
}

// passLine warns the person to move that passing too would end the game.
func (w *window) passLine() string {
	if t := &w.timeline; t.personToAct() && t.state.Passed && t.state.Rules.Variant == core.Renju {
		return w.T("If you pass too, the game is a draw.")
	}
	return ""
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
	state := &w.timeline.state
	view.Forbidden = w.forbiddenIn(&state.Position)
	if run, found := w.timeline.voidRun(); found && !state.Result.Over() {
		view.Void = []core.Run{run}
	}
	if twin := w.notice.twin; twin != nil {
		view.Forbidden, view.Alarm = append(view.Forbidden, twin.Point), append(view.Alarm, twin.Twin)
	}
	if w.notice.foul != nil {
		drawFoul(view, *w.notice.foul)
	} else if foul, played := w.timeline.playedFoul(); played {
		drawFoul(view, foul)
	}
}

// drawFoul draws a foul's shapes. Two fours in one line would merge, so their winning points are marked too.
func drawFoul(view *board.View, foul core.Foul) {
	view.Forbidden = append(view.Forbidden, foul.Point)
	for _, line := range foul.Lines {
		from, to := line[0], line[len(line)-1]
		length := max(to.X-from.X, to.Y-from.Y)
		direction := core.Direction{X: (to.X - from.X) / length, Y: (to.Y - from.Y) / length}
		view.Lines = append(view.Lines, core.Run{From: from, Direction: direction, Length: length + 1})
	}
	if foul.Kind != core.DoubleFour {
		return
	}
	pos := core.Position{Rules: core.Rules{Size: view.Board.Size(), Line: 5, Variant: core.Renju}, Board: view.Board}
	pos.Board.Set(foul.Point, core.Black)
	for _, four := range pos.Threats(core.Black) {
		if four.Kind == core.Four && slices.Contains(four.Stones, foul.Point) {
			view.Fives = append(view.Fives, four.Gains...)
		}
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
