package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

// countWidth holds the list of the number of lines.
const countWidth = 98

// Analysis is the side panel's page of that name.
type Analysis struct {
	Power, Bar      *panel.Button
	Status, Figures *panel.Caption
	Rows            []*panel.LineRow // made when first needed
	Summary, Remark *panel.Remark

	words          *i18n.Words
	searches       map[command.ID]*panel.Button
	to             Listener
	topics, counts partWidget
	countBox       fyne.CanvasObject
	barID          command.ID

	page, list, controls, rows *fyne.Container
}

func newAnalysis(words *i18n.Words, to Listener) *Analysis {
	a := &Analysis{
		Power:  panel.NewButton("", func() { to.Perform(command.Analyse) }),
		Status: panel.NewCaption(0, fyne.TextAlignLeading), Figures: panel.NewCaption(0, fyne.TextAlignLeading),
		Summary: panel.NewRemark(), Remark: panel.NewRemark(), words: words, to: to, searches: map[command.ID]*panel.Button{},
	}
	head := container.NewBorder(nil, nil, nil, panel.Wide(a.Power, panel.SmallButton), panel.Padded(column(0, a.Status, a.Figures), 0, 0, panel.Gap, 0))
	a.topics, a.counts, a.rows = newChoicePart(to), newChoicePart(to), column(0)
	a.Bar = panel.NewButton("", func() { to.Perform(a.barID) })
	a.countBox = panel.Wide(a.counts.object, countWidth)
	a.controls = container.NewBorder(nil, nil, nil, container.NewHBox(a.countBox, a.Bar), a.topics.object)
	a.list = column(0, panel.Padded(head, 0, 2, 0, 0), a.controls, a.Summary, a.rows, a.Remark)
	buttons := container.NewGridWithRows(1)
	for _, id := range []command.ID{command.FindBlackWin, command.FindWhiteWin} {
		a.searches[id] = panel.NewButton("", func() { to.Perform(id) })
		buttons.Add(panel.Wide(a.searches[id], panel.SmallButton))
	}
	label := panel.NewCaption(0, fyne.TextAlignLeading)
	label.Set(words.T("Find a forced win for"))
	find := container.NewBorder(nil, nil, nil, buttons, column(0, layout.NewSpacer(), label, layout.NewSpacer()))
	a.page = container.NewBorder(nil, find, nil, nil, panel.NewSheet(a.list))
	return a
}

func (a *Analysis) show(shown *view.Analysis, list command.List) {
	if shown.On {
		a.Power.Set(a.words.T("Stop"), true)
	} else {
		a.Power.Set(a.words.T("Analyse"), true)
	}
	a.Status.Set(shown.Status)
	a.Figures.Set(shown.Figures)
	height := a.list.MinSize().Height
	a.showControls(shown, list)
	for len(a.Rows) < len(shown.Lines) {
		a.addRow()
	}
	for i, row := range a.Rows {
		if setVisible(a.rows, row, i < len(shown.Lines)); row.Visible() {
			row.Set(shown.Lines[i])
		}
	}
	a.Summary.Set(shown.Summary)
	if a.Remark.Set(shown.Remark); a.list.MinSize().Height != height {
		a.page.Refresh()
	}
	for id, button := range a.searches {
		if c := list.Find(id); c != nil {
			button.Set(c.ButtonLabel(), c.Checked)
		}
	}
}

func (a *Analysis) showControls(shown *view.Analysis, list command.List) {
	bar := list.Find(shown.Bar)
	if setVisible(a.list, a.controls, bar != nil); bar == nil {
		return
	}
	a.barID = bar.ID
	a.Bar.Set(bar.ButtonLabel(), bar.Checked)
	a.topics.show(shown.Topics, list)
	a.counts.show(shown.Counts, list)
	setVisible(a.controls, a.countBox, len(shown.Counts.Commands) > 0)
}

func (a *Analysis) addRow() {
	i, row := len(a.Rows), panel.NewLineRow()
	row.OnTapped = func() { a.to.Handle(view.Picked{Row: i}) }
	row.OnAdded = func() { a.to.Handle(view.AddedLine{Row: i}) }
	row.OnHovered = func(over bool) {
		var pointed view.Pointed
		if over {
			pointed.Row = i + 1
		}
		a.to.Handle(pointed)
	}
	a.Rows = append(a.Rows, row)
	a.rows.Add(row)
}
