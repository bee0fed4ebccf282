package apptest

import (
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

// Point reads a name such as "h8".
func (r *Rig) Point(name string) core.Point {
	r.T.Helper()
	p, err := core.ParsePoint(name)
	if err != nil {
		r.T.Fatal(err)
	}
	return p
}

// Tap clicks a point.
func (r *Rig) Tap(name string) { r.App.Handle(view.Chose{Point: r.Point(name)}) }

// PlayOut clicks points, each of which must be accepted.
func (r *Rig) PlayOut(names string) {
	r.T.Helper()
	for name := range strings.FieldsSeq(names) {
		front := r.Doc()
		if r.Changes(func() { r.Tap(name) }); r.Doc() != front {
			r.Sync() // the new tab has yet to take the move
		}
	}
}

// Type types characters on the board.
func (r *Rig) Type(text string) {
	for _, character := range text {
		r.App.Handle(view.Typed{Character: character})
	}
}

// TypeLine is Type and then Enter.
func (r *Rig) TypeLine(text string) {
	r.Type(text)
	r.Enter()
}

// Enter presses Enter.
func (r *Rig) Enter() { r.App.Handle(view.Entered{}) }

// Arrow presses arrow keys.
func (r *Rig) Arrow(keys ...command.KeyName) {
	directions := map[command.KeyName]core.Direction{command.Left: {X: -1}, command.Right: {X: 1}, command.Up: {Y: 1}, command.Down: {Y: -1}}
	for _, key := range keys {
		r.App.Handle(view.Arrow{Direction: directions[key]})
	}
}

// Escape presses Esc.
func (r *Rig) Escape() { r.App.Handle(view.Dismissed{}) }

// Seek drags the slider.
func (r *Rig) Seek(at int) { r.App.Handle(view.Sought{At: at}) }

// Press presses keys with no modifier, such as "F2" or command.Home.
func (r *Rig) Press(keys ...command.KeyName) {
	for _, key := range keys {
		r.Shortcut(command.Plain(key))
	}
}

// Shortcut presses a key. As in the window, one that has no command does nothing.
func (r *Rig) Shortcut(key command.Key) {
	if c := r.Shown.Commands.ForKey(key); c != nil {
		r.App.Perform(c.ID)
	}
}

// Item returns the menu item with that label, or nil.
func (r *Rig) Item(label string) *command.Command {
	if i := slices.IndexFunc(r.Shown.Commands, func(c command.Command) bool { return c.Label == label && c.Place != command.NoMenu }); i >= 0 {
		return &r.Shown.Commands[i]
	}
	return nil
}

// Menu chooses the menu item with that label.
func (r *Rig) Menu(label string) {
	r.T.Helper()
	if item := r.Item(label); item != nil {
		r.App.Perform(item.ID)
	} else {
		r.T.Fatalf("no menu item %q", label)
	}
}

// ChangeBy is Menu for an item that changes the game.
func (r *Rig) ChangeBy(label string) {
	r.T.Helper()
	r.Changes(func() { r.Menu(label) })
}

// Button returns the side panel's button with that label, or nil.
func (r *Rig) Button(label string) *command.Command {
	s := &r.Shown
	ids := slices.Concat(s.Choices[0], s.Choices[1], s.Actions.Commands, s.Record.Recap.Buttons())
	if s.Lesson == nil && s.Record.Page == view.ReviewPage {
		ids = append(ids, s.Record.Review.Buttons.Commands...)
	}
	for _, row := range Parts[view.Buttons](r) {
		ids = append(ids, row.Commands...)
	}
	for _, id := range ids {
		if c := s.Commands.Find(id); c != nil && c.ButtonLabel() == label {
			return c
		}
	}
	return nil
}

// Click waits for the side panel to have an enabled button with that label, and clicks it.
func (r *Rig) Click(label string) {
	r.T.Helper()
	r.Await("the button "+label, func() bool { return r.Button(label) != nil && !r.Button(label).Disabled })
	r.App.Perform(r.Button(label).ID)
}

// Set changes the settings in use.
func (r *Rig) Set(edit func(*settings.Settings)) { r.App.Dispatch(func() { r.App.Prefs.Change(edit) }) }

// Open opens a file of one game, and waits for its tab.
func (r *Rig) Open(path string) {
	r.T.Helper()
	r.opens(func() { r.App.Files.Open(path) })
}

// Paste pastes one game, and waits for its tab.
func (r *Rig) Paste(text string) {
	r.T.Helper()
	r.Copied = text
	r.opens(func() { r.App.Perform(command.Paste) })
}

func (r *Rig) opens(act func()) {
	r.T.Helper()
	front := r.Doc()
	r.App.Dispatch(act)
	r.Await("another tab", func() bool { return r.Doc() != front })
}
