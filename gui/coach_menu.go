package gui

import "fyne.io/fyne/v2"

// coachCommands are those that have a button.
type coachCommands struct {
	hint                        *command
	takeBack, showWhy, keepMove *command
	review, cancel              *command
	better, winningLine         *command
	retry, answer, next, finish *command
	stopRetry                   *command
}

func (w *window) declareCoachCommands() coachCommands {
	t, c := &w.timeline, &w.coach
	stopRetry := func() {
		c.retry.stop()
		w.draw()
	}
	return coachCommands{
		hint: &command{label: w.T("Hint"), shortcut: plain(fyne.KeyF2), judges: true, run: w.askForHint, enabled: func() bool {
			return t.live() && !t.state.Result.Over() && !t.watching() && !t.snapshot.Record.Study && !c.retry.active()
		}},
		takeBack: &command{label: w.T("Take it back"), run: w.takeBackLoss},
		showWhy:  &command{label: w.T("Show why"), run: func() { w.demonstrate(showWinningLine) }},
		keepMove: &command{label: w.T("Keep it"), run: w.keepLoss},

		review: &command{label: w.T("Review this game"), shortcut: plain(fyne.KeyF5), judges: true, run: w.openReview,
			enabled: func() bool { return t.length() > 0 }},
		cancel: &command{label: w.T("Cancel the review"), run: w.cancelReview, enabled: c.run.running},
		better: &command{label: w.T("Show the better move"), short: w.T("Better move"), shortcut: plain(fyne.KeyF3),
			run: func() { w.demonstrate(showBetterMove) }, enabled: func() bool { return w.canDemonstrate(showBetterMove) }},
		winningLine: &command{label: w.T("Show the winning line"), short: w.T("Winning line"), shortcut: plain(fyne.KeyF4),
			run: func() { w.demonstrate(showWinningLine) }, enabled: func() bool { return w.canDemonstrate(showWinningLine) }},

		retry: &command{label: w.T("Retry my mistakes"), shortcut: plain(fyne.KeyF6), run: w.startRetry,
			enabled: func() bool { return c.line.whole }},
		answer:    &command{label: w.T("Show the answer"), run: w.revealAnswer, enabled: func() bool { return !c.retry.revealed }},
		next:      &command{label: w.T("Next"), single: true, run: w.nextMistake},
		finish:    &command{label: w.T("Finish"), run: w.nextMistake},
		stopRetry: &command{label: w.T("Stop"), run: stopRetry},
	}
}

func (w *window) coachMenu() *fyne.Menu {
	c := &w.commands.coach
	turn := func(label string, key fyne.KeyName, direction int) *command {
		return &command{label: label, shortcut: plain(key), run: func() { w.stepToTurningPoint(direction) },
			enabled: func() bool { return len(w.coach.line.points) > 0 }}
	}
	again := &command{label: w.T("Review again"), enabled: c.retry.enabled, judges: true, run: w.startReview}
	return menu(w.T("Coach"),
		w.items(c.hint, w.toggle(w.T("Warn me of a losing move"), &w.settings.Coach, nil), nil, c.review, again, c.cancel, nil,
			turn(w.T("Previous turning point"), fyne.KeyF7, -1), turn(w.T("Next turning point"), fyne.KeyF8, 1),
			c.better, c.winningLine, c.retry, nil,
			w.tabCommand(w.T("Show the moves"), movesTab, fyne.Key1), w.tabCommand(w.T("Show the review"), reviewTab, fyne.Key3)))
}
