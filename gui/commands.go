package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gomoku/core"
	"gomoku/gui/internal/settings"
)

// command is one thing that the player can ask for. Menus, buttons and keys all feed from it.
type command struct {
	label    string
	short    string // for a button, if the label is too long
	shortcut fyne.KeyboardShortcut
	enabled  func() bool // nil means always
	checked  func() bool // nil means never
	run      func()
	// explains says that run is called even when the command is disabled, to say why.
	explains bool
	// judges says that it gives a verdict, so a record of unknown rule must get one first.
	judges bool
	// single says that the second half of a double click on its button must not run it again.
	single bool
}

func (c *command) isEnabled() bool { return c.enabled == nil || c.enabled() }
func (c *command) isChecked() bool { return c.checked != nil && c.checked() }

func (c *command) buttonLabel() string {
	if c.short != "" {
		return c.short
	}
	return c.label
}

// perform is the one guard: Fyne fires shortcuts on disabled items and under dialogs too.
func (w *window) perform(c *command) {
	switch {
	case len(w.dialogs) > 0 && c.shortcut != nil:
		w.shortcutInDialog(c.shortcut)
	case len(w.dialogs) == 0 && c.judges && w.timeline.unjudged() && c.isEnabled():
		w.askRule(func() {
			w.draw()
			w.perform(c)
		})
	case len(w.dialogs) == 0 && w.timeline.snapshot.Game > 0 && (c.explains || c.isEnabled()):
		c.run()
	}
}

// commands are those that more than a menu needs. The others are declared in their menu.
type commands struct {
	newGame, rematch, resign, players *command
	undo, playOn                      *command
	first, previous, next, last       *command
	allKeys                           *command
	autoplay, nextSpeed               *command

	pass, pause, unpause               *command
	offerDraw, acceptDraw, declineDraw *command
	cancelStart                        *command
	opening                            openingCommands
	variation                          variationCommands
	coach                              coachCommands
	study                              studyCommands
}

func control(key fyne.KeyName) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func controlShift(key fyne.KeyName) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

func plain(key fyne.KeyName) fyne.KeyboardShortcut { return &desktop.CustomShortcut{KeyName: key} }

var replaySteps = []settings.Millis{2000, 1000, 500, 250}

func (w *window) declareCommands() commands {
	t := &w.timeline
	canGoBack := func() bool { at, _ := w.stepped(); return at > 0 }
	canGoOn := func() bool { at, end := w.stepped(); return at < end }
	return commands{
		opening: w.declareOpeningCommands(), variation: w.declareVariationCommands(), coach: w.declareCoachCommands(),
		study:   w.declareStudyCommands(),
		allKeys: &command{label: w.T("All keys"), shortcut: control(fyne.KeyF1), run: w.showAllKeys},
		pass: &command{label: w.T("Pass"), single: true, run: func() { w.act(core.Action{Kind: core.Pass}) },
			enabled: func() bool { return t.personToAct() && t.state.CanPass() && !t.state.Opening.Active() }},
		pause: &command{label: w.T("Pause"), shortcut: control(fyne.KeyT), run: func() { w.session.Pause(!t.snapshot.Paused) },
			enabled: func() bool { return t.snapshot.Ticking || t.snapshot.Paused || t.watching() && t.snapshot.Thinking },
			checked: func() bool { return t.snapshot.Paused }},
		unpause: &command{label: w.T("Continue"), run: func() { w.session.Pause(false) }},
		// It stays enabled on the computer's turn, so that the menu is not rebuilt at every move.
		offerDraw: &command{label: w.T("Offer a draw"), run: w.offerDraw,
			enabled: func() bool { return t.live() && !t.state.Result.Over() && t.at > 0 && !t.watching() && !t.studying() }},
		acceptDraw:  &command{label: w.T("Accept the draw"), run: func() { w.session.Act(core.Action{Kind: core.AgreeDraw}) }},
		cancelStart: &command{label: w.T("Cancel"), run: func() { w.session.CancelStart() }},
		declineDraw: &command{label: w.T("Decline"), run: w.drawDeclined},

		newGame: &command{label: w.T("New game…"), short: w.T("New game"), shortcut: control(fyne.KeyN), run: w.showNewGame},
		rematch: &command{label: w.T("Rematch, changing sides"), short: w.T("Rematch"), shortcut: control(fyne.KeyR), run: w.rematch},
		resign: &command{label: w.T("Resign"), run: w.resign,
			enabled: func() bool {
				return !t.snapshot.State.Result.Over() && len(t.snapshot.Line) > 0 && !t.watching() && !t.studying()
			}},
		players: &command{label: w.T("Names and marks…"), run: w.showPlayers},

		undo: &command{label: w.T("Undo"), shortcut: &fyne.ShortcutUndo{}, run: w.session.Undo,
			enabled: func() bool { return t.snapshot.CanUndo }, explains: true},
		playOn: &command{label: w.T("Play on from here"), shortcut: control(fyne.KeyP), enabled: t.canPlayOn, run: w.playOn},

		first:    &command{label: w.T("First move"), shortcut: plain(fyne.KeyHome), enabled: canGoBack, run: func() { at, _ := w.stepped(); w.stepBy(-at) }},
		previous: &command{label: w.T("Previous move"), shortcut: plain(fyne.KeyPageUp), enabled: canGoBack, run: func() { w.stepBy(-1) }},
		next:     &command{label: w.T("Next move"), shortcut: plain(fyne.KeyPageDown), enabled: canGoOn, run: func() { w.stepBy(1) }},
		last:     &command{label: w.T("Last move"), shortcut: plain(fyne.KeyEnd), enabled: canGoOn, run: func() { at, end := w.stepped(); w.stepBy(end - at) }},
		autoplay: &command{label: w.T("Autoplay"), run: w.toggleAutoplay,
			enabled: func() bool { return len(t.steps) > 0 }, checked: w.autoplay.running},
		nextSpeed: &command{run: func() {
			w.change(func(s *settings.Settings) {
				s.ReplayStep = replaySteps[(slices.Index(replaySteps, s.ReplayStep)+1)%len(replaySteps)]
			})
		}},
	}
}

func (w *window) newGame() { w.session.NewGame(w.settings.Game.Setup()) }

// newGameWith changes what the next game is, and starts it.
func (w *window) newGameWith(edit func(*settings.Game)) {
	w.change(func(s *settings.Settings) { edit(&s.Game) })
	w.newGame()
}

func (w *window) rematch() {
	if w.document.successors {
		w.newGame()
		return
	}
	if computer, against := w.timeline.computerSeat(); against && !w.document.opened {
		side := w.timeline.snapshot.Record.First
		if computer == core.SeatB {
			side = side.Other()
		}
		w.change(func(s *settings.Settings) { s.Game.Side = settings.SideOf(side) })
	}
	w.session.Rematch()
}

// resign asks first. It gives up for the person, or for the one to move if there are two.
func (w *window) resign() {
	seen := w.timeline.snapshot
	seat, title := seen.State.Actor(), w.T("Resign this game?")
	if computer, against := w.timeline.computerSeat(); against {
		seat = computer.Other()
	} else {
		title = w.T("Does {name} resign?", shorten(w.playerName(seat)))
	}
	w.ask(question{
		title: title, content: paragraph(w.T("The win goes to {name}.", shorten(w.playerName(seat.Other())))),
		width: dialogWidth, accept: w.T("Resign"),
		onAccept: func() bool {
			if w.timeline.snapshot.Game == seen.Game {
				w.session.Act(core.Action{Kind: core.Resign, Seat: seat})
			}
			return true
		},
	})
}
