package app

import (
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

const declineCourse command.ID = "decline the course"

func (a *App) addOwnCommands(list *command.List) {
	say, chosen := a.Words, &a.Prefs.Settings
	toggle := func(label string, key command.Key, setting *bool) command.Command {
		return command.Command{Label: label, Key: key, Anywhere: true, Checked: *setting, Run: func() {
			a.Prefs.Change(func(*settings.Settings) { *setting = !*setting })
		}}
	}
	numbers := toggle(say.T("Move numbers"), command.Control("L"), &chosen.MoveNumbers)
	numbers.Anywhere = false
	list.Add(command.BoardLook, numbers, toggle(say.T("High-contrast board"), command.ControlShift("H"), &chosen.HighContrast), command.Command{
		ID: command.FullScreen, Label: say.T("Full screen"), Key: command.Plain("F11"), Anywhere: true, Checked: a.fullScreen,
		Run: func() { a.fullScreen = !a.fullScreen },
	})
	list.Add(command.EditSettings, toggle(say.T("Mute"), command.Control("M"), &chosen.Mute))
	list.Add(command.GameQuit, command.Command{ID: command.Quit, Label: say.T("Quit"), Key: command.Control("Q"), Anywhere: true, Run: a.AskToQuit})
	list.Add(command.NoMenu, command.Command{ID: declineCourse, Label: say.T("No, thanks"), Run: a.endInvitation})
}

// invitation offers the course to a newcomer.
func (a *App) invitation() view.Invitation {
	if a.Prefs.Invited {
		return view.Invitation{}
	}
	return view.Invitation{Text: a.Words.T("New to Gomoku? A short course teaches you to win."), Accept: command.Course, Decline: declineCourse}
}

func (a *App) endInvitation() {
	if !a.Prefs.Invited {
		a.Prefs.Change(func(s *settings.Settings) { s.Invited = true })
	}
}
