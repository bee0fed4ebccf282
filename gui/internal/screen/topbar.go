package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

// doors are the ways in that always show, with the outlines of their icons: two stones, a scholar's cap, a puzzle's piece, books, rising bars.
var doors = []struct {
	id      command.ID
	outline string
}{
	{command.Play, "M1 16a6.5 6.5 0 0 0 13 0a6.5 6.5 0 0 0-13 0zM11.5 6.5a5.5 5.5 0 0 0 11 0a5.5 5.5 0 0 0-11 0z"},
	{command.Course, "M12 3L24 9L12 15L0 9zM5 13.5L12 17L19 13.5V18L12 21.5L5 18z"},
	{command.Puzzles, "M2 7H7.5a3.3 3.3 0 1 1 4 0H17V12.5a3.3 3.3 0 1 1 0 4V22H11.5a3 3 0 1 0-4 0H2z"},
	{command.Library, "M2 3H6.5V21H2zM8 6H12.5V21H8zM13.5 5.5L17.8 4.2L23 19.7L18.7 21z"},
	{command.Progress, "M2 14H7.5V21H2zM9.3 9H14.8V21H9.3zM16.5 3H22V21H16.5z"},
}

// TopBar is one row of a fixed height, so that the board never moves: the ways in, and
// beside them the documents' tabs or, while there are none, the first launch's invitation.
type TopBar struct {
	Doors      []*panel.Chip
	Tabs       *TabStrip
	Invitation *panel.Invitation
	Profile    *ProfileChip

	box     *fyne.Container
	offered view.Invitation
}

func newTopBar(to Listener) *TopBar {
	const height, gap = 32, 4
	b := &TopBar{Tabs: newTabStrip(to), Profile: newProfileChip(to)}
	b.Invitation = panel.NewInvitation(func() { to.Perform(b.offered.Accept) }, func() { to.Perform(b.offered.Decline) })
	b.Invitation.Hide()
	row := container.New(layout.NewCustomPaddedHBoxLayout(panel.Zoomed(gap)))
	for _, door := range doors {
		chip := panel.NewChip(iconOf(string(door.id), door.outline), func() { to.Perform(door.id) })
		b.Doors = append(b.Doors, chip)
		row.Add(chip)
	}
	strut := container.NewGridWrap(fyne.NewSize(0, panel.Zoomed(height)))
	rest := container.NewStack(strut, b.Tabs.box, b.Invitation)
	b.box = container.NewBorder(nil, nil, panel.Padded(row, 1, 1, 0, panel.Gap), b.Profile.box, rest)
	return b
}

func iconOf(name, outline string) fyne.Resource {
	return fyne.NewStaticResource(name+".svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24"><path d="`+outline+`"/></svg>`))
}

func (b *TopBar) show(s *view.Screen) {
	for i, door := range doors {
		if c := s.Commands.Find(door.id); c != nil {
			relabelled := c.ButtonLabel() != b.Doors[i].Title()
			if b.Doors[i].Set(c.ButtonLabel(), c.Checked); relabelled {
				b.box.Refresh()
			}
		}
	}
	if relabelled := b.Profile.show(s); relabelled {
		b.box.Refresh()
	}
	b.Tabs.show(s.Tabs)
	b.offered = s.Invitation
	accept, decline := s.Commands.Find(b.offered.Accept), s.Commands.Find(b.offered.Decline)
	inviting := b.offered.Text != "" && len(s.Tabs) == 0 && accept != nil && decline != nil
	if inviting {
		b.Invitation.Set(b.offered.Text, accept.ButtonLabel(), decline.ButtonLabel())
	}
	setVisible(b.box, b.Invitation, inviting)
}
