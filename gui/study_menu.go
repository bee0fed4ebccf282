package gui

import (
	"fyne.io/fyne/v2"

	"gomoku/core"
	"gomoku/core/game"
)

// studyCommands are those of analysis and of the study board.
type studyCommands struct {
	analyse, nextLine *command
	findWin           map[core.Color]*command

	board, leave, setUp, handOver, chooseRule *command
	comment, promote, cut                     *command
}

func (w *window) declareStudyCommands() studyCommands {
	t, a := &w.timeline, &w.thinking
	findWin := func(label string, side core.Color, key fyne.KeyName) *command {
		return &command{label: label, shortcut: controlShift(key), judges: true, run: func() { w.toggleHunt(side) }}
	}
	return studyCommands{
		analyse: &command{label: w.T("Analysis"), shortcut: controlShift(fyne.KeyA), judges: true, run: w.toggleAnalysis,
			checked: func() bool { return a.on }},
		nextLine: &command{label: w.T("Show the next line"), shortcut: plain(fyne.KeyF9), run: w.previewNext, enabled: func() bool { return a.on }},
		findWin: map[core.Color]*command{
			core.Black: findWin(w.T("Find a forced win for {side}", w.colorName(core.Black)), core.Black, fyne.KeyB),
			core.White: findWin(w.T("Find a forced win for {side}", w.colorName(core.White)), core.White, fyne.KeyW),
		},

		board: &command{label: w.T("Study board"), shortcut: control(fyne.KeyD), run: w.toggleStudy, checked: t.studying,
			enabled: func() bool { return !t.studying() || t.snapshot.CanReturn }},
		leave: &command{label: w.T("Back to the game"), short: w.T("Leave"), run: w.session.LeaveStudy},
		setUp: &command{label: w.T("Set up a position…"), short: w.T("Set up a position"), shortcut: controlShift(fyne.KeyD), run: w.showSetUp},
		handOver: &command{label: w.T("Play this position against the computer…"), short: w.T("Play from here"),
			shortcut: controlShift(fyne.KeyP), run: w.showHandOver},
		chooseRule: &command{label: w.T("Choose the rule…"), shortcut: controlShift(fyne.KeyR), run: func() { w.askRule(nil) },
			enabled: func() bool { return t.unjudged() || t.state.Rules.Line == 5 }},

		comment: &command{label: w.T("Comment…"), short: w.T("Comment"), shortcut: control(fyne.KeyK), run: w.showComment},
		promote: &command{label: w.T("Make this the main line"), short: w.T("Promote"), shortcut: controlShift(fyne.KeyM), run: w.promote,
			enabled: func() bool { return t.studying() && !t.atHome() }},
		cut: &command{label: w.T("Delete this move and all after it"), short: w.T("Delete"), shortcut: plain(fyne.KeyDelete), run: w.cut,
			enabled: func() bool { return t.studying() && t.at > 0 }},
	}
}

func (w *window) studyMenu() *fyne.Menu {
	c, a := &w.commands.study, &w.thinking
	engine := func(label, name string) *command {
		chosen := func() bool { return w.settings.EnginePath(name) == w.settings.EnginePath(a.added) }
		return &command{label: label, checked: chosen, judges: true, run: func() {
			a.added, a.on = name, true
			w.openAnalysis()
		}}
	}
	engines := []*command{engine(w.T("Built-in engine"), "")}
	for _, added := range w.settings.Engines {
		engines = append(engines, engine(shorten(added.Name), added.Name))
	}
	turn := func(label string, by core.Symmetry, shortcut fyne.KeyboardShortcut) *command {
		return &command{label: label, shortcut: shortcut, run: func() {
			w.edit(func(record *game.Record, at game.NodeID) (game.NodeID, error) {
				record.Turn(by)
				return at, nil
			}, nil)
		}}
	}
	return menu(w.T("Study"),
		w.items(c.analyse, c.nextLine, w.tabCommand(w.T("Show the analysis"), analysisTab, fyne.Key2)),
		w.submenu(w.T("Analyse with"), engines...),
		w.items(c.findWin[core.Black], c.findWin[core.White], nil, c.board, c.comment, c.promote, c.cut, c.setUp),
		w.submenu(w.T("Rotate and mirror"),
			turn(w.T("Rotate right"), core.RotateRight, control(fyne.KeyRightBracket)),
			turn(w.T("Rotate left"), core.RotateLeft, control(fyne.KeyLeftBracket)),
			turn(w.T("Mirror left and right"), core.MirrorLeftRight, controlShift(fyne.KeyRight)),
			turn(w.T("Mirror top and bottom"), core.MirrorTopBottom, controlShift(fyne.KeyUp))),
		w.items(nil, c.chooseRule, c.handOver))
}
