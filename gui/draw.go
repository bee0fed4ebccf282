package gui

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2/theme"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/settings"
)

// draw brings every widget up to date. Each one repaints only what has changed.
func (w *window) draw() {
	if w.wordedForCrosses != w.showsCrosses() {
		w.build()
		return
	}
	s, t := &w.screen, &w.timeline
	w.settleCoach()
	w.followAnalysis()
	alarm := w.alarm()
	s.board.SetView(w.boardView(alarm))
	w.drawReplayBar()

	s.setup.Set(w.setupLine(t.snapshot.Record.Setup))
	s.rule.Set(w.HowToWin(t.snapshot.Record.Rules, w.colorName(core.Black)))
	opening, named := w.openingName()
	s.heading.Set(opening)
	w.setVisible(s.heading, named)
	w.drawTabs()
	s.score.Set(w.scoreLine())
	for i, seat := range w.cardSeats() {
		s.cards[i].Set(w.withAccuracy(w.card(seat), seat))
	}
	s.banner.Reserve(s.tab == reviewTab || w.coach.line.whole)
	s.banner.Set(w.message(alarm))
	for i, row := range w.choices() {
		s.choices[i].set(nil, row...)
	}
	if s.top.MinSize().Height != s.top.Size().Height {
		s.side.Refresh()
	}
	w.drawComment()
	w.drawAnalysis()
	s.moves.Set(w.moveList(), t.at-1, w.look())
	w.drawReviewPage()
	w.drawActions()
	w.drawLearning()
	w.menus.update()
	w.runClocks()
	if title := w.title(); title != w.frame.Title() {
		w.frame.SetTitle(title)
	}
}

func (w *window) setupLine(setup game.Setup) string {
	line := w.Setup(setup)
	if setup.Clock.Start() > 0 {
		line = i18n.Join(line, w.Clock(setup.Clock))
	}
	return line
}

// alarm returns what the person to move must see to first, or nil.
func (w *window) alarm() *core.Alarm {
	t := &w.timeline
	if w.settings.Alarm == settings.AlarmOff || !t.personToAct() || t.state.Opening.Active() || t.stated() != game.NoOutcome {
		return nil
	}
	if t.unjudged() {
		return nil // the advice might be against the record's own rule
	}
	if w.settings.Alarm == settings.AlarmBeginner {
		return t.state.Alarm(core.ClosedThree)
	}
	return t.state.Alarm(core.OpenThree)
}

func (w *window) inCells() bool { return w.timeline.state.Rules == core.TicTacToe() }

func (w *window) look() board.Look {
	look := w.stoneLook()
	look.HighContrast = w.settings.HighContrast
	return look
}

func (w *window) stoneLook() board.Look {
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

func (w *window) boardView(alarm *core.Alarm) board.View {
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
	}
	view.Lines = t.winningRuns()
	w.markOpening(&view)
	w.markFouls(&view)
	w.markVariations(&view)
	if w.settings.MoveNumbers {
		view.Numbers = map[core.Point]int{}
		for _, step := range t.shown() {
			if step.Action.PutsStone() {
				view.Numbers[step.Action.Point] = step.Number
			}
		}
	}
	w.markAnalysis(&view)
	markAlarm(&view, alarm)
	w.markCoach(&view)
	return view
}

func markAlarm(view *board.View, alarm *core.Alarm) {
	if alarm == nil {
		return
	}
	if alarm.Win != nil {
		view.Ringed = alarm.Win.Stones
	}
	for _, threat := range alarm.Threats {
		view.Alarm = append(view.Alarm, threat.Stones...)
	}
}

func (w *window) drawReplayBar() {
	s, t := &w.screen, &w.timeline
	s.slider.Set(t.at, len(t.steps))
	setEnabled(s.slider, len(t.steps) > 0)
	s.counter.Set(fmt.Sprintf("%d / %d", t.state.Moves, t.length()))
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

// choices returns the rows of buttons under the banner, which a casual game does not have.
func (w *window) choices() [2][]*command {
	t, c := &w.timeline, &w.commands
	if row := w.coachChoices(); row != nil {
		return [2][]*command{row}
	}
	rows := w.openingChoices()
	switch {
	case t.studying():
		return w.studyChoices()
	case t.needsRule():
		return [2][]*command{w.ruleChoice()}
	case !t.live() || t.state.Result.Over() || t.snapshot.Held:
	case t.snapshot.Starting:
		return [2][]*command{{c.cancelStart}}
	case w.drawOffered:
		return [2][]*command{{c.acceptDraw, c.declineDraw}}
	case t.watching(): // its few commands fit in the row of actions
	case t.snapshot.Paused:
		return [2][]*command{{c.unpause}}
	case rows[0] == nil:
		if t.state.Rules.Variant == core.Renju && !t.state.Opening.Active() {
			rows[0] = append(rows[0], c.pass)
		}
		if t.hasClock() {
			rows[0] = append(rows[0], c.pause)
		}
		if rows[0] != nil {
			rows[0] = append(rows[0], c.offerDraw)
		}
	case t.snapshot.Ticking:
		last := min(len(rows[1]), 1)
		rows[last] = append(slices.Clip(rows[last]), c.pause)
	}
	return rows
}

// drawActions offers the few commands that suit the moment.
func (w *window) drawActions() {
	t, c, row := &w.timeline, &w.commands, w.screen.actions
	switch {
	case w.drawCoachActions():
	case t.studying():
		row.set(nil, w.studyActions()...)
	case !t.live() && !t.atHome():
		row.set(c.playOn, c.playOn, c.variation.mainLine)
	case !t.live():
		row.set(c.playOn, c.playOn, c.last)
	case t.canPlayOn():
		row.set(c.playOn, c.playOn, c.newGame)
	case t.state.Result.Over():
		row.set(c.rematch, c.undo, c.rematch, c.newGame)
	case t.watching() && t.snapshot.Paused:
		row.set(c.unpause, c.unpause, c.newGame)
	case t.watching():
		row.set(nil, c.pause, c.newGame)
	default:
		row.set(nil, c.undo, c.coach.hint, c.resign, c.newGame)
	}
}
