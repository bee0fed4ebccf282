package teach

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/classroom"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
)

// resultsPage shows the pupils' results for one set.
type resultsPage struct {
	*page
	results *classroom.Results

	sets          *panel.Select
	grid          *markGrid
	empty         *widget.Label
	tally, status *panel.Caption
}

// showResults takes in the files, if there are any.
func (p *Pages) showResults(paths []string) {
	r := &resultsPage{page: p.newPage()}
	r.results = classroom.NewResults(p.u.App, r.draw)
	content := r.build()
	r.Key = r.grid.moveByKey
	r.drawButtons()
	p.show(r.page, content, func() {})
	r.results.Add(paths)
}

func (r *resultsPage) build() fyne.CanvasObject {
	u, results := r.u, r.results
	r.sets, r.grid, r.empty = panel.NewSelect(), newMarkGrid(u.Words, r.drawChoice), dialog.Paragraph("")
	r.tally, r.status = panel.NewCaption(200, fyne.TextAlignTrailing), panel.NewCaption(0, fyne.TextAlignLeading)
	r.sets.PlaceHolder, r.sets.OnChanged = u.T("None yet"), func(string) { results.Show(max(0, r.sets.SelectedIndex())) }
	r.empty.Alignment = fyne.TextAlignCenter

	some := func() bool { return len(results.Tables) > 0 }
	removePupil := r.button(u.T("Remove the pupil"), func() bool {
		_, chosen := r.grid.pupil()
		return chosen
	}, r.removePupil)
	removeAll := r.button(u.T("Remove all"), some, func() { results.AskToRemove(u.SetTitle(results.Table().Title), results.Table().Pupils...) })
	add := r.button(u.T("Add results")+"…", always, results.AskToAdd)
	add.Importance = widget.HighImportance
	foot := container.NewHBox(removePupil, removeAll, layout.NewSpacer(), r.button(u.T("Save as CSV")+"…", some, results.AskToSave), add,
		panel.Wide(panel.NewButton(u.T("Close"), r.close), panel.DialogButton))
	top := container.NewVBox(panel.NewFrame(nil, nil, nil, r.tally, dialog.PageTitle(u.T("Pupils' results"))), r.sets)
	middle := panel.OnCard(container.NewStack(panel.Padded(r.grid, 4, 4, 4, 4), container.NewVBox(layout.NewSpacer(), r.empty, layout.NewSpacer())))
	return panel.NewFrame(panel.Padded(top, 0, 4, 0, 0), container.NewVBox(newLegend(u.Words), r.status, foot), nil, nil, middle)
}

func (r *resultsPage) removePupil() {
	pupil, _ := r.grid.pupil()
	r.results.AskToRemove(pupil.Name, pupil)
}

func (r *resultsPage) draw() {
	u, table := r.u, r.results.Table()
	r.sets.Options, r.sets.Selected = nil, ""
	for i, each := range r.results.Tables {
		label := i18n.Join(u.SetTitle(each.Title), u.T("Problems: {n}", strconv.Itoa(len(each.Problems))))
		if slices.Contains(r.sets.Options, label) { // a drop-down list knows its options by their text
			label += fmt.Sprintf(" (%d)", i+1)
		}
		if r.sets.Options = append(r.sets.Options, label); i == r.results.Shown {
			r.sets.Selected = label
		}
	}
	panel.SetEnabled(r.sets, len(r.sets.Options) > 0)
	r.sets.Refresh()
	r.grid.show(table)
	r.empty.Text, r.empty.Hidden = u.T("Add the files that your pupils send back, or drop them on this window."), len(table.Pupils) > 0
	r.empty.Refresh()
	r.tally.Set(u.T("Pupils: {n}", strconv.Itoa(len(table.Pupils))))
	r.status.Set(r.results.Status)
	r.drawButtons()
}

// drawChoice spells the chosen cell out.
func (r *resultsPage) drawChoice() {
	u := r.u
	var facts []string
	pupil, hasPupil := r.grid.pupil()
	if hasPupil {
		facts = append(facts, pupil.Name)
	}
	if index, hasProblem := r.grid.problem(); hasProblem {
		column := r.grid.table.Problems[index]
		if facts = append(facts, u.ProblemTitle(index+1, column.Title)); hasPupil {
			facts = append(facts, u.Mark(pupil.Mark(column.ID)))
		}
	} else if hasPupil && !pupil.Saved.IsZero() {
		facts = append(facts, u.Moment(pupil.Saved))
	}
	r.status.Set(i18n.Join(facts...))
	r.drawButtons()
}
