package twins

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/twin"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
)

// sign stands before all that comes from a twin.
const sign = "="

func (m *mode) Show(s *view.Screen) {
	d := m.doc
	d.ShowWorkbench(s, page, d.Say.T("Twins"), m.parts)
	if m.met && !m.hidden() && d.Timeline.Task() == opening.Done {
		s.Choices[0] = append(s.Choices[0], showTwins)
	}
	for _, move := range m.newMoves() {
		s.Board.Branches = append(s.Board.Branches, view.Branch{Point: move.Action.Point, Letter: sign})
	}
	m.showLabels(&s.Board)
	if comments := m.comments(); comments != "" {
		s.Record.Comment = new(strings.TrimSpace(m.record.Comment(m.node) + comments))
	}
}

type twinMove struct {
	twin.Move
	twin twin.Twin
}

// newMoves lists the stones that follow a twin and not the position on screen, each point once.
func (m *mode) newMoves() (moves []twinMove) {
	if len(m.found) == 0 {
		return nil
	}
	board, taken := &m.doc.Timeline.State.Board, map[core.Point]bool{}
	for _, own := range (twin.Twin{Node: m.node}).Known(m.record).Next {
		if own.Action.PutsStone() {
			taken[own.Action.Point] = true
		}
	}
	for _, f := range m.found {
		for _, move := range f.Next {
			if p := move.Action.Point; move.Action.PutsStone() && board.Free(p) && !taken[p] {
				moves, taken[p] = append(moves, twinMove{move, f.Twin}), true
			}
		}
	}
	return moves
}

// showLabels leaves the position's own alone. Brackets tell a twin's from those, where the point has room for them.
func (m *mode) showLabels(board *view.Board) {
	const short = 2
	taken := map[core.Point]bool{}
	for _, own := range board.Labels {
		taken[own.Point] = true
	}
	for _, f := range m.found {
		for _, label := range f.Labels {
			if utf8.RuneCountInString(label.Text) <= short {
				label.Text = "(" + label.Text + ")"
			}
			if !taken[label.Point] {
				board.Labels, taken[label.Point] = append(board.Labels, view.Label(label)), true
			}
		}
	}
}

// comments returns those of the twins that say something new, each under its line.
func (m *mode) comments() string {
	const enough = 24_000 // bytes, which is all that the box shows
	var text strings.Builder
	var said []string
	for _, f := range m.found {
		if f.Comment != "" && f.Comment != m.record.Comment(m.node) && !slices.Contains(said, f.Comment) && text.Len() < enough {
			said = append(said, f.Comment)
			text.WriteString("\n\n" + m.name(f.Twin) + "\n" + f.Comment)
		}
	}
	return text.String()
}

// name gives a twin's moves as they are in its line, from where that leaves the one on screen.
func (m *mode) name(t twin.Twin) string {
	const mostMoves = 12
	say, ours, theirs := m.doc.Say, m.record.Path(m.node), m.record.Path(t.Node)
	var moves []string
	number := 0
	for i, node := range theirs {
		action := m.record.Action(node)
		if !action.IsMove() {
			continue
		}
		if number++; i < len(ours) && ours[i] == node && i < len(theirs)-1 {
			continue
		}
		if moves == nil {
			moves = []string{strconv.Itoa(number) + "."}
		}
		moves = append(moves, say.ActionName(action))
	}
	if len(moves) > 1+mostMoves {
		moves = append(moves[:1+mostMoves], "…")
	}
	if t.Turn != 0 {
		return i18n.Join(sign+" "+say.T("Mirror image"), strings.Join(moves, " "))
	}
	return i18n.Join(sign+" "+say.T("Other order"), strings.Join(moves, " "))
}

// row is one of the page's. A twin has up to four.
type row struct {
	view.TableRow
	twin twin.Twin
}

func (m *mode) listTwins() (rows []row) {
	say := m.doc.Say
	for _, f := range m.found {
		add := func(tone view.Tone, text string) {
			rows = append(rows, row{view.TableRow{Cells: []string{i18n.OneLine(text)}, Tone: tone}, f.Twin})
		}
		add(view.Info, m.name(f.Twin))
		var next []string
		for _, move := range f.Next {
			next = append(next, say.ActionName(move.Action))
		}
		if next != nil {
			add(view.Plain, say.T("Goes on with {moves}", strings.Join(next, " ")))
		}
		if len(f.Labels) > 0 {
			add(view.Plain, labelsLine(f.Labels))
		}
		if f.Comment != "" {
			add(view.Plain, f.Comment)
		}
	}
	return rows
}

func labelsLine(labels []game.Label) string {
	var texts []string
	for _, label := range labels {
		texts = append(texts, i18n.Point(label.Point)+": "+label.Text)
	}
	return i18n.Join(texts...)
}

func (m *mode) parts() []view.Part {
	say := m.doc.Say
	switch {
	case !m.applies():
		return []view.Part{view.Text(say.T("Twins are found in studies, and in opened files with variations."))}
	case m.hidden():
		return []view.Part{view.Text(say.T("The twins are hidden with the moves to come."))}
	case m.building.Running():
		return []view.Part{view.Text(say.T("Looking for twins…"))}
	case len(m.found) == 0:
		return []view.Part{view.Text(say.T("No other line reaches this position, by another order or in a mirror image."))}
	}
	list := view.Table{ID: table}
	for _, each := range m.rows {
		list.Rows = append(list.Rows, each.TableRow)
	}
	return []view.Part{view.Heading{Text: say.T("Other lines to this position"), Figure: m.count()}, list, view.Row(nextTwin)}
}
