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

// doors are the ways in that always show.
var doors = []command.ID{command.Play, command.Course, command.Puzzles, command.Library}

// TopBar is the ways in, the documents' tabs, and the first launch's invitation.
type TopBar struct {
	Doors, Tabs []*panel.Tab
	Invitation  *panel.Caption
	Answers     *ButtonRow

	to                  Listener
	box, tabs, inviting *fyne.Container
	shownTabs           []view.Tab
}

func newTopBar(to Listener) *TopBar {
	b := &TopBar{to: to, tabs: container.NewHBox(), Invitation: panel.NewCaption(0, fyne.TextAlignLeading), Answers: newButtonRow(to, &doubleClickGuard{})}
	row := container.New(layout.NewCustomPaddedHBoxLayout(0))
	for _, id := range doors {
		door := panel.NewTab("", func() { to.Perform(id) })
		b.Doors = append(b.Doors, door)
		row.Add(door)
	}
	b.inviting = container.NewBorder(nil, nil, nil, panel.Wide(b.Answers.box, 240), b.Invitation)
	b.inviting.Hide()
	b.box = column(0, container.NewBorder(nil, nil, row, nil, container.NewHScroll(b.tabs)), b.inviting)
	return b
}

func (b *TopBar) show(s *view.Screen) {
	for i, id := range doors {
		if c := s.Commands.Find(id); c != nil {
			if c.ButtonLabel() != b.Doors[i].Title() {
				b.Doors[i].SetTitle(c.ButtonLabel())
				b.box.Refresh()
			}
			b.Doors[i].Set(c.Checked)
		}
	}
	if !slices.Equal(s.Tabs, b.shownTabs) {
		b.shownTabs, b.Tabs, b.tabs.Objects = s.Tabs, nil, nil
		for _, tab := range s.Tabs {
			label := panel.NewTab(tab.Title, func() { b.to.Perform(tab.Show) })
			label.Set(tab.Active)
			b.Tabs, b.tabs.Objects = append(b.Tabs, label), append(b.tabs.Objects, label)
		}
		b.box.Refresh()
	}
	b.Invitation.Set(s.Invitation.Text)
	if s.Invitation.Text != "" {
		b.Answers.show(view.Row(s.Invitation.Decline, s.Invitation.Accept).With(s.Invitation.Accept), s.Commands)
	}
	setVisible(b.box, b.inviting, s.Invitation.Text != "")
}
