// Package profiles holds the forms that add and rename a profile.
package profiles

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/profile"
	"gomoku/gui/internal/settings"
)

// Commands adds those that ask for a name.
func Commands(u *dialog.Stack, list *command.List) {
	title, family := u.T("Profiles"), u.App.Profiles
	list.AddSubmenu(command.EditProfilesAdd, title, command.Command{
		ID: command.AddProfile, Label: u.T("Add a profile…"), Anywhere: true, Disabled: !u.App.Tabs.Restored(), Run: func() { showAdd(u) },
	})
	if family.Several() || family.Current().Name != "" {
		list.AddSubmenu(command.EditProfilesAdd, title, command.Command{Label: u.T("Rename this profile…"), Anywhere: true, Run: func() { showRename(u) }})
	}
}

// showAdd also names the one who has played so far, who needed no name alone.
func showAdd(u *dialog.Stack) {
	current, form := u.App.Profiles.Current(), container.New(layout.NewFormLayout())
	own, added := panel.NewField(u.App.Prefs.Game.People[0].Name), panel.NewField("")
	about, focus := u.T("Each profile has its own games, ratings, puzzles and course."), added
	unnamed := current.Name == ""
	if unnamed {
		form.Add(widget.NewLabel(u.T("Your name")))
		form.Add(own)
		if own.Text == "" {
			focus = own
		}
	}
	form.Add(widget.NewLabel(u.T("New player's name")))
	form.Add(added)
	content := container.NewVBox(dialog.Paragraph(about), form)
	if unnamed {
		content.Add(dialog.Paragraph(u.T("All that was played so far stays under your name.")))
	}
	u.Show(dialog.Form{
		Title: u.T("Add a profile"), Accept: u.T("Add"), Content: content, Focus: focus,
		Check: func() string {
			if !unnamed {
				return problem(u, nil, added.Text)
			}
			if profile.SameName(own.Text, added.Text) && problem(u, current, own.Text) == "" {
				return u.T("The two names must differ.")
			}
			return cmp.Or(problem(u, current, own.Text), problem(u, nil, added.Text))
		},
		OnAccept: func() {
			if add := func() { u.App.People.Add(added.Text) }; unnamed {
				u.App.People.Rename(own.Text, add)
			} else {
				add()
			}
		},
	})
}

func showRename(u *dialog.Stack) {
	current := u.App.Profiles.Current()
	name := panel.NewField(current.Name)
	u.Show(dialog.Form{
		Title: u.T("Rename this profile"), Accept: u.T("OK"), Content: name, Focus: name,
		Check:    func() string { return problem(u, current, name.Text) },
		OnAccept: func() { u.App.People.Rename(name.Text, func() {}) },
	})
}

// problem says why a profile, or with nil a new one, cannot have a name.
func problem(u *dialog.Stack, of *profile.Profile, name string) string {
	isIt := func(standIn string) bool { return profile.SameName(standIn, name) }
	switch err := u.App.Profiles.CheckName(of, name); {
	case errors.Is(err, profile.ErrNoName):
		return u.T("Type a name.")
	case errors.Is(err, profile.ErrLongName):
		return u.T("A name has at most {n} characters.", strconv.Itoa(profile.LongestName))
	case err != nil:
		return u.T("There is a profile called “{name}” already.", profile.Tidy(name))
	case slices.ContainsFunc(settings.StandInNames[:], isIt):
		return u.T("“{name}” stands for anyone who gives no name. Choose another.", profile.Tidy(name))
	default:
		return ""
	}
}
