// Package gamesetup holds the forms that choose a game and its players.
package gamesetup

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/text/width"

	"gomoku/core"
	"gomoku/gui/internal/app"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
)

// Commands adds those that open the forms.
func Commands(u *dialog.Stack, list *command.List) {
	t := u.App.Front().Timeline
	opening := func(show func(*dialog.Stack)) func() { return func() { show(u) } }
	list.Add(command.GameNew, command.Command{ID: command.NewGame, Label: u.T("New game…"), Short: u.T("New game"), Key: command.Control("N"), Run: opening(showNewGame)})
	list.Add(command.BoardCustom, command.Command{
		Label: u.T("Custom…"), Run: opening(showCustomBoard),
		Checked: !slices.Contains(app.BoardPresets(), core.Rules{Size: t.State.Rules.Size, Line: t.State.Rules.Line}),
	})
	list.Add(command.ModeMore, command.Command{ID: command.Names, Label: u.T("Names and marks…"), Run: opening(showPlayers)})
	list.AddSubmenu(command.ModeMore, u.T("Engines"),
		command.Command{Label: u.T("Add an engine…"), Run: opening(askForEngine)},
		command.Command{Label: u.T("Added engines…"), Disabled: len(u.App.Prefs.Engines) == 0, Run: opening(showEngines)},
		command.Command{Label: u.T("Watch two computers…"), Checked: t.Watching(), Run: opening(showWatch)},
		command.Command{Label: u.T("Engine match…"), Helps: true, Disabled: u.App.EngineWork.Playing(), Run: opening(showEngineMatch)})
}

func showCustomBoard(u *dialog.Stack) {
	size, line := panel.NewField(strconv.Itoa(u.App.Prefs.Game.Size)), panel.NewField(strconv.Itoa(u.App.Prefs.Game.Line))
	number := func(f *panel.Field) int {
		n, _ := strconv.Atoi(strings.TrimSpace(width.Narrow.String(f.Text))) // 0 is refused below
		return n
	}
	u.Show(dialog.Form{
		Title: u.T("Custom board"), Accept: u.T("Start"), Focus: size,
		Content: container.New(layout.NewFormLayout(), widget.NewLabel(u.T("Size (3 to 26)")), size, widget.NewLabel(u.T("In a row to win (3 to 6)")), line),
		Check: func() string {
			if err := (core.Rules{Size: number(size), Line: number(line)}).Validate(); err != nil {
				return u.Refusal(err)
			}
			return ""
		},
		OnAccept: func() { u.App.Games.New(func(next *settings.Game) { next.SetBoard(number(size), number(line)) }) },
	})
	size.TypedShortcut(&fyne.ShortcutSelectAll{})
}
