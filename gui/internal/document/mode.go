package document

import (
	"slices"

	"gomoku/core/session"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/view"
)

// Mode is one way of using a document. Modes form a stack: events go down it until one is taken,
// and views and commands are laid over each other from the bottom up.
type Mode interface {
	Handle(view.Event) (taken bool)
	// Follow hears of each change of the game, once the timeline shows it.
	Follow(s, previous *session.Snapshot)
	// Settle runs after every event. It starts and stops the work that the state now calls for.
	Settle()
	// Commands and Show have no effects.
	Commands(*command.List)
	Show(*view.Screen)
	Close()
}

// Opener makes a mode that stays for the life of a document.
type Opener func(*Document) Mode

// Exercise is a mode that tests the player, so no help may show beneath it.
type Exercise interface {
	Mode
	// HidesGame reports whether it has a board of its own, so that the game must wait.
	HidesGame() bool
}

// Passive is embedded by a mode for the methods that it has no use for.
type Passive struct{}

// Handle takes nothing.
func (Passive) Handle(view.Event) bool { return false }

// Follow does nothing.
func (Passive) Follow(_, _ *session.Snapshot) {}

// Settle does nothing.
func (Passive) Settle() {}

// Commands adds none.
func (Passive) Commands(*command.List) {}

// Show shows nothing.
func (Passive) Show(*view.Screen) {}

// Close does nothing.
func (Passive) Close() {}

// Find returns the document's mode of a type, lasting or passing.
func Find[M Mode](d *Document) (mode M, found bool) {
	for _, each := range d.stack() {
		if mode, found = each.(M); found {
			break
		}
	}
	return mode, found
}

// stack lists the modes from the bottom up.
func (d *Document) stack() []Mode {
	if d.top == nil {
		return d.modes
	}
	return append(slices.Clip(d.modes), d.top)
}

// Top returns the passing mode, such as a hint or a puzzle, or nil. There is one at a time, so the later request ends the earlier.
func (d *Document) Top() Mode { return d.top }

// Enter puts a passing mode on top, in place of any other.
func (d *Document) Enter(mode Mode) {
	d.Leave(d.top)
	d.top = mode
	d.ClearNotice()
}

// Leave ends a passing mode, if it is still on top.
func (d *Document) Leave(mode Mode) {
	if mode != nil && mode == d.top {
		d.top = nil
		mode.Close()
	}
}

// Exercising reports whether an Exercise is on top.
func (d *Document) Exercising() bool {
	_, is := d.top.(Exercise)
	return is
}

// GameHidden reports whether the record is out of sight: in another tab, or behind an Exercise.
func (d *Document) GameHidden() bool {
	exercise, is := d.top.(Exercise)
	return !d.front || is && exercise.HidesGame()
}

// LeaveOnEscape is the Handle of a passing mode that takes nothing but Esc.
func (d *Document) LeaveOnEscape(mode Mode, event view.Event) (taken bool) {
	if _, taken = event.(view.Dismissed); taken {
		d.Leave(mode)
	}
	return taken
}
