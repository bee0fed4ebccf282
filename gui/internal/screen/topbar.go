package screen

import (
	"slices"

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

	box, doors, rest *fyne.Container
	offered          view.Invitation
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
	b.doors, b.rest = row, rest
	b.box = container.New(b, row, rest, b.Profile.box)
	return b
}

// MinSize implements fyne.Layout.
func (b *TopBar) MinSize([]fyne.CanvasObject) fyne.Size { return b.rest.MinSize() }

// Layout implements fyne.Layout. The last doors give up their labels, where the invitation or the tabs could not be read.
func (b *TopBar) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const forInvitation, forTabs, alwaysLabelled = 410, 170, 1
	var needed, profile float32
	if b.Invitation.Visible() {
		needed = panel.Zoomed(forInvitation)
	} else if len(b.Tabs.shown) > 0 {
		needed = panel.Zoomed(forTabs)
	}
	if b.Profile.box.Visible() {
		profile = b.Profile.box.MinSize().Width
	}
	left := func() float32 { return b.doors.MinSize().Width + panel.Zoomed(panel.Gap) }
	for _, door := range b.Doors {
		door.Brief = false
	}
	for _, door := range slices.Backward(b.Doors[alwaysLabelled:]) {
		door.Brief = left()+needed+profile > size.Width
	}
	place(b.doors, 0, panel.Zoomed(1), b.doors.MinSize().Width, size.Height-panel.Zoomed(2))
	place(b.rest, left(), 0, max(0, size.Width-left()-profile), size.Height)
	place(b.Profile.box, size.Width-profile, 0, profile, size.Height)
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
	renamed, hadTabs := b.Profile.show(s), len(b.Tabs.shown) > 0
	if b.Tabs.show(s.Tabs); renamed || hadTabs != (len(s.Tabs) > 0) {
		b.box.Refresh()
	}
	b.offered = s.Invitation
	accept, decline := s.Commands.Find(b.offered.Accept), s.Commands.Find(b.offered.Decline)
	inviting := b.offered.Text != "" && len(s.Tabs) == 0 && accept != nil && decline != nil
	if inviting {
		b.Invitation.Set(b.offered.Text, accept.ButtonLabel(), decline.ButtonLabel())
	}
	setVisible(b.box, b.Invitation, inviting)
}
