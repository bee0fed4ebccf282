package enginework

import (
	"cmp"
	"slices"
	"strconv"

	"gomoku/core"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
)

const (
	batchPage view.WorkbenchID = "batch review"

	batchTable = "batch games"

	stopBatch   command.ID = "stop the batch"
	resumeBatch command.ID = "go on with the batch"
)

func (m *mode) addBatchCommands(list *command.List) {
	say, r := m.doc.Say, m.batch
	running := r != nil && r.running()
	unfinished := r != nil && !running && slices.ContainsFunc(r.verdicts, func(v verdict) bool { return v.review == nil || v.err != nil })
	list.AddSubmenu(command.LearnBatch, say.T("Many games"),
		command.Command{Label: say.T("Show the batch"), Disabled: r == nil, Run: func() { m.doc.OpenWorkbench(batchPage) }},
		command.Command{ID: stopBatch, Label: say.T("Stop the batch"), Short: say.T("Stop"), Anywhere: true, Single: true, Disabled: !running, Run: func() { r.stop() }},
		command.Command{ID: resumeBatch, Label: say.T("Go on with the batch"), Short: say.T("Continue"), Single: true, Disabled: !unfinished, Run: func() { r.start() }})
}

func (m *mode) batchParts() []view.Part {
	const scoreWidth, accuracyWidth = 42, 50
	say, r := m.doc.Say, m.batch
	table := view.Table{ID: batchTable, Rows: make([]view.TableRow, len(r.Games)), Columns: []view.Column{
		{Title: say.T("Accuracy of each side")}, {Width: scoreWidth},
		{Title: say.Color(core.Black), Width: accuracyWidth, Right: true}, {Title: say.Color(core.White), Width: accuracyWidth, Right: true},
	}}
	var reviewed, failed int
	var failure, kept string
	for i, v := range r.verdicts {
		row := view.TableRow{Cells: []string{r.Games[i].Title, scores[cmp.Or(v.outcome, r.Games[i].Outcome)], v.cell(0), v.cell(1)}, Chosen: m.shows(r.placeOf(i))}
		if v.err != nil {
			failed, row.Tone = failed+1, view.Warning
			failure = say.T("Not reviewed, or not kept: {n}", strconv.Itoa(failed)) + "\n" + say.FileProblem(v.err)
		} else if v.review != nil {
			reviewed++
		}
		table.Rows[i] = row
	}
	if r.archive != nil {
		kept = r.archive.status(*say.Words)
	}
	title, action := say.T("Games reviewed"), resumeBatch
	if r.running() {
		title, action = say.T("Reviewing the games…"), stopBatch
	}
	return []view.Part{
		view.Heading{Text: title, Figure: fraction(reviewed, len(r.Games))}, view.Progress(float64(reviewed+failed) / float64(len(r.Games))),
		table, view.Text(view.Lines(failure, kept)), view.Row(action, ExportBatch),
	}
}

func (v *verdict) cell(side int) string {
	switch {
	case v.review == nil:
		return ""
	case v.accuracy[side] == noAccuracy:
		return "–"
	default:
		return i18n.Share(v.accuracy[side])
	}
}

func fraction(done, all int) string { return strconv.Itoa(done) + " / " + strconv.Itoa(all) }
