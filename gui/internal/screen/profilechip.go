package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

// ProfileChip says whose window it is, and offers the other profiles. One person alone does not see it.
type ProfileChip struct {
	*panel.Chip
	to       Listener
	box      fyne.CanvasObject
	commands command.List
}

func newProfileChip(to Listener) *ProfileChip {
	const person = "M7 7a5 5 0 0 0 10 0a5 5 0 0 0-10 0zM3 22a9 8 0 0 1 18 0z"
	c := &ProfileChip{to: to}
	c.Chip = panel.NewChip(iconOf("profile", person), c.offer)
	c.box = panel.Padded(c.Chip, 1, 1, 4, 0)
	c.box.Hide()
	return c
}

func (c *ProfileChip) show(s *view.Screen) (relabelled bool) {
	const longest = 10
	name := s.Profile
	if letters := []rune(name); len(letters) > longest {
		name = string(letters[:longest-1]) + "…"
	}
	c.commands, relabelled = s.Commands, name != c.Title()
	if c.Set(name, false); relabelled && name == "" {
		c.box.Hide()
	} else if relabelled {
		c.box.Show()
	}
	return relabelled
}

func (c *ProfileChip) offer() {
	menu := fyne.NewMenu("")
	for _, place := range []command.Place{command.EditProfiles, command.EditProfilesAdd, command.EditProfilesOwn} {
		if place == command.EditProfilesAdd {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		}
		for _, each := range c.commands {
			if each.Place == place {
				menu.Items = append(menu.Items, &fyne.MenuItem{Label: each.Label, Checked: each.Checked, Disabled: each.Disabled, Action: func() { c.to.Perform(each.ID) }})
			}
		}
	}
	widget.ShowPopUpMenuAtRelativePosition(menu, fyne.CurrentApp().Driver().CanvasForObject(c.Chip), fyne.NewPos(0, c.Size().Height), c.Chip)
}
