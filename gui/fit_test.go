//go:build unported

package gui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
)

func TestADialogsButtonsAreWideInAnyLanguage(t *testing.T) {
	r := newRig(t, func(s *settings.Settings) { s.Language = "ko" })
	for _, open := range []func(){r.showAbout, r.showCustomBoard, r.showLibrary} {
		open()
		r.await("a dialog", func() bool { return r.topDialog() != nil && len(inDialog[*panel.Button](r)) > 0 })
		for _, button := range inDialog[*panel.Button](r) {
			if leaves := button.Text == r.T("Close") || button.Text == r.T("Cancel"); leaves && button.Size().Width < 90 {
				t.Errorf("%q is %v wide", button.Text, button.Size().Width)
			}
		}
		r.topDialog().cancel()
	}
}

func TestAButtonOfOneLetterIsWideEnoughToHit(t *testing.T) {
	r := newRig(t, crosses)
	r.menu("Show the analysis")
	if button := r.screen.analysis.hunts[core.White]; button.Size().Width < smallButton {
		t.Errorf("%q is %v wide", button.Text, button.Size().Width)
	}
}

func TestALongScoreFitsBesideTheTabs(t *testing.T) {
	r := newRig(t)
	for _, language := range i18n.Languages() {
		r.menu(language.Name)
		record := *r.timeline.snapshot.Record
		record.Before = game.Score{Wins: [2]int{10, 20}, Draws: 30}
		r.timeline.snapshot.Record = &record
		line := r.scoreLine()
		if width, room := fyne.MeasureText(line, theme.Size(palette.SmallText), fyne.TextStyle{}).Width, r.screen.score.Size().Width; width > room {
			t.Errorf("%q needs %v and has %v", line, width, room)
		}
	}
}
