package gui

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/text/width"

	"gomoku/core"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/wrap"
)

// rememberSize runs on closing, so it also covers a logout, which asks nothing.
func (w *window) rememberSize() {
	if size := w.frame.Canvas().Size(); int(size.Width) != w.settings.Width || int(size.Height) != w.settings.Height {
		w.settings.Width, w.settings.Height = int(size.Width), int(size.Height)
		w.storeSettings()
	}
}

// problemLine is where a form says what is wrong with it.
func problemLine() *widget.Label {
	label := paragraph("")
	label.Importance = widget.DangerImportance
	label.Hide()
	return label
}

func (w *window) showCustomBoard() {
	size, line := panel.NewField(strconv.Itoa(w.settings.Game.Size)), panel.NewField(strconv.Itoa(w.settings.Game.Line))
	number := func(f *panel.Field) int {
		n, _ := strconv.Atoi(strings.TrimSpace(width.Narrow.String(f.Text))) // 0 is refused below
		return n
	}
	problem := problemLine()
	form := container.New(layout.NewFormLayout(),
		widget.NewLabel(w.T("Size (3 to 26)")), size, widget.NewLabel(w.T("In a row to win (3 to 6)")), line)
	var refit func()
	refit = w.ask(question{
		title: w.T("Custom board"), content: container.NewVBox(form, problem), width: dialogWidth,
		accept: w.T("Start"), focus: size,
		onAccept: func() bool {
			rules := core.Rules{Size: number(size), Line: number(line)}
			if err := rules.Validate(); err != nil {
				problem.SetText(wrap.Breakable(w.Refusal(err)))
				problem.Show()
				refit()
				return false
			}
			w.newGameOn(rules.Size, rules.Line)
			return true
		},
	})
	size.TypedShortcut(&fyne.ShortcutSelectAll{})
}
