package gui

import (
	"errors"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gomoku/ai/engine"
	"gomoku/ai/gomocup"
	"gomoku/core"
	"gomoku/gui/internal/analysis"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
)

// analysisPage is the widgets of the Analysis tab.
type analysisPage struct {
	power           *panel.Button
	status, figures *panel.Caption
	rows            [analysis.Lines]*panel.LineRow
	remark          *panel.Remark
	hunts           map[core.Color]*panel.Button
}

func (w *window) buildAnalysisPage() fyne.CanvasObject {
	page, c := &w.screen.analysis, &w.commands.study
	page.power = panel.NewButton("", func() { w.perform(c.analyse) })
	page.status, page.figures = panel.NewCaption(0, fyne.TextAlignLeading), panel.NewCaption(0, fyne.TextAlignLeading)
	stack := func(objects ...fyne.CanvasObject) *fyne.Container {
		return container.New(layout.NewCustomPaddedVBoxLayout(0), objects...)
	}
	head := container.NewBorder(nil, nil, nil, wide(page.power, smallButton), padded(stack(page.status, page.figures), 0, 0, gap, 0))
	list := stack(padded(head, 0, 2, 0, 0))
	for i := range page.rows {
		row := panel.NewLineRow()
		row.OnTapped = func() {
			if moves := w.thinking.report.Moves; i < len(moves) {
				w.tapped(moves[i].Move)
			}
		}
		row.OnHovered = func(over bool) {
			if over {
				w.pointAt(nil, i+1)
			} else {
				w.pointAt(nil, 0)
			}
		}
		page.rows[i] = row
		list.Add(row)
	}
	page.remark = panel.NewRemark()
	list.Add(page.remark)

	page.hunts = map[core.Color]*panel.Button{}
	buttons := container.NewGridWithRows(1)
	for _, side := range []core.Color{core.Black, core.White} {
		page.hunts[side] = panel.NewButton("", func() { w.perform(c.findWin[side]) })
		buttons.Add(wide(page.hunts[side], smallButton))
	}
	label := panel.NewCaption(0, fyne.TextAlignLeading)
	label.Set(w.T("Find a forced win for"))
	find := container.NewBorder(nil, nil, nil, buttons, container.New(layout.NewCustomPaddedVBoxLayout(0), layout.NewSpacer(), label, layout.NewSpacer()))
	return container.NewBorder(nil, find, nil, nil, panel.NewSheet(list))
}

func (w *window) drawAnalysis() {
	page, a := &w.screen.analysis, &w.thinking
	if a.on {
		page.power.Set(w.T("Stop"), true)
	} else {
		page.power.Set(w.T("Analyse"), true)
	}
	page.status.Set(w.analysisStatus())
	page.figures.Set(w.analysisFigures())
	previewed := w.previewed()
	for i, row := range page.rows {
		var line panel.Line
		if i < len(a.report.Moves) {
			move := a.report.Moves[i]
			var rest []string
			for _, p := range move.Line[1:] {
				rest = append(rest, i18n.Point(p))
			}
			line = panel.Line{Move: i18n.Point(move.Move), Chance: a.figure(move, "%"), Rest: strings.Join(rest, " "), Shown: i == previewed}
		}
		row.Set(line)
		w.setVisible(row, i < len(a.report.Moves) || a.on && !a.report.Done && a.using.path == "")
	}
	page.remark.Set(w.analysisRemark())
	for side, button := range page.hunts {
		button.Set(w.sideName(side), a.hunts(side))
	}
}

func (w *window) analysisStatus() string {
	switch a := &w.thinking; {
	case !a.on:
		return w.T("Analysis is off")
	case a.report.Done && len(a.report.Moves) == 0:
		return w.T("Nothing to show")
	case a.using.path != "":
		return w.T("Best move for {side}", w.sideName(a.subject.ToMove))
	default:
		return w.T("{side}'s chances of winning", w.sideName(a.subject.ToMove))
	}
}

// analysisFigures falls back on the engine's name.
func (w *window) analysisFigures() string {
	const thousand = 1000
	a := &w.thinking
	var facts []string
	if w.settings.EnginePath(a.added) != "" {
		facts = append(facts, a.added)
	}
	if a.report.Depth > 0 {
		facts = append(facts, w.T("depth {n}", strconv.Itoa(a.report.Depth)))
	}
	if a.report.Done && len(a.report.Moves) > 0 {
		facts = append(facts, w.T("finished"))
	} else if a.report.Speed >= thousand {
		facts = append(facts, w.T("{n}k positions/s", strconv.Itoa(int(a.report.Speed/thousand))))
	}
	if len(facts) == 0 {
		return w.T("Built-in engine")
	}
	return i18n.Join(facts...)
}

// analysisRemark says what the figures cannot.
func (w *window) analysisRemark() string {
	a, state := &w.thinking, &w.timeline.state
	var remarks []string
	switch err := a.report.Err; {
	case !a.on:
		remarks = append(remarks, w.T("Shows the best moves on the board. Point at one to see what would follow."))
	case errors.Is(err, engine.ErrNoMove):
		return w.T("The engine has no move here.")
	case errors.Is(err, gomocup.ErrRule):
		return w.T("It cannot play this rule or board. Choose another engine in the Study menu.")
	case err != nil:
		return w.EngineProblem(err)
	case a.report.Done && len(a.report.Moves) == 0:
		return w.T("The game is over here. Go back a move.")
	case a.using.path != "" && len(a.report.Moves) == 0:
		remarks = append(remarks, w.T("Waiting for {name}…", a.added))
	case a.using.path != "":
		mover := a.subject.ToMove
		remarks = append(remarks, w.Rating(a.report.Moves[0].Rating, a.added, w.sideName(mover), w.sideName(mover.Other())))
	}
	if a.on && state.Opening.Active() {
		remarks = append(remarks, w.T("The opening rule is not taken into account."))
	}
	return lines(remarks...)
}
