package gui

import (
	"slices"

	"fyne.io/fyne/v2"

	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
)

type learnCommands struct {
	puzzles, course *command
	// The others exist only on the learning screen.
	back, hint, solution, retry, next *command
	stepBack, stepOn                  *command
	rowBefore, rowAfter, remove       *command
	rules                             []*command
}

func (w *window) inPuzzles() bool { _, open := w.learn.open.(*puzzles); return open }
func (w *window) inCourse() bool  { _, open := w.learn.open.(*course); return open }

func (w *window) declareLearnCommands() learnCommands {
	c := learnCommands{
		puzzles: &command{label: w.T("Puzzles"), shortcut: control(fyne.KeyU), checked: w.inPuzzles, run: w.showPuzzles},
		course:  &command{label: w.T("First course"), shortcut: controlShift(fyne.KeyU), checked: w.inCourse, run: w.showCourse},
	}
	a := w.learn.open
	if a == nil {
		return c
	}
	e := a.board()
	doing := func(do func(activity)) func() { return func() { w.inActivity(do) } }
	unfinished := func() bool { return !e.over() }
	c.back = &command{label: w.T("Back to the game"), shortcut: plain(fyne.KeyEscape), run: w.backToGame}
	c.hint = &command{label: w.T("Hint"), shortcut: plain(fyne.KeyF2), enabled: unfinished, run: doing(activity.hint)}
	c.retry = &command{label: w.T("Try again"), shortcut: control(fyne.KeyR), run: doing(retry),
		enabled: func() bool { return e.stage == stageMissed || a.canRestart() }}
	c.next = &command{label: w.T("Next step"), short: w.T("Next"), shortcut: control(fyne.KeyN), enabled: a.canGoOn, run: doing(activity.next)}
	c.stepBack = &command{label: w.T("Previous move"), shortcut: plain(fyne.KeyPageUp), run: func() { w.stepLine(-1) },
		enabled: func() bool { return e.canStep() && e.at > 0 }}
	c.stepOn = &command{label: w.T("Next move"), shortcut: plain(fyne.KeyPageDown), run: func() { w.stepLine(1) },
		enabled: func() bool { return e.canStep() && e.at < len(e.line) }}
	c.rowBefore = &command{label: w.T("Previous lesson"), shortcut: control(fyne.KeyUp), run: doing(pickBeside(-1))}
	c.rowAfter = &command{label: w.T("Next lesson"), shortcut: control(fyne.KeyDown), run: doing(pickBeside(1))}

	p, open := a.(*puzzles)
	if !open {
		return c
	}
	c.next.label = w.T("Next puzzle")
	c.rowBefore.label, c.rowAfter.label = w.T("Previous theme"), w.T("Next theme")
	c.solution = &command{label: w.T("Show the solution"), short: w.T("Solution"), shortcut: plain(fyne.KeyF3),
		enabled: unfinished, run: doing(func(activity) { p.reveal() })}
	c.remove = &command{label: w.T("Remove from my puzzles"), enabled: p.isOwn, run: doing(func(activity) { p.remove() })}
	keepTo := func(label string, rule settings.Rule) *command {
		return &command{label: label, checked: func() bool { return w.settings.Puzzles.Rule == rule },
			run: doing(func(activity) { p.keepTo(rule) })}
	}
	c.rules = []*command{keepTo(w.T("Any rule"), "")}
	for _, variant := range settings.PuzzleVariants() {
		c.rules = append(c.rules, keepTo(w.Variant(variant), settings.Rule(variant.String())))
	}
	return c
}

func pickBeside(offset int) func(activity) {
	return func(a activity) {
		rows := a.page().rows
		chosen := slices.IndexFunc(rows, func(row panel.Task) bool { return row.Chosen })
		a.pick((chosen + offset + len(rows)) % len(rows))
	}
}

func (w *window) learnMenu() *fyne.Menu {
	c := &w.learn.commands
	doors := w.items(c.course, c.puzzles)
	switch {
	case w.inPuzzles():
		return menu(w.T("Learn"), doors,
			w.items(nil, c.hint, c.solution, c.retry, c.next, nil, c.stepBack, c.stepOn, nil, c.rowBefore, c.rowAfter),
			w.submenu(w.T("Rule"), c.rules...), w.items(c.remove))
	case w.inCourse():
		return menu(w.T("Learn"), doors, w.items(nil, c.hint, c.retry, c.next, nil, c.stepBack, c.stepOn, nil, c.rowBefore, c.rowAfter))
	default:
		return menu(w.T("Learn"), doors)
	}
}

// learningMenus leave out every command that could change the game, and with it its shortcut.
func (w *window) learningMenus() []*fyne.Menu {
	game := menu(w.T("Game"), w.items(w.learn.commands.back), w.quitItems())
	return []*fyne.Menu{game, w.learnMenu(), menu(w.T("View"), w.stonesMenu(), w.items(w.markForbiddenToggle()), w.appearanceItems()), w.helpMenu()}
}

// mainCommand is the one whose button stands out, and which Enter presses. It may be nil.
func (w *window) mainCommand() *command {
	switch l := &w.learn; {
	case l.open.board().stage == stageMissed:
		return l.commands.retry
	case l.open.board().over():
		return l.commands.next
	default:
		return nil
	}
}
