package classroom

import (
	"context"
	"path/filepath"
	"slices"
	"strconv"

	"gomoku/gui/internal/app"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
	"gomoku/replay/teaching"
)

// Results are the tables of all that pupils have handed in, one of which is shown.
type Results struct {
	// Tables, the index of the Shown one, and Status, which tells of the last thing done, are for reading.
	Tables []teaching.Table
	Shown  int
	Status string

	app     *app.App
	changed func()
}

// NewResults reads nothing. It has changed called whenever there is something new to show.
func NewResults(a *app.App, changed func()) *Results { return &Results{app: a, changed: changed} }

// Table returns the one that is shown, or an empty one.
func (r *Results) Table() teaching.Table {
	if r.Shown < len(r.Tables) {
		return r.Tables[r.Shown]
	}
	return teaching.Table{}
}

func (r *Results) tell(status string) {
	r.Status = status
	r.changed()
}

// Show turns to another table.
func (r *Results) Show(index int) {
	r.Shown = index
	r.tell("")
}

// intake is what has become of some files.
type intake struct {
	entries map[teaching.Entry]int
	sets    map[teaching.SetID]int // how many files are of each
	refused []string
	words   i18n.Words
}

func (in *intake) refuse(path string, err error) {
	in.refused = append(in.refused, in.words.T("{label}: {value}", app.ShortName(path), in.words.TeachingProblem(err)))
}

// Add takes in pupils' files, of which there may be none, and shows the table that most of them belong to.
func (r *Results) Add(paths []string) {
	r.update(func(book teaching.Gradebook, in *intake) {
		for _, path := range paths {
			results, err := teaching.ReadResults(path)
			var entry teaching.Entry
			if err == nil {
				entry, err = book.Add(results)
			}
			if err != nil {
				in.refuse(path, err)
				continue
			}
			in.entries[entry]++
			in.sets[results.SetID()]++
		}
	})
}

// update makes a change on the disk's queue, and then reads all tables again.
func (r *Results) update(change func(teaching.Gradebook, *intake)) {
	a := r.app
	book, in := teaching.Gradebook{DataDir: a.DataDir}, &intake{map[teaching.Entry]int{}, map[teaching.SetID]int{}, nil, *a.Words}
	a.Disk.Run(func(context.Context) func() {
		change(book, in)
		tables := book.Tables(in.refuse)
		return func() {
			shown := max(0, slices.IndexFunc(tables, func(t teaching.Table) bool { return t.Set == r.Table().Set }))
			for i, table := range tables {
				if in.sets[table.Set] > in.sets[tables[shown].Set] {
					shown = i
				}
			}
			r.Tables, r.Shown = tables, shown
			if r.tell(in.summary(r.Table().Set)); len(in.refused) > 0 {
				a.Complain(a.Words.T("Files left out: {n}", strconv.Itoa(len(in.refused))), in.refused...)
			}
		}
	})
}

func (in *intake) summary(shown teaching.SetID) string {
	var facts []string
	count := func(n int, words func(n string) string) {
		if n > 0 {
			facts = append(facts, words(strconv.Itoa(n)))
		}
	}
	say, elsewhere := in.words, -in.sets[shown]
	for _, files := range in.sets {
		elsewhere += files
	}
	count(in.entries[teaching.Entered], func(n string) string { return say.T("Added: {n}", n) })
	count(in.entries[teaching.Updated], func(n string) string { return say.T("Updated: {n}", n) })
	count(in.entries[teaching.Superseded], func(n string) string { return say.T("Nothing new: {n}", n) })
	count(elsewhere, func(n string) string { return say.T("For other sets: {n}", n) })
	return i18n.Join(facts...)
}

// AskToAdd has the teacher pick one file, and offers to take the others of its folder with it.
func (r *Results) AskToAdd() {
	a, say := r.app, r.app.Words
	a.Files.AskToRead(view.FileQuestion{
		Title: say.T("Add results"), Accept: say.T("Add"), Empty: say.T("No files of this kind here"), Extensions: []string{teaching.ResultsFormat.Extension()},
		Chosen: func(path string) {
			a.Disk.Run(func(context.Context) func() {
				all, _ := teaching.ResultsIn(filepath.Dir(path)) // the one file may be readable all the same
				return func() { r.offerFolder(path, all) }
			})
		},
	})
}

func (r *Results) offerFolder(path string, all []string) {
	if len(all) < 2 || !slices.Contains(all, path) {
		r.Add([]string{path})
		return
	}
	say := r.app.Words
	r.app.Dialogs.Ask(view.Question{
		Title: say.T("Add results"), Text: say.T("This folder holds {n} files of results.", strconv.Itoa(len(all))),
		Answers: []view.Answer{{Label: say.T("Only this one"), Run: func() { r.Add([]string{path}) }}, {Label: say.T("Add all"), Run: func() { r.Add(all) }}},
	})
}

// AskToRemove takes rows of the table that is shown out of it. Who is the pupil's name, or the set's.
func (r *Results) AskToRemove(who string, rows ...teaching.Row) {
	say := r.app.Words
	remove := func(book teaching.Gradebook, in *intake) {
		for _, row := range rows {
			if err := book.Remove(row.Results); err != nil {
				in.refuse(row.Name, err)
			}
		}
	}
	r.app.Dialogs.Ask(view.Question{
		Title: say.T("Remove the results of “{name}”?", who), Text: say.T("The files that you were sent stay where they are."),
		Answers: []view.Answer{{Label: say.T("Remove"), Run: func() { r.update(remove) }}},
	})
}

// AskToSave writes the table that is shown as CSV.
func (r *Results) AskToSave() {
	a, say, table := r.app, *r.app.Words, r.Table()
	words := teaching.TableWords{
		Pupil: say.T("Pupil"), Saved: say.T("Date"), Solved: say.T("Solved"), Mark: say.Mark,
		Problem: func(number int, title string) string {
			if title == "" {
				return say.ProblemTitle(number, "")
			}
			return say.T("{label}: {value}", say.ProblemTitle(number, ""), title)
		},
	}
	askWhere(a, table.Title, ".csv", say.T("Save as CSV"), func(path string) {
		write(a, path, func(path string) error { return table.WriteCSV(path, words) }, r.tell)
	})
}
