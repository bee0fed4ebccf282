package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gomoku/gui/internal/analysis"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

// Analysis is the side panel's page of that name.
type Analysis struct {
	Power           *panel.Button
	Status, Figures *panel.Caption
	Rows            [analysis.Lines]*panel.LineRow
	Remark          *panel.Remark

	words    *i18n.Words
	searches map[command.ID]*panel.Button
	page     *fyne.Container
}

func newAnalysis(words *i18n.Words, to Listener) *Analysis {
	a := &Analysis{
		Power:  panel.NewButton("", func() { to.Perform(command.Analyse) }),
		Status: panel.NewCaption(0, fyne.TextAlignLeading), Figures: panel.NewCaption(0, fyne.TextAlignLeading),
		Remark: panel.NewRemark(), words: words, searches: map[command.ID]*panel.Button{},
	}
	head := container.NewBorder(nil, nil, nil, panel.Wide(a.Power, panel.SmallButton), panel.Padded(column(0, a.Status, a.Figures), 0, 0, panel.Gap, 0))
	list := column(0, panel.Padded(head, 0, 2, 0, 0))
	for i := range a.Rows {
		row := panel.NewLineRow()
		row.OnTapped = func() { to.Handle(view.Picked{Row: i}) }
		row.OnHovered = func(over bool) {
			var pointed view.Pointed
			if over {
				pointed.Row = i + 1
			}
			to.Handle(pointed)
		}
		a.Rows[i] = row
		list.Add(row)
	}
	list.Add(a.Remark)
	buttons := container.NewGridWithRows(1)
	for _, id := range []command.ID{command.FindBlackWin, command.FindWhiteWin} {
		a.searches[id] = panel.NewButton("", func() { to.Perform(id) })
		buttons.Add(panel.Wide(a.searches[id], panel.SmallButton))
	}
	label := panel.NewCaption(0, fyne.TextAlignLeading)
	label.Set(words.T("Find a forced win for"))
	find := container.NewBorder(nil, nil, nil, buttons, column(0, layout.NewSpacer(), label, layout.NewSpacer()))
	a.page = container.NewBorder(nil, find, nil, nil, panel.NewSheet(list))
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
	for i, row := range a.Rows {
		if setVisible(a.page, row, i < len(shown.Lines)); row.Visible() {
			row.Set(shown.Lines[i])
		}
	}
	a.Remark.Set(shown.Remark)
	for id, button := range a.searches {
		if c := list.Find(id); c != nil {
			button.Set(c.ButtonLabel(), c.Checked)
		}
	}
}
