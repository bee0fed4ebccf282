package teaching

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"gomoku/replay"
	"gomoku/replay/puzzle"
)

// Table is the results of all pupils for one set. The latest file gives the title, and the order of the problems.
type Table struct {
	Set      SetID
	Title    string
	Problems []Column
	Pupils   []Row // by name
}

// Column is one problem of a table.
type Column struct {
	ID     puzzle.ID
	Title  string
	Solved int // by how many pupils
}

// Row is one pupil of a table.
type Row struct {
	// Name is the pupil's, with a number after it if another row has the same.
	Name string
	Results
}

func tabulate(all []Results) (tables []Table) {
	slices.SortStableFunc(all, func(a, b Results) int { return b.Saved.Compare(a.Saved) })
	places := map[SetID]int{}
	for _, r := range all {
		id := r.SetID()
		if _, begun := places[id]; !begun {
			table := Table{Set: id, Title: r.Title}
			for _, mark := range r.Marks {
				table.Problems = append(table.Problems, Column{ID: mark.ID, Title: mark.Title})
			}
			places[id], tables = len(tables), append(tables, table)
		}
		tables[places[id]].add(r)
	}
	for i := range tables {
		tables[i].sortPupils()
	}
	return tables
}

func (t *Table) add(r Results) {
	t.Pupils = append(t.Pupils, Row{r.Pupil, r})
	for i := range t.Problems {
		if column := &t.Problems[i]; r.Mark(column.ID).Grade().Solved() {
			column.Solved++
		}
	}
}

// sortPupils numbers those of one name from the earliest file.
func (t *Table) sortPupils() {
	order, seen := collate.New(language.Und, collate.IgnoreCase, collate.IgnoreWidth, collate.Numeric), map[string]int{}
	slices.Reverse(t.Pupils)
	slices.SortStableFunc(t.Pupils, func(a, b Row) int { return order.CompareString(a.Name, b.Name) })
	for i, row := range t.Pupils {
		name := foldName(row.Name)
		if seen[name]++; seen[name] > 1 {
			t.Pupils[i].Name = fmt.Sprintf("%s (%d)", row.Name, seen[name])
		}
	}
}

// TableWords are the caller's words for a table in a file.
type TableWords struct {
	Pupil, Saved, Solved string
	Problem              func(number int, title string) string
	Mark                 func(Mark) string
}

// WriteCSV saves the table for a spreadsheet, whole or not at all.
func (t Table) WriteCSV(path string, words TableWords) error {
	head := []string{words.Pupil, words.Saved, words.Solved}
	for i, column := range t.Problems {
		head = append(head, asText(words.Problem(i+1, column.Title)))
	}
	rows := [][]string{head}
	for _, pupil := range t.Pupils {
		row := []string{asText(pupil.Name), "", fmt.Sprint(pupil.Solved())}
		if !pupil.Saved.IsZero() {
			row[1] = pupil.Saved.Local().Format("2006-01-02 15:04")
		}
		for _, column := range t.Problems {
			row = append(row, words.Mark(pupil.Mark(column.ID)))
		}
		rows = append(rows, row)
	}
	var data bytes.Buffer
	data.WriteString("\uFEFF") // without which Excel reads the system's own encoding
	out := csv.NewWriter(&data)
	out.UseCRLF = true
	if err := out.WriteAll(rows); err != nil {
		return err
	}
	return replay.WriteFile(path, data.Bytes())
}

// cellStart finds what a spreadsheet might take for a formula, a number or a date. Some begin a cell after a semicolon too.
var cellStart = regexp.MustCompile(`^[\p{Nd}=+\-@＝＋－＠]|;[ "]*[=+\-@＝＋－＠]`)

// asText puts an apostrophe before such a start.
func asText(text string) string {
	return cellStart.ReplaceAllStringFunc(text, func(start string) string {
		if rest, inside := strings.CutPrefix(start, ";"); inside {
			return ";'" + rest
		}
		return "'" + start
	})
}
