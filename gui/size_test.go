package gui

import (
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
)

func TestTheZoomFollowsTheWindowUpAndDown(t *testing.T) {
	r := newRig(t)
	r.frame.Resize(fyne.NewSize(2560, 1400))
	r.await("larger text", func() bool { return palette.Zoom() == 1.75 })
	r.frame.Resize(fyne.NewSize(800, 600))
	r.await("the usual text", func() bool { return palette.Zoom() == 1 })
	equal(t, "the window's size", r.frame.Canvas().Size(), fyne.NewSize(800, 600))
}

func TestAWindowLargerThanTheScreenIsMadeToFit(t *testing.T) {
	r := newRig(t)
	r.fitScreen(1920, 1080)
	equal(t, "the size on a large screen", r.frame.Canvas().Size(), fyne.NewSize(980, 720))
	r.fitScreen(800, 600)
	equal(t, "the size on a small one", r.frame.Canvas().Size(), fyne.NewSize(800, 568))
}

func TestEscapeEndsATypedPointBeforeTheFullScreen(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.press(fyne.KeyF11)
	r.typedRune('h')
	r.press(fyne.KeyEscape)
	equal(t, "full screen after one Esc", r.frame.FullScreen(), true)
	r.press(fyne.KeyEscape)
	equal(t, "full screen after two", r.frame.FullScreen(), false)
}

func TestTheLargestFormKeepsItsButtonsInSight(t *testing.T) {
	for _, language := range []string{"en", "ja"} {
		for _, height := range []float32{568, 460} {
			r := newRig(t, twoPlayers, func(s *settings.Settings) { s.Language = language })
			r.frame.Resize(fyne.NewSize(800, height))
			r.app.Perform(r.shown.Commands.ForKey(command.Control("N")).ID)
			labelled := func(label string) *panel.Button {
				for _, button := range inDialog[*panel.Button](r) {
					if button.Text == label {
						return button
					}
				}
				t.Fatalf("no button %q", label)
				return nil
			}
			labelled(r.app.Words.T("Details")).OnTapped()
			start := labelled(r.app.Words.T("Start"))
			if foot := r.toolkit.Driver().AbsolutePositionForObject(start).Y + start.Size().Height; foot > height {
				t.Errorf("in %s Start ends at %v of %v", language, foot, height)
			}
		}
	}
}
