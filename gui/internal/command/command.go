// Package command describes what the player can ask for. A command is declared once,
// by whoever carries it out, and feeds the menus, the buttons and the keys.
package command

import (
	"cmp"
	"slices"
)

// Command is one thing that the player can ask for, as it stands now.
type Command struct {
	// ID may be left empty if nothing but the menu names the command.
	ID    ID
	Label string
	Short string // for a button, if the label is too long
	Key   Key
	Place Place
	// Submenu is the title of the submenu that holds it, if any.
	Submenu string

	Disabled, Checked bool
	// Explains says that Run is called even when the command is disabled, to say why.
	Explains bool
	// Judges says that it gives a verdict, so a record of unknown rule must get one first.
	Judges bool
	// Helps says that it could help a player, or change what was agreed, so a match refuses it. Judges implies it.
	Helps bool
	// Single says that the second half of a double click on its button must not run it again.
	Single bool
	// Anywhere says that it stays on offer while a lesson or a puzzle hides the game.
	Anywhere bool

	Run func()
}

// ButtonLabel is the short label, if there is one.
func (c *Command) ButtonLabel() string { return cmp.Or(c.Short, c.Label) }

// List is the commands of one moment.
type List []Command

// Add puts commands at a place of the menus. Each replaces an earlier one with its ID, so an upper mode can take a command over.
func (l *List) Add(place Place, commands ...Command) {
	for _, c := range commands {
		c.Place, c.ID = place, cmp.Or(c.ID, ID(c.Submenu+"/"+c.Label))
		if earlier := l.Find(c.ID); earlier != nil {
			*earlier = c
		} else {
			*l = append(*l, c)
		}
	}
}

// AddSubmenu is Add for the commands of a submenu.
func (l *List) AddSubmenu(place Place, title string, commands ...Command) {
	for _, c := range commands {
		c.Submenu = title
		l.Add(place, c)
	}
}

// Find returns nil if there is no such command now.
func (l List) Find(id ID) *Command {
	for i := range l {
		if l[i].ID == id {
			return &l[i]
		}
	}
	return nil
}

// Enabled reports whether there is such a command, and it can be used.
func (l List) Enabled(id ID) bool {
	c := l.Find(id)
	return c != nil && !c.Disabled
}

// ForKey returns the command of a key, or nil.
func (l List) ForKey(key Key) *Command {
	if i := slices.IndexFunc(l, func(c Command) bool { return c.Key == key }); i >= 0 {
		return &l[i]
	}
	return nil
}

// DropGameCommands leaves only those that are on offer Anywhere.
func (l *List) DropGameCommands() {
	*l = slices.DeleteFunc(*l, func(c Command) bool { return !c.Anywhere })
}

// RefuseHelp disables the commands that help, and has them run refuse, which says why.
func (l List) RefuseHelp(refuse func()) {
	for i := range l {
		if c := &l[i]; c.Helps || c.Judges {
			c.Disabled, c.Explains, c.Run = true, true, refuse
		}
	}
}
