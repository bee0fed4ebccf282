package screen

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

// ButtonRow shows a button for each of a changing set of commands.
type ButtonRow struct {
	Buttons []*panel.Button

	box   *fyne.Container
	to    Listener
	guard *doubleClickGuard
	shown []face
}

// face is what a button shows of a command.
type face struct {
	id              command.ID
	label           string
	primary, single bool
}

func newButtonRow(to Listener, guard *doubleClickGuard) *ButtonRow {
	row := &ButtonRow{box: container.New(panel.ShareLayout{}), to: to, guard: guard}
	row.box.Hide()
	return row
}

// doubleClickGuard drops the second half of a double click when the first has
// put another button, such as Resign, under the pointer, or when twice would do harm.
type doubleClickGuard struct {
	last command.ID
	at   time.Time
}

func (g *doubleClickGuard) allows(f face) bool {
	const doubleClick, slowDoubleClick = 350 * time.Millisecond, 500 * time.Millisecond
	if since := time.Since(g.at); f.id != g.last && since < doubleClick || f.id == g.last && f.single && since < slowDoubleClick {
		return false
	}
	g.last, g.at = f.id, time.Now()
	return true
}

func (r *ButtonRow) show(buttons view.Buttons, list command.List) {
	var faces []face
	for _, id := range buttons.Commands {
		if c := list.Find(id); c != nil {
			faces = append(faces, face{id, c.ButtonLabel(), id == buttons.Primary, c.Single})
		}
	}
	if !slices.Equal(faces, r.shown) {
		r.rebuild(faces)
	}
	for i, f := range faces {
		panel.SetEnabled(r.Buttons[i], list.Enabled(f.id))
	}
}

// rebuild takes the focus off a button that goes, or Enter would still press it. The same command's new button gets it.
func (r *ButtonRow) rebuild(faces []face) {
	var focused command.ID
	canvas := fyne.CurrentApp().Driver().CanvasForObject(r.box)
	for i, button := range r.Buttons {
		if canvas != nil && canvas.Focused() == button {
			focused = r.shown[i].id
			canvas.Unfocus()
		}
	}
	r.shown, r.Buttons, r.box.Objects = faces, nil, nil
	for _, f := range faces {
		button := panel.NewButton(f.label, func() {
			if slices.Contains(r.shown, f) && r.guard.allows(f) {
				r.to.Perform(f.id)
			}
		})
		if f.primary {
			button.Importance = widget.HighImportance
		}
		r.Buttons, r.box.Objects = append(r.Buttons, button), append(r.box.Objects, button)
	}
	r.box.Hidden = len(faces) == 0
	r.box.Refresh()
	if at := slices.IndexFunc(faces, func(f face) bool { return f.id == focused }); at >= 0 {
		canvas.Focus(r.Buttons[at])
	}
}

// iconButtons are buttons that always stand for the same commands.
type iconButtons map[command.ID]*panel.Button

func (b iconButtons) add(to Listener, id command.ID, icon fyne.Resource) *panel.Button {
	button := panel.NewButton("", func() { to.Perform(id) })
	button.Icon, button.Importance, b[id] = icon, widget.LowImportance, button
	return button
}

func (b iconButtons) show(list command.List) {
	for id, button := range b {
		panel.SetEnabled(button, list.Enabled(id))
	}
}
