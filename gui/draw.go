package gui

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2/theme"

	"gomoku/core"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
)

// draw brings every widget up to date. Each one repaints only what has changed.
func (w *window) draw() {
	s, t := &w.screen, &w.timeline
	threats := w.threats()
	s.board.SetView(w.boardView(threats))
	w.drawReplayBar()

	s.rule.Set(w.Rules(t.state.Rules))
	s.score.Set(w.scoreLine())
	for i, seat := range w.cardSeats() {
		s.cards[i].Set(w.card(seat))
	}
	height := s.banner.MinSize().Height
	s.banner.Set(w.message(threats))
	if s.banner.MinSize().Height != height {
		s.side.Refresh()
	}
	s.moves.Set(w.moveList(), t.at-1, w.look())
	w.drawActions()
	w.menus.update()
	if title := w.title(); title != w.frame.Title() {
		w.frame.SetTitle(title)
	}
}

// threats returns what the alarm announces: the shapes that the person to move must answer.
func (w *window) threats() []core.Threat {
	t := &w.timeline
	if w.settings.Alarm == settings.AlarmOff || !t.personToAct() {
		return nil
	}
	return slices.DeleteFunc(t.state.Threats(t.state.ToMove.Other()), func(threat core.Threat) bool {
		return threat.Kind == core.ClosedThree && w.settings.Alarm != settings.AlarmBeginner
	})
}

func (w *window) inCells() bool { return w.timeline.state.Rules == core.TicTacToe() }

func (w *window) look() board.Look {
	t := &w.timeline
	switch {
	case w.settings.Stones == settings.StonesCharacters:
		return board.Look{
			Style:     board.StyleCharacters,
			BlackMark: t.player(t.state.SeatOf(core.Black)).Mark,
			WhiteMark: t.player(t.state.SeatOf(core.White)).Mark,
		}
	case w.settings.Stones == settings.StonesCrosses || w.inCells():
		return board.Look{Style: board.StyleCrosses}
	default:
		return board.Look{Style: board.StyleStones}
	}
}

func (w *window) boardView(threats []core.Threat) board.View {
	t := &w.timeline
	view := board.View{
		Board: t.state.Board, InCells: w.inCells(), Look: w.look(),
		Cursor: w.entry.target(&t.state.Board), Pending: w.entry.pending,
	}
	if t.personToAct() {
		view.Ghost = t.state.ToMove
	}
	if last, ok := t.lastMove(); ok && last.Action.PutsStone() {
		view.Last = &last.Action.Point
		if t.state.Result.Ending == core.ByLine {
			view.Wins = t.state.WinningRuns(last.Action.Point)
		}
	}
	if w.settings.MoveNumbers {
		view.Numbers = map[core.Point]int{}
		for _, step := range t.shown() {
			if step.Action.PutsStone() {
				view.Numbers[step.Action.Point] = step.Number
			}
		}
	}
	for _, threat := range threats {
		view.Alarm = append(view.Alarm, threat.Stones...)
	}
	return view
}

func (w *window) drawReplayBar() {
	s, t := &w.screen, &w.timeline
	s.slider.Set(t.at, len(t.steps))
	setEnabled(s.slider, len(t.steps) > 0)
	s.counter.Set(fmt.Sprintf("%d / %d", t.state.Moves, t.snapshot.State.Moves))
	for button, action := range s.replayButtons {
		setEnabled(button, action.isEnabled())
	}
	icon := theme.MediaPlayIcon()
	if w.autoplay.running() {
		icon = theme.MediaPauseIcon()
	}
	if icon != s.play.Icon {
		s.play.SetIcon(icon)
	}
	if label := speedLabel(w.settings.ReplayStep); label != s.speed.Text {
		s.speed.SetText(label)
	}
}

func speedLabel(step settings.Millis) string {
	return strconv.FormatFloat(1/step.Duration().Seconds(), 'g', 2, 64) + "×"
}

func (w *window) moveList() []panel.Move {
	moves := make([]panel.Move, len(w.timeline.steps))
	for i, step := range w.timeline.steps {
		moves[i] = panel.Move{Text: w.Action(step.Action)}
		if step.Action.IsMove() {
			moves[i].Number, moves[i].Color = step.Number, step.Color
		}
	}
	return moves
}

// drawActions offers the few commands that suit the moment.
func (w *window) drawActions() {
	t, c, row := &w.timeline, &w.commands, w.screen.actions
	switch {
	case !t.live():
		row.set(c.playOn, c.playOn, c.last)
	case t.canPlayOn():
		row.set(c.playOn, c.playOn, c.newGame)
	case t.state.Result.Over():
		row.set(c.rematch, c.undo, c.rematch, c.newGame)
	default:
		row.set(nil, c.undo, c.resign, c.newGame)
	}
}
