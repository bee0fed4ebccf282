package gui

import (
	"context"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gomoku/ai/gomocup"
	"gomoku/core/game"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/picker"
	"gomoku/gui/internal/settings"
)

// engines is what the window needs in order to add other programs and seat them.
type engines struct {
	// chosen is a copy of the settings for the computers, which run off the UI thread.
	chosen atomic.Pointer[settings.Settings]

	// checks are the runs of programs that are being added. They end with life.
	checks sync.WaitGroup
	life   context.Context
	end    context.CancelFunc
}

func (e *engines) open(chosen settings.Settings) {
	e.chosen.Store(&chosen)
	e.life, e.end = context.WithCancel(context.Background())
}

func (e *engines) close() {
	e.end()
	e.checks.Wait()
}

func (w *window) enginesMenu() []*fyne.MenuItem {
	commands := []*command{{label: w.T("Add an engine…"), run: w.askForEngine}}
	if len(w.settings.Engines) > 0 {
		commands = append(commands, &command{label: w.T("Added engines…"), run: w.showEngines})
	}
	watch := &command{label: w.T("Watch two computers…"), run: w.showWatch, checked: w.timeline.watching}
	threads := w.submenu(w.T("Threads at full strength"), w.threadChoices()...)
	return []*fyne.MenuItem{{Label: w.T("Engines"), ChildMenu: menu("", w.items(append(commands, watch, nil)...), threads)}}
}

func (w *window) addedOpponentsMenu() []*fyne.MenuItem {
	if len(w.settings.Engines) == 0 {
		return nil
	}
	var opponents []*command
	for _, engine := range w.settings.Engines {
		opponents = append(opponents, w.opponentChoice(shorten(engine.Name), settings.Added(engine.Name)))
	}
	return w.submenu(w.T("Play against an engine"), opponents...)
}

func (w *window) askForEngine() {
	options := picker.Options{Words: w.pickerWords(w.T("Choose a Gomocup engine to run"), w.T("Add"))}
	options.Words.Empty = w.T("No programs here")
	if runtime.GOOS == "windows" {
		options.Extensions = []string{"exe"}
	}
	if added := w.settings.Engines; len(added) > 0 {
		options.Dir = filepath.Dir(added[len(added)-1].Path)
	}
	w.pick(options, w.addEngine)
}

// addEngine runs the program once, to learn that it is an engine and what it is called.
func (w *window) addEngine(path string) {
	file := shorten(filepath.Base(path))
	w.engines.checks.Add(1)
	w.startJob(w.T("Waiting for “{name}” to start…", file), func(ctx context.Context, _ func(float64)) func() {
		defer w.engines.checks.Done()
		own, err := w.engines.check(ctx, path, w.confined)
		if err != nil {
			return func() { w.complain(w.T("Could not add “{name}”", file), w.EngineProblem(err)) }
		}
		return func() {
			w.changeMenus(func(s *settings.Settings) {
				name := s.AddEngine(engineName(own, path), path)
				w.tell(panel.Good, w.T("{name} is added", name), w.T("Play against it from the Mode menu."))
			})
		}
	})
}

// check returns what a program calls itself. The program has ended by then.
func (e *engines) check(ctx context.Context, path string, confined confinement) (string, error) {
	if err := confined.mayRun(path); err != nil {
		return "", err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(e.life, cancel)()
	client, err := gomocup.Start(ctx, path)
	if err != nil {
		return "", err
	}
	return client.Name(), client.Close()
}

// engineName is what an engine calls itself, unless a message about it would then seem to be about this app.
func engineName(own, path string) string {
	if !strings.EqualFold(own, "Gomoku") {
		return own
	}
	file := filepath.Base(path)
	return strings.TrimSuffix(file, filepath.Ext(file))
}

func (w *window) removeEngine(name string) {
	w.changeMenus(func(s *settings.Settings) { s.RemoveEngine(name) })
	seated := w.timeline.snapshot.Record.Players
	if players := w.withKnownEngines(seated); players != seated {
		w.session.SetPlayers(players)
	}
}

// withKnownEngines gives the seat of an engine that is not on the list to the built-in one.
func (w *window) withKnownEngines(players [2]game.Player) [2]game.Player {
	for seat, player := range players {
		players[seat].External = player.External && w.settings.EnginePath(player.Name) != ""
	}
	return players
}

func (w *window) showEngines() {
	rows := container.NewVBox()
	for _, engine := range w.settings.Engines {
		name := &widget.Label{Text: engine.Name, TextStyle: fyne.TextStyle{Bold: true}, Truncation: fyne.TextTruncateEllipsis}
		path := &widget.Label{Text: engine.Path, Wrapping: fyne.TextWrapBreak}
		remove := panel.NewButton(w.T("Remove"), nil)
		row := container.NewBorder(nil, nil, nil, padded(container.NewCenter(wide(remove, smallButton)), 0, 0, 0, gap/2), container.New(layout.NewCustomPaddedVBoxLayout(-2*gap), name, path))
		remove.OnTapped = func() {
			rows.Remove(row)
			w.removeEngine(engine.Name)
		}
		rows.Add(row)
	}
	list := container.NewVScroll(rows)
	list.SetMinSize(fyne.NewSize(0, 70*float32(min(len(rows.Objects), 5))))
	w.ask(question{
		title: w.T("Added engines"), width: 560, accept: w.T("Close"),
		content: container.NewVBox(list, paragraph(w.T("Removing an engine leaves its files where they are."))),
	})
}

func (w *window) showWatch() {
	f := &gameForm{Words: w.Words, next: w.settings.Game}
	form := container.New(layout.NewFormLayout())
	for i, label := range []string{w.T("Moves first"), w.T("Moves second")} {
		form.Add(widget.NewLabel(label))
		form.Add(picklist(f, func() []settings.Computer { return f.able(w.settings.Computers()) }, f.computerName,
			func() settings.Computer { return f.next.Watches(i) }, func(c settings.Computer) { f.next.Watched[i] = c }))
	}
	f.refill()
	rules := panel.NewCaption(0, fyne.TextAlignTrailing)
	rules.Set(w.setupLine(f.next.Setup()))
	w.ask(question{
		title: w.T("Watch two computers"), content: container.NewVBox(form, rules), width: dialogWidth, accept: w.T("Start"),
		onAccept: func() bool {
			w.newGameWith(func(g *settings.Game) { g.Watching, g.Watched = true, f.next.Watched })
			return true
		},
	})
}
