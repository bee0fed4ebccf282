// Package preferences is the Settings window. Each choice takes effect at once.
package preferences

import (
	"runtime"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
)

// Commands adds the one that opens the window.
func Commands(u *dialog.Stack, list *command.List) {
	list.Add(command.EditSettings, command.Command{Label: u.T("Settings…"), Key: command.Control(","), Anywhere: true, Run: func() { show(u, false) }})
}

type form struct {
	dialog.Fields
	u     *dialog.Stack
	shown *dialog.Shown
}

func show(u *dialog.Stack, onLanguage bool) {
	f := &form{u: u}
	chosen := &u.App.Prefs.Settings
	duration := func(m settings.Millis) string { return u.Duration(m.Duration()) }
	language := f.languages()
	tabs := container.NewAppTabs(
		container.NewTabItem(u.T("Look"), page(
			[]dialog.Labelled{
				dialog.Row(u.T("Language"), language),
				dialog.Row(u.T("Theme"), choice(f, &chosen.Theme, named[settings.Theme]{
					{settings.ThemeSystem, u.T("As the system")}, {settings.ThemeLight, u.T("Light")}, {settings.ThemeDark, u.T("Dark")},
				})),
				dialog.Row(u.T("Stones"), choice(f, &chosen.Stones, named[settings.Stones]{
					{settings.StonesRound, u.T("Black and white")}, {settings.StonesCrosses, u.T("X and O")}, {settings.StonesCharacters, u.T("The players' own marks")},
				})),
			},
			f.tick(u.T("Move numbers"), &chosen.MoveNumbers), f.tick(u.T("High-contrast board"), &chosen.HighContrast), f.tick(u.T("Mute"), &chosen.Mute))),
		container.NewTabItem(u.T("Playing"), page(
			[]dialog.Labelled{
				dialog.Row(u.T("Threat alarm"), choice(f, &chosen.Alarm, named[settings.Alarm]{
					{settings.AlarmOff, u.T("Off")}, {settings.AlarmOn, u.T("Open threes and fours")}, {settings.AlarmBeginner, u.T("Beginner: any three too")},
				})),
				dialog.Row(u.T("Autoplay speed"), picklist(f, &chosen.ReplayStep, settings.SpeedLabel, settings.ReplaySteps...)),
			},
			f.tick(u.T("Warn me of a losing move"), &chosen.Coach), f.tick(u.T("Mark forbidden points"), &chosen.MarkForbidden),
			f.tick(u.T("Confirm moves with a second click"), &chosen.ConfirmMoves), f.tick(u.T("Ask before quitting a game"), &chosen.AskBeforeQuit))),
		container.NewTabItem(u.T("Computer"), page([]dialog.Labelled{
			dialog.Row(u.T("Pause before the computer's move"), picklist(f, &chosen.Pause, duration, 0, 250, 500, 1000, 2000)),
			dialog.Row(u.T("Thinking time at full strength"), picklist(f, &chosen.Think, duration, 500, 1000, 2000, 5000, 10_000, 30_000, 60_000)),
			dialog.Row(u.T("Threads at full strength"), picklist(f, &chosen.Threads, strconv.Itoa, threadCounts()...)),
		})),
		container.NewTabItem(u.T("Friends"), f.friends()))
	f.Refill()
	f.shown = u.Show(dialog.Form{Title: u.T("Settings"), Content: tabs, Width: 540, Accept: u.T("Close")})
	if onLanguage {
		u.Frame.Canvas().Focus(language)
	}
}

func page(rows []dialog.Labelled, boxes ...fyne.CanvasObject) fyne.CanvasObject {
	lists := container.New(layout.NewFormLayout())
	for _, row := range rows {
		lists.Add(widget.NewLabel(row.Label))
		lists.Add(row.Control)
	}
	return panel.Padded(container.NewVBox(lists, container.New(layout.NewCustomPaddedVBoxLayout(0), boxes...)), panel.Gap, 0, 0, 0)
}

func set[T comparable](f *form, setting *T, value T) {
	f.u.App.Dispatch(func() { f.u.App.Prefs.Change(func(*settings.Settings) { *setting = value }) })
}

func (f *form) tick(label string, setting *bool) *panel.Check {
	box := panel.NewCheck(label)
	box.Checked, box.OnChanged = *setting, func(ticked bool) { set(f, setting, ticked) }
	return box
}

func picklist[T comparable](f *form, setting *T, name func(T) string, values ...T) *panel.Select {
	return dialog.Picklist(&f.Fields, dialog.When(nil, values...), name, func() T { return *setting }, func(value T) { set(f, setting, value) })
}

// named lists values with their names.
type named[T comparable] []namedValue[T]

type namedValue[T comparable] struct {
	value T
	name  string
}

func choice[T comparable](f *form, setting *T, options named[T]) *panel.Select {
	var values []T
	for _, option := range options {
		values = append(values, option.value)
	}
	return picklist(f, setting, func(value T) string { return options[max(0, slices.Index(values, value))].name }, values...)
}

// languages opens the window again in the one that is chosen, with this list still under the keys.
func (f *form) languages() *panel.Select {
	options := named[string]{{"", f.u.T("As the system")}}
	for _, language := range i18n.Languages() {
		options = append(options, namedValue[string]{language.Tag, language.Name})
	}
	list := choice(f, &f.u.App.Prefs.Language, options)
	take := list.OnChanged
	list.OnChanged = func(name string) {
		take(name)
		f.u.App.Tasks.Post(func() { // once the list's own pop-up has closed
			if f.u.Top() == &f.shown.Modal {
				f.shown.Close()
				show(f.u, true)
			}
		})
	}
	return list
}

// threadCounts doubles up to the number of processors.
func threadCounts() (counts []int) {
	for n := 1; n < runtime.NumCPU(); n *= 2 {
		counts = append(counts, n)
	}
	return append(counts, runtime.NumCPU())
}
