package gui

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/panel"
)

// buttonRow shows a button for each of a changing set of commands.
type buttonRow struct {
	box     *fyne.Container
	perform func(*command)
	guard   *doubleClickGuard
	shown   []*command
	primary *command
}

func newButtonRow(perform func(*command), guard *doubleClickGuard) *buttonRow {
	row := &buttonRow{box: container.New(shareLayout{}), perform: perform, guard: guard}
	row.box.Hide()
	return row
}

// doubleClickGuard drops the second half of a double click when the first has
// put another button, such as Resign, under the pointer, or when twice would do harm.
type doubleClickGuard struct {
	last *command
	at   time.Time
}

func (g *doubleClickGuard) allows(c *command) bool {
	const doubleClick, slowDoubleClick = 350 * time.Millisecond, 500 * time.Millisecond
	if since := time.Since(g.at); c != g.last && since < doubleClick || c == g.last && c.single && since < slowDoubleClick {
		return false
	}
	g.last, g.at = c, time.Now()
	return true
}

// set shows the commands. The primary one, if any, stands out.
func (r *buttonRow) set(primary *command, commands ...*command) {
	if primary != r.primary || !slices.Equal(commands, r.shown) {
		refocus := r.releaseFocus()
		r.primary, r.shown, r.box.Objects = primary, commands, nil
		for _, c := range commands {
			button := panel.NewButton(c.buttonLabel(), func() {
				if slices.Contains(r.shown, c) && r.guard.allows(c) {
					r.perform(c)
				}
			})
			if c == primary {
				button.Importance = widget.HighImportance
			}
			r.box.Objects = append(r.box.Objects, button)
		}
		r.box.Hidden = len(commands) == 0
		r.box.Refresh()
		refocus()
	}
	for i, c := range commands {
		setEnabled(r.box.Objects[i].(*panel.Button), c.isEnabled())
	}
}

// releaseFocus takes the focus off a button that is about to go, or Enter would still press it.
// The function that it returns gives the focus to the same command's new button, if there is one.
func (r *buttonRow) releaseFocus() (refocus func()) {
	for i, object := range r.box.Objects {
		window := fyne.CurrentApp().Driver().CanvasForObject(object)
		if window != nil && window.Focused() == object.(*panel.Button) {
			window.Unfocus()
			had := r.shown[i]
			return func() {
				if at := slices.Index(r.shown, had); at >= 0 {
					window.Focus(r.box.Objects[at].(*panel.Button))
				}
			}
		}
	}
	return func() {}
}

func setEnabled(control fyne.Disableable, enabled bool) {
	switch {
	case enabled != control.Disabled():
	case enabled:
		control.Enable()
	default:
		control.Disable()
	}
}

// The least widths of buttons. A dialog's are as in the file picker.
const dialogButton, smallButton = 96, 56

// wide keeps a button from shrinking to a label of one or two characters. The rest of a grid follows it.
func wide(button *panel.Button, least float32) fyne.CanvasObject {
	strut := &canvas.Rectangle{}
	strut.SetMinSize(fyne.NewSize(least, 0))
	return container.NewStack(strut, button)
}

// shareLayout fills a row: each object gets its own width and an equal share
// of what is left. It asks for no width, so a long label cannot move the board.
type shareLayout struct{}

const shareGap = 6

func (shareLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	var height float32
	for _, object := range objects {
		height = max(height, object.MinSize().Height)
	}
	return fyne.NewSize(0, height)
}

func (shareLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	spare := size.Width + shareGap
	for _, object := range objects {
		spare -= object.MinSize().Width + shareGap
	}
	var x float32
	for _, object := range objects {
		width := object.MinSize().Width + spare/float32(len(objects))
		object.Move(fyne.NewPos(x, 0))
		object.Resize(fyne.NewSize(width, size.Height))
		x += width + shareGap
	}
}
