// Package commentsearch finds a text in the comments of a record, and lists the positions that have it.
package commentsearch

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"gomoku/core/game"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
)

const (
	page view.WorkbenchID = "comment search"

	input = "comment search text"
	table = "comment search hits"

	next     command.ID = "next comment found"
	previous command.ID = "previous comment found"

	// listed is how many hits the table holds at a time: those around the chosen one.
	listed = 200
	none   = -1
)

type mode struct {
	document.Passive
	doc    *document.Document
	typed  string
	asked  int // how often the page was asked for, each of which gives its field the keys
	search *task.Slot

	// The hits are of one text in one version of the record, and are missing while search runs.
	record *game.Record
	text   string
	hits   []game.NodeID
	chosen int
	first  int // the hit in the first of the rows
	rows   []view.TableRow
	// waiting says that Enter was pressed before the hits were there.
	waiting bool
}

// Open makes the mode.
func Open(d *document.Document) document.Mode {
	return &mode{doc: d, search: d.Tasks.Slot(), chosen: none}
}

func (m *mode) Commands(list *command.List) {
	d, say := m.doc, m.doc.Say
	list.AddSubmenu(command.StudyTreeSearch, say.T("Tree"),
		command.Command{Label: say.T("Search the comments"), Key: command.Control("F"), Run: func() {
			m.asked++
			d.OpenWorkbench(page)
		}},
		command.Command{
			ID: next, Label: say.T("Next comment found"), Short: say.T("Next one"), Key: command.ControlShift("F"), Disabled: len(m.hits) == 0,
			Run: func() { m.step(1) },
		},
		command.Command{
			ID: previous, Label: say.T("Previous comment found"), Short: say.T("Previous one"), Disabled: len(m.hits) == 0,
			Run: func() { m.step(-1) },
		})
}

func (m *mode) Handle(event view.Event) bool {
	switch event := event.(type) {
	case view.Filled:
		if event.Input == input {
			m.typed, m.waiting = event.Text, event.Entered
			m.enter()
		}
		return event.Input == input
	case view.RowPicked:
		if event.Table == table && event.Row >= 0 && event.Row < len(m.rows) {
			m.visit(m.first + event.Row)
		}
		return event.Table == table
	default:
		return false
	}
}

// step goes round from the last hit to the first, and the other way.
func (m *mode) step(by int) {
	if m.chosen == none && by < 0 {
		m.chosen = 0
	}
	m.visit((m.chosen + by + len(m.hits)) % len(m.hits))
}

func (m *mode) visit(hit int) {
	m.doc.Visit(m.hits[hit])
	m.choose(hit)
}

func (m *mode) Settle() {
	d := m.doc
	record, text := d.Timeline.Snapshot.Record, strings.TrimSpace(m.typed)
	if d.Workbench != page || d.HideFuture || d.Exercising() {
		text = ""
	}
	switch {
	case text == "":
		m.reset(nil, "")
	case text != m.text || !record.SameAs(&m.record.Tree):
		m.reset(record, text)
		m.search.Start(func(ctx context.Context) func() {
			hits := find(ctx, record, text)
			return func() {
				m.hits = hits
				m.choose(slices.Index(hits, d.Timeline.Node()))
				m.enter()
			}
		})
	}
}

// enter goes to the next hit once the hits of the typed text are there.
func (m *mode) enter() {
	if m.waiting && !m.search.Running() && m.text == strings.TrimSpace(m.typed) {
		if m.waiting = false; len(m.hits) > 0 {
			m.step(1)
		}
	}
}

func (m *mode) reset(record *game.Record, text string) {
	m.search.Stop()
	m.record, m.text, m.hits, m.rows, m.chosen = record, text, nil, nil, none
}

func (m *mode) Close() { m.search.Stop() }

// choose marks a hit, or none, and lists those around it.
func (m *mode) choose(hit int) {
	if first := max(0, hit) / listed * listed; first != m.first || m.rows == nil {
		m.first, m.rows = first, nil
		for _, node := range m.hits[first:min(first+listed, len(m.hits))] {
			m.rows = append(m.rows, view.TableRow{Cells: []string{m.moveName(node), excerpt(m.record.Comment(node), m.text)}})
		}
	}
	m.chosen, m.rows = hit, slices.Clone(m.rows)
	for i := range m.rows {
		m.rows[i].Chosen = m.first+i == hit
	}
}

func (m *mode) moveName(node game.NodeID) string {
	number := 0
	for _, step := range m.record.Path(node) {
		if m.record.Action(step).IsMove() {
			number++
		}
	}
	if action := m.record.Action(node); action.IsMove() {
		return strconv.Itoa(number) + ". " + m.doc.Say.ActionName(action)
	}
	return strconv.Itoa(number) + "."
}

func (m *mode) Show(s *view.Screen) {
	const moveWidth = 62
	say := m.doc.Say
	m.doc.ShowWorkbench(s, page, say.T("Find"), func() []view.Part {
		return []view.Part{
			view.Input{ID: input, Hint: say.T("Search the comments"), Text: m.typed, Focus: m.asked},
			view.Text(m.status()),
			view.Table{ID: table, Columns: []view.Column{{Width: moveWidth}, {}}, Rows: m.rows},
			view.Row(previous, next),
		}
	})
}

func (m *mode) status() string {
	switch say, count := m.doc.Say, strconv.Itoa(len(m.hits)); {
	case m.doc.HideFuture:
		return say.T("The comments are hidden with the moves to come.")
	case m.text == "":
		return ""
	case m.search.Running():
		return say.T("Searching the comments…")
	case m.chosen == none:
		return say.T("Comments found: {n}", count)
	default:
		return say.T("Comment {n} of {total}", strconv.Itoa(m.chosen+1), count)
	}
}
