package panel

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func openArea(t *testing.T, text string) (*TextArea, *PopUp) {
	test.NewTempApp(t)
	window := test.NewTempWindow(t, &fyne.Container{})
	window.Resize(fyne.NewSize(800, 600))
	area := NewTextArea(text)
	popUp := NewPopUp(area.WithPager(), window.Canvas())
	popUp.Resize(fyne.NewSize(440, 220))
	popUp.Show()
	window.Canvas().Focus(area)
	return area, popUp
}

func (a *TextArea) strike(keys ...fyne.KeyName) {
	for _, key := range keys {
		a.TypedKey(&fyne.KeyEvent{Name: key})
	}
}

func (a *TextArea) want(t *testing.T, what, text string) {
	t.Helper()
	if got := a.Text(); got != text {
		t.Fatalf("%s: got %d bytes, %.40q…, want %d, %.40q…", what, len(got), got, len(text), text)
	}
	if shown := len([]rune(a.Entry.Text)); shown > 2*partSize {
		t.Fatalf("%s: the entry holds %d characters", what, shown)
	}
}

func TestTypingGoesOnAfterTheText(t *testing.T) {
	for _, text := range []string{"", "one\ntwo\n", strings.Repeat("wrapped words ", 40), strings.Repeat("五子棋", 90), strings.Repeat("very long ", 10_000)} {
		area, _ := openArea(t, text)
		test.Type(area, "!")
		area.want(t, "typing", text+"!")
	}
}

func TestALongTextIsEditedAsOne(t *testing.T) {
	long := strings.Repeat("very long ", 1200)
	area, _ := openArea(t, long)
	clipboard := test.NewClipboard()

	cut := len(long) - len(area.Entry.Text)
	area.strike(fyne.KeyPageUp, fyne.KeyBackspace)
	edited := long[:cut-1] + long[cut:]
	area.want(t, "deleting across parts", edited)
	area.strike(fyne.KeyPageUp, fyne.KeyPageUp, fyne.KeyPageUp, fyne.KeyRight)
	clipboard.SetContent(strings.ToUpper(long))
	area.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	test.Type(area, "!")
	area.want(t, "pasting", "v"+strings.ToUpper(long)+"!"+edited[1:])
	area.TypedShortcut(&fyne.ShortcutUndo{})
	area.TypedShortcut(&fyne.ShortcutUndo{})
	area.want(t, "undoing", edited)

	area.TypedShortcut(&fyne.ShortcutSelectAll{})
	area.TypedShortcut(&fyne.ShortcutCut{Clipboard: clipboard})
	area.want(t, "cutting all", "")
	if clipboard.Content() != edited {
		t.Errorf("cut %d bytes of %d", len(clipboard.Content()), len(edited))
	}
	area.TypedShortcut(&fyne.ShortcutUndo{})
	area.want(t, "undoing the cut", edited)
	area.TypedShortcut(&fyne.ShortcutSelectAll{})
	test.Type(area, "new")
	area.want(t, "typing over all", "new")
}

// watched notes whether it has the focus.
type watched struct {
	Field
	focused bool
}

func (w *watched) FocusGained() { w.focused = true }
func (w *watched) FocusLost()   { w.focused = false }

func TestAClosedPopUpLeavesNoCursorBlinking(t *testing.T) {
	_, lowest := openArea(t, "")
	fields := []*watched{{}, {}}
	for _, field := range fields {
		field.ExtendBaseWidget(field)
		NewPopUp(field, lowest.Canvas).Show()
		lowest.Canvas.Focus(field)
	}
	if !fields[1].focused {
		t.Fatal("the field did not get the focus")
	}
	lowest.Hide()
	if fields[0].focused || fields[1].focused || lowest.Canvas.Overlays().Top() != nil {
		t.Errorf("focused: %v and %v; overlays: %v", fields[0].focused, fields[1].focused, lowest.Canvas.Overlays().List())
	}
}
