package gui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"gomoku/core"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
)

func TestEveryDialogTakesTabEnterAndEscape(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8 i9")
	for _, item := range []string{
		"New game…", "Custom…", "Names and marks…", "Watch two computers…", "About this game…", "How to play", "All keys", "Rules",
		"About Gomoku", "Comment…", "Set up a position…", "Play this position against the computer…", "Export…", "Library…", "Quit",
	} {
		open := func() {
			r.menu(item)
			r.await(item, func() bool { return r.dialogs.Len() == 1 })
		}
		open()
		buttons := slices.DeleteFunc(inDialog[*panel.Button](r), (*panel.Button).Disabled)
		for range 40 {
			r.strike(fyne.KeyTab)
			buttons = slices.DeleteFunc(buttons, func(b *panel.Button) bool { return r.frame.Canvas().Focused() == b })
		}
		equal(t, item+": buttons out of Tab's reach", len(buttons), 0)
		for stop := range 16 {
			r.strike(fyne.KeyEscape)
			equal(t, item+": dialogs after Esc", r.dialogs.Len(), 0)
			open()
			r.strike(slices.Repeat([]fyne.KeyName{fyne.KeyTab}, stop)...)
		}
		if slices.ContainsFunc(inDialog[*panel.Button](r), func(b *panel.Button) bool { return b.Text == "Cancel" }) {
			r.tabTo("Cancel")
		} else {
			r.tabTo("Close")
		}
		r.strike(fyne.KeyReturn)
		equal(t, item+": dialogs after Enter", r.dialogs.Len(), 0)
	}
	r.playOut("j10")
	equal(t, "the game went on untouched", r.timeline().State.Moves == 3 && !r.closed && !r.timeline().Studying(), true)
}

func TestEnterChoosesATileAndThenStarts(t *testing.T) {
	r := newRig(t)
	r.menu("New game…")
	r.strike(fyne.KeyRight, fyne.KeyRight, fyne.KeyReturn)
	equal(t, "still open", r.dialogs.Len(), 1)
	r.changes(func() { r.strike(fyne.KeyReturn) })
	equal(t, "rules", r.timeline().State.Rules, core.TicTacToe())
}

func TestTheFocusIsOutlined(t *testing.T) {
	r := newRig(t)
	r.menu("New game…")
	parts := func(control fyne.Focusable) int { return len(test.WidgetRenderer(control.(fyne.Widget)).Objects()) }
	for range 12 {
		r.strike(fyne.KeyTab)
		control := r.frame.Canvas().Focused()
		with := parts(control)
		r.frame.Canvas().Unfocus()
		equal(t, "the ring", with-parts(control), 1)
		r.frame.Canvas().Focus(control)
	}
}

func TestTabReachesAnOpeningsChoiceFirstAndLeavesNoStaleFocus(t *testing.T) {
	r := newRig(t, twoPlayers, func(s *settings.Settings) { s.Game.Opening = "swap" })
	r.playOut("h8 i9 j8")
	r.strike(fyne.KeyTab)
	equal(t, "the first stop", r.focusedButton(), "Play Black")
	r.changes(func() { r.strike(fyne.KeyReturn) })
	equal(t, "the focus", r.frame.Canvas().Focused(), nil)

	r.tabTo("Undo")
	r.changes(func() { r.strike(fyne.KeyUp, fyne.KeyUp, fyne.KeyReturn) })
	equal(t, "an arrow gives Enter back to the board", r.timeline().State.Board.At(r.point("j9")), core.White)
}

func TestArrowsTurnAndScrollTheRules(t *testing.T) {
	r := newRig(t)
	r.menu("Rules")
	tabs := inDialog[*container.AppTabs](r)[0]
	r.strike(fyne.KeyRight, fyne.KeyTab, fyne.KeyRight, fyne.KeyEnd)
	page := scrollIn(tabs.Selected().Content)
	equal(t, "the tab", tabs.Selected().Text, "Renju")
	equal(t, "scrolled", page.Offset.Y > 0, true)
	r.strike(fyne.KeyHome)
	equal(t, "back at the top", page.Offset.Y, 0)
}

func TestALongCommentIsWrittenAndReadByKeys(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.menu("Comment…")
	area := r.frame.Canvas().Focused().(*panel.TextArea)
	area.SetText(strings.Repeat("a line\n", 60))
	area.TypedShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyReturn, Modifier: fyne.KeyModifierControl})
	r.await("the comment", func() bool { return r.screen.Record.Comment.Text() != "" })
	scroll := scrollIn(r.screen.Record.Comment)
	r.menu("Scroll the comment down")
	equal(t, "scrolled", scroll.Offset.Y > 0, true)
	r.menu("Scroll the comment up")
	equal(t, "back at the top", scroll.Offset.Y, 0)
}

func TestAKeyShowsAnAnalysisLineAndEnterPlaysIt(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8 i9")
	r.menu("Analysis")
	r.await("a suggestion", func() bool { return len(r.shown.Board.Candidates) > 0 })
	best := r.shown.Board.Candidates[0].Point
	r.strike(fyne.KeyF9)
	equal(t, "the line on the board", r.shown.Board.Sequence.Points[0], best)
	r.strike(fyne.KeyReturn)
	r.awaitMoves(3)
	equal(t, "the stone", r.timeline().State.Board.At(best), core.Black)
}

func TestAllKeysListsEveryShortcut(t *testing.T) {
	onEachScreen(t, func(r *rig) {
		r.menu("All keys")
		text := r.dialogText()
		for _, c := range r.shown.Commands {
			if c.Key.Name != "" && (!strings.Contains(text, c.Key.String()+"\n") || !strings.Contains(text, c.Label)) {
				t.Errorf("%q is not listed", c.Label)
			}
		}
		r.strike(fyne.KeyEscape)
	})
}

func scrollIn(content fyne.CanvasObject) *container.Scroll {
	for _, object := range test.LaidOutObjects(content) {
		if scroll, is := object.(*container.Scroll); is {
			return scroll
		}
	}
	return nil
}
