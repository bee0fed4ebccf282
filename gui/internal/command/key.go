package command

import "cmp"

// Key is a shortcut. The zero value is none.
type Key struct {
	Name           KeyName
	Control, Shift bool
}

// KeyName is a capital letter, a digit, a sign, "F1" to "F12", or one of the constants.
type KeyName string

// The keys with names of their own, spelled as Fyne does.
const (
	Left     KeyName = "Left"
	Right    KeyName = "Right"
	Up       KeyName = "Up"
	Down     KeyName = "Down"
	Home     KeyName = "Home"
	End      KeyName = "End"
	PageUp   KeyName = "Prior"
	PageDown KeyName = "Next"
	Delete   KeyName = "Delete"
	Escape   KeyName = "Escape"
)

// Plain is a key alone.
func Plain(name KeyName) Key { return Key{Name: name} }

// Control is a key with Ctrl, or on macOS with Command.
func Control(name KeyName) Key { return Key{Name: name, Control: true} }

// ControlShift is Control with Shift.
func ControlShift(name KeyName) Key { return Key{name, true, true} }

// keycaps are what keyboards print, in any language.
var keycaps = map[KeyName]string{PageUp: "Page Up", PageDown: "Page Down", Escape: "Esc", Left: "←", Up: "↑", Right: "→", Down: "↓"}

func (k Key) String() string {
	var held string
	if k.Control {
		held += "Ctrl+"
	}
	if k.Shift {
		held += "Shift+"
	}
	return held + cmp.Or(keycaps[k.Name], string(k.Name))
}
