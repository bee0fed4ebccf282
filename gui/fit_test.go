package gui

import (
	"testing"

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
