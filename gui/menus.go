package gui

import (
	"runtime"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/settings"
)

// choice is a command that sets one setting to one value, and then calls the functions in then.
func choice[T comparable](w *window, label string, setting *T, value T, then ...func()) *command {
	return &command{label: label, checked: func() bool { return *setting == value }, run: func() {
		w.change(func(*settings.Settings) { *setting = value })
		for _, f := range then {
			f()
		}
	}}
}

func (w *window) toggle(label string, setting *bool, shortcut fyne.KeyboardShortcut) *command {
	return &command{label: label, shortcut: shortcut, checked: func() bool { return *setting }, run: func() {
		w.change(func(*settings.Settings) { *setting = !*setting })
	}}
}

func (w *window) quitItems() []*fyne.MenuItem {
	quit := w.items(nil, &command{label: w.T("Quit"), shortcut: control(fyne.KeyQ), run: w.askToQuit})
	quit[len(quit)-1].IsQuit = true // or Fyne adds its own, which does not ask
	return quit
}

func (w *window) gameMenu() *fyne.Menu {
	c := &w.commands
	return menu(w.T("Game"),
		w.items(c.newGame, &command{label: w.T("Start again"), shortcut: controlShift(fyne.KeyN), run: w.newGame}, c.rematch),
		w.submenu(w.T("This game"), c.pass, c.pause, c.offerDraw, c.resign),
		w.items(nil, &command{label: w.T("Open…"), shortcut: control(fyne.KeyO), run: w.askToOpen}),
		w.recentMenu(),
		w.items(
			&command{label: w.T("Library…"), shortcut: controlShift(fyne.KeyO), run: w.showLibrary},
			&command{label: w.T("Save"), shortcut: control(fyne.KeyS), run: w.save},
			&command{label: w.T("Save as…"), shortcut: controlShift(fyne.KeyS), run: w.saveAs},
			&command{label: w.T("Export…"), shortcut: control(fyne.KeyE), run: w.exportShown}),
		w.quitItems())
}

func (w *window) editMenu() *fyne.Menu {
	twoPeople := func() bool { _, against := w.timeline.computerSeat(); return !against && !w.timeline.watching() }
	return menu(w.T("Edit"), w.items(
		w.commands.undo,
		&command{label: w.T("Undo a whole round"), shortcut: controlShift(fyne.KeyZ), enabled: twoPeople, run: w.session.UndoRound},
		&command{label: w.T("Redo"), shortcut: &fyne.ShortcutRedo{}, run: w.session.Redo,
			enabled: func() bool { return w.timeline.snapshot.CanRedo }, explains: true},
		nil,
		&command{label: w.T("Copy the moves"), shortcut: &fyne.ShortcutCopy{}, run: w.copyMoves,
			enabled: func() bool { return len(w.timeline.steps) > 0 }},
		&command{label: w.T("Paste a game"), shortcut: &fyne.ShortcutPaste{}, run: w.paste},
		nil,
		w.toggle(w.T("Confirm moves with a second click"), &w.settings.ConfirmMoves, nil),
		w.toggle(w.T("Ask before quitting a game"), &w.settings.AskBeforeQuit, nil)))
}

func (w *window) modeMenu() *fyne.Menu {
	next := &w.settings.Game
	// Ticks describe the game on screen, which may have come from a file.
	t := &w.timeline
	personStartedAs := func() core.Color {
		computer, against := t.computerSeat()
		switch {
		case !against:
			return core.Empty
		case computer == core.SeatA:
			return t.snapshot.Record.First.Other()
		default:
			return t.snapshot.Record.First
		}
	}
	two := &command{
		label:   w.T("Two players"),
		checked: func() bool { return personStartedAs() == core.Empty && !t.watching() },
		run:     func() { w.newGameWith(func(g *settings.Game) { g.TwoPlayers, g.Watching = true, false }) },
	}
	first := func(label string, side settings.Side) *command {
		c := choice(w, label, &next.First, side, w.newGame)
		c.checked = func() bool { return t.snapshot.Record.First == side.Color() }
		c.enabled = func() bool { return side == settings.Black || !next.BlackMustStart() }
		return c
	}
	against := func(label string, side settings.Side) *command {
		return &command{
			label:   label,
			checked: func() bool { return personStartedAs() == side.Color() },
			run: func() {
				w.newGameWith(func(g *settings.Game) { g.TwoPlayers, g.Watching, g.Side = false, false, side })
			},
		}
	}
	var levels, pauses, thinks []*command
	for level := ai.MinLevel; level <= ai.MaxLevel; level++ {
		levels = append(levels, w.opponentChoice(w.T("{level}: {suits}", w.Level(level), w.LevelSuits(level)), settings.Computer{Level: level}))
	}
	for _, pause := range []settings.Millis{0, 250, 500, 1000, 2000} {
		pauses = append(pauses, choice(w, w.Duration(pause.Duration()), &w.settings.Pause, pause, w.applyPace))
	}
	for _, think := range []settings.Millis{500, 1000, 2000, 5000, 10_000, 30_000, 60_000} {
		thinks = append(thinks, choice(w, w.Duration(think.Duration()), &w.settings.Think, think, w.applyPace))
	}
	return menu(w.T("Mode"),
		w.items(
			two,
			against(w.T("Play {side} against the computer", w.colorName(core.Black)), settings.Black),
			against(w.T("Play {side} against the computer", w.colorName(core.White)), settings.White),
			nil),
		w.submenu(w.T("Level"), levels...),
		w.addedOpponentsMenu(),
		w.submenu(w.T("Pause before the computer's move"), pauses...),
		w.submenu(w.T("Thinking time at full strength"), thinks...),
		w.items(nil,
			first(w.T("{side} moves first", w.colorName(core.Black)), settings.Black),
			first(w.T("{side} moves first", w.colorName(core.White)), settings.White),
			nil, w.commands.players),
		w.enginesMenu())
}

// opponentChoice changes the opponent in mid-game. In any other state it starts a game against that one.
func (w *window) opponentChoice(label string, opponent settings.Computer) *command {
	t := &w.timeline
	return &command{
		label:   label,
		enabled: func() bool { return opponent.CanPlay(t.snapshot.Record.Rules) },
		checked: func() bool { return opponent.Is(t.player(core.SeatA)) || opponent.Is(t.player(core.SeatB)) },
		run: func() {
			w.change(func(s *settings.Settings) { s.Game.PlayAgainst(opponent) })
			seat, against := t.computerSeat()
			if !against || t.snapshot.State.Result.Over() {
				w.newGame()
				return
			}
			players := t.snapshot.Record.Players
			players[seat] = opponent.Player(players[seat].Mark)
			w.session.SetPlayers(players)
		},
	}
}

// threadChoices doubles up to the number of processors.
func (w *window) threadChoices() []*command {
	counts := []int{runtime.NumCPU(), w.settings.Threads}
	for n := 1; n < runtime.NumCPU(); n *= 2 {
		counts = append(counts, n)
	}
	slices.Sort(counts)
	var choices []*command
	for _, n := range slices.Compact(counts) {
		choices = append(choices, choice(w, strconv.Itoa(n), &w.settings.Threads, n))
	}
	return choices
}

func (w *window) boardMenu() *fyne.Menu {
	preset := func(label string, rules core.Rules) *command {
		return &command{
			label: label,
			checked: func() bool {
				return w.timeline.state.Rules.Size == rules.Size && w.timeline.state.Rules.Line == rules.Line
			},
			run: func() { w.newGameOn(rules.Size, rules.Line) },
		}
	}
	presets := []*command{preset(w.T("Tic-tac-toe"), core.TicTacToe())}
	for _, size := range []int{9, 10, 13, 15, 16, 19, 20} {
		presets = append(presets, preset(i18n.Size(size), core.Gomoku(size)))
	}
	custom := &command{label: w.T("Custom…"), run: w.showCustomBoard, checked: func() bool {
		for _, c := range presets {
			if c.isChecked() {
				return false
			}
		}
		return true
	}}
	return menu(w.T("Board"), w.items(presets...), w.items(nil, custom))
}

func (w *window) replayMenu() *fyne.Menu {
	c, v := &w.commands, &w.commands.variation
	var speeds []*command
	for _, step := range replaySteps {
		speeds = append(speeds, choice(w, speedLabel(step), &w.settings.ReplayStep, step))
	}
	return menu(w.T("Replay"),
		w.items(c.first, c.previous, c.next, c.last, nil, c.autoplay),
		w.submenu(w.T("Autoplay speed"), speeds...),
		w.items(nil, v.previous, v.next, v.forkBefore, v.forkAfter, v.mainLine, nil, v.commentBack, v.commentOn, nil, c.playOn))
}

func (w *window) viewMenu() *fyne.Menu {
	s := &w.settings
	return menu(w.T("View"),
		w.items(
			&command{label: w.T("Games in this file…"), shortcut: control(fyne.KeyG), run: w.showFileAgain,
				enabled: func() bool { return w.document.origin.games != nil }},
			&command{label: w.T("About this game…"), shortcut: control(fyne.KeyI), run: w.showDetails}),
		w.items(w.encodingCommand()),
		w.items(nil),
		w.stonesMenu(choice(w, w.T("The players' own marks…"), &s.Stones, settings.StonesCharacters, w.showPlayers)),
		w.items(w.toggle(w.T("Move numbers"), &s.MoveNumbers, control(fyne.KeyL)), w.markForbiddenToggle(), nil),
		w.submenu(w.T("Threat alarm"),
			choice(w, w.T("Off"), &s.Alarm, settings.AlarmOff),
			choice(w, w.T("Open threes and fours"), &s.Alarm, settings.AlarmOn),
			choice(w, w.T("Beginner: any three too"), &s.Alarm, settings.AlarmBeginner)),
		w.appearanceItems())
}

func (w *window) stonesMenu(more ...*command) []*fyne.MenuItem {
	return w.submenu(w.T("Stones"), append([]*command{
		choice(w, w.T("Black and white"), &w.settings.Stones, settings.StonesRound),
		choice(w, w.T("X and O"), &w.settings.Stones, settings.StonesCrosses),
	}, more...)...)
}

func (w *window) markForbiddenToggle() *command {
	return w.toggle(w.T("Mark forbidden points"), &w.settings.MarkForbidden, nil)
}

// appearanceItems are the settings that hold on every screen.
func (w *window) appearanceItems() []*fyne.MenuItem {
	s := &w.settings
	languages := []*command{choice(w, w.T("As the system"), &s.Language, "", w.applyLanguage)}
	for _, language := range i18n.Languages() {
		languages = append(languages, choice(w, language.Name, &s.Language, language.Tag, w.applyLanguage))
	}
	return slices.Concat(
		w.items(w.toggle(w.T("Mute"), &s.Mute, control(fyne.KeyM)), nil),
		w.submenu(w.T("Language"), languages...), // any lower, and a small window cuts its list short
		w.submenu(w.T("Theme"),
			choice(w, w.T("As the system"), &s.Theme, settings.ThemeSystem, w.applyTheme),
			choice(w, w.T("Light"), &s.Theme, settings.ThemeLight, w.applyTheme),
			choice(w, w.T("Dark"), &s.Theme, settings.ThemeDark, w.applyTheme)),
		w.items(w.toggle(w.T("High-contrast board"), &s.HighContrast, controlShift(fyne.KeyH))))
}

func (w *window) helpMenu() *fyne.Menu {
	return menu(w.T("Help"), w.items(
		&command{label: w.T("How to play"), shortcut: plain(fyne.KeyF1), run: w.showHelp},
		w.commands.allKeys,
		&command{label: w.T("Rules"), run: w.showRules},
		&command{label: w.T("About Gomoku"), run: w.showAbout}))
}
