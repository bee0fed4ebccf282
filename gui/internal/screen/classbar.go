package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

// ClassBar is the full screen's switch for the moves to come, and its way out.
type ClassBar struct {
	HideFuture, Leave *panel.Chip

	box *fyne.Container
}

func newClassBar(words *i18n.Words, to Listener) *ClassBar {
	b := &ClassBar{
		HideFuture: panel.NewChip(theme.VisibilityOffIcon(), func() { to.Perform(command.HideFuture) }),
		Leave:      panel.NewChip(theme.ViewRestoreIcon(), func() { to.Perform(command.FullScreen) }),
	}
	b.Leave.Set(words.T("Leave full screen"), false)
	b.HideFuture.Hide() // until it has its label
	b.box = column(panel.ShareGap, container.NewHBox(layout.NewSpacer(), b.Leave), container.NewHBox(b.HideFuture))
	b.box.Hide()
	return b
}

func (b *ClassBar) show(s *view.Screen) {
	if !s.FullScreen {
		return
	}
	c := s.Commands.Find(command.HideFuture)
	if c != nil {
		b.HideFuture.Set(c.Label, c.Checked)
	}
	setVisible(b.box, b.HideFuture, c != nil && !c.Disabled)
}
