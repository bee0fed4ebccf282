package gui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"gomoku/core/game"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
)

func TestADialogsButtonsAreWideInAnyLanguage(t *testing.T) {
	r := newRig(t, func(s *settings.Settings) { s.Language = "ko" })
	for _, item := range []string{r.app.Words.T("About Gomoku"), r.app.Words.T("Custom…"), r.app.Words.T("Library…")} {
		r.menu(item)
		r.await("a dialog", func() bool { return r.dialogs.Top() != nil && len(inDialog[*panel.Button](r)) > 0 })
		for _, button := range inDialog[*panel.Button](r) {
			if leaves := button.Text == r.app.Words.T("Close") || button.Text == r.app.Words.T("Cancel"); leaves && button.Size().Width < 90 {
				t.Errorf("%q is %v wide", button.Text, button.Size().Width)
			}
		}
		r.dialogs.Top().Cancel()
	}
}

func TestAButtonOfOneLetterIsWideEnoughToHit(t *testing.T) {
	r := newRig(t, func(s *settings.Settings) { s.Stones = settings.StonesCrosses })
	r.menu("Show the analysis")
	objects := test.LaidOutObjects(r.frame.Content())
	i := slices.IndexFunc(objects, func(o fyne.CanvasObject) bool { button, is := o.(*panel.Button); return is && button.Text == "O" })
	equal(t, "wide enough", i >= 0 && objects[i].Size().Width >= panel.SmallButton, true)
}

func TestALongScoreFitsBesideTheTabs(t *testing.T) {
	r := newRig(t)
	for _, language := range i18n.Languages() {
		r.set(func(s *settings.Settings) { s.Language = language.Tag })
		record := *r.timeline().Snapshot.Record
		record.Before = game.Score{Wins: [2]int{10, 20}, Draws: 30}
		r.app.Dispatch(func() { r.timeline().Snapshot.Record = &record })
		line := r.shown.Record.Score
		if width, room := fyne.MeasureText(line, theme.Size(palette.SmallText), fyne.TextStyle{}).Width, r.screen.Record.Score.Size().Width; width > room {
			t.Errorf("%q needs %v and has %v", line, width, room)
		}
	}
}
