package gamesetup

import (
	"path/filepath"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

func askForEngine(u *dialog.Stack) {
	q := view.FileQuestion{Title: u.T("Choose a Gomocup engine to run"), Accept: u.T("Add"), Empty: u.T("No programs here"), Chosen: u.App.Games.AddEngine}
	if runtime.GOOS == "windows" {
		q.Extensions = []string{"exe"}
	}
	if added := u.App.Prefs.Engines; len(added) > 0 {
		q.Dir = filepath.Dir(added[len(added)-1].Path)
	}
	u.PickFile(q)
}

func showEngines(u *dialog.Stack) {
	rows := container.NewVBox()
	for _, engine := range u.App.Prefs.Engines {
		name := &widget.Label{Text: engine.Name, TextStyle: fyne.TextStyle{Bold: true}, Truncation: fyne.TextTruncateEllipsis}
		path := &widget.Label{Text: engine.Path, Wrapping: fyne.TextWrapBreak}
		remove := panel.NewButton(u.T("Remove"), nil)
		row := container.NewBorder(nil, nil, nil, panel.Padded(container.NewCenter(panel.Wide(remove, panel.SmallButton)), 0, 0, 0, panel.Gap/2), container.New(layout.NewCustomPaddedVBoxLayout(panel.Zoomed(-2*panel.Gap)), name, path))
		remove.OnTapped = func() {
			rows.Remove(row)
			u.App.Dispatch(func() { u.App.Games.RemoveEngine(engine.Name) })
		}
		rows.Add(row)
	}
	list := container.NewVScroll(rows)
	list.SetMinSize(fyne.NewSize(0, panel.Zoomed(70)*float32(min(len(rows.Objects), 5))))
	u.Show(dialog.Form{
		Title: u.T("Added engines"), Width: 560, Accept: u.T("Close"),
		Content: container.NewVBox(list, dialog.Paragraph(u.T("Removing an engine leaves its files where they are."))),
	})
}

func showWatch(u *dialog.Stack) {
	f := newGameForm(u)
	form := container.New(layout.NewFormLayout())
	for i, label := range []string{u.T("Moves first"), u.T("Moves second")} {
		form.Add(widget.NewLabel(label))
		form.Add(dialog.Picklist(&f.Fields, func() []settings.Computer { return f.able(u.App.Prefs.Computers()) }, f.Computer,
			func() settings.Computer { return f.next.Watches(i) }, func(c settings.Computer) { f.next.Watched[i] = c }))
	}
	f.Refill()
	rules := panel.NewCaption(0, fyne.TextAlignTrailing)
	rules.Set(u.SetupLine(f.next.Setup()))
	u.Show(dialog.Form{
		Title: u.T("Watch two computers"), Content: container.NewVBox(form, rules), Accept: u.T("Start"),
		OnAccept: func() {
			u.App.Games.New(func(g *settings.Game) { g.Watching, g.Watched = true, f.next.Watched })
		},
	})
}
