// Package marks puts labels and marks on the study board. While a tool is in hand, a point that is chosen is marked and not played.
package marks

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
)

const (
	nextTool command.ID = "next marking tool"
	done     command.ID = "stop marking"

	longestText = 40 // characters
)

// menu is the lasting mode, which offers the tools.
type menu struct {
	document.Passive
	doc  *document.Document
	text string // the last own one
}

// Open makes the mode.
func Open(d *document.Document) document.Mode { return &menu{doc: d} }

func (m *menu) Commands(list *command.List) {
	d, say := m.doc, m.doc.Say
	held, marking := d.Top().(*marker)
	add := func(commands ...command.Command) { list.AddSubmenu(command.StudyTurn, say.T("Marks"), commands...) }
	for t := range toolCount {
		add(command.Command{ID: t.id(), Label: t.name(say.Words), Short: t.button(say.Words), Checked: marking && held.tool == t, Run: func() { m.choose(t) }})
	}
	add(command.Command{ID: nextTool, Label: say.T("Take the next tool"), Key: command.ControlShift("L"), Run: func() {
		if marking {
			m.choose((held.tool + 1) % toolCount)
		} else {
			m.choose(letters)
		}
	}}, command.Command{Label: say.T("Erase all in this position"), Run: m.eraseAll},
		command.Command{ID: done, Label: say.T("Stop marking"), Short: say.T("Done"), Disabled: !marking, Run: func() { d.Leave(d.Top()) }})
}

func (m *menu) choose(t tool) {
	if t == ownText {
		m.askForText()
	} else {
		m.take(t)
	}
}

func (m *menu) take(t tool) {
	study := m.doc.Study()
	study.Enter(&marker{doc: study, tool: t, text: m.text})
}

func (m *menu) askForText() {
	d, say := m.doc, m.doc.Say
	field := &view.Field{Label: say.T("Label"), Text: m.text, Focused: true}
	d.Dialogs.Ask(view.Question{
		Title: say.T("A label of your own"), Text: say.T("The board has room for four characters."), Field: field,
		Cancelled: func() {
			if held, marking := d.Top().(*marker); marking && held.tool == eraser { // or the key for the next tool could never get past this one
				m.take(letters)
			}
		},
		Answers: []view.Answer{{Label: say.T("OK"), Run: func() {
			switch m.text = strings.Join(strings.Fields(field.Text), " "); {
			case m.text == "":
				d.Refuse(say.T("The label is empty"))
			case utf8.RuneCountInString(m.text) > longestText:
				d.Refuse(say.T("A label holds at most {n} characters", strconv.Itoa(longestText)))
			default:
				m.take(ownText)
			}
		}}},
	})
}

func (m *menu) eraseAll() {
	d, t := m.doc, m.doc.Timeline
	if len(t.Snapshot.Record.Note(t.Node()).Shown()) == 0 {
		d.Refuse(d.Say.T("This position has no labels or marks"))
		return
	}
	editNote(d.Study(), func(note game.Note) game.Note {
		note.Labels, note.Marks = nil, nil
		return note
	})
}

func editNote(study *document.Document, change func(game.Note) game.Note) {
	study.Edit(func(record *game.Record, at game.NodeID) (game.NodeID, error) {
		record.SetNote(at, change(record.Note(at)))
		return at, nil
	}, nil)
}

// marker is the passing mode of a study in which a tool is in hand.
type marker struct {
	document.Passive
	doc  *document.Document
	tool tool
	text string
}

func (m *marker) Handle(event view.Event) bool {
	chose, is := event.(view.Chose)
	if !is {
		return m.doc.LeaveOnEscape(m, event)
	}
	p := chose.Point
	switch {
	case !m.doc.Timeline.State.Board.Contains(p):
		m.doc.RefuseFor(&core.PointError{Point: p, Reason: core.ErrOffBoard})
	case m.tool == eraser && !slices.ContainsFunc(m.shown(), func(l game.Label) bool { return l.Point == p }): // Undo would seem to do nothing
	default:
		editNote(m.doc, func(note game.Note) game.Note { return m.tool.apply(note, p, m.text) })
	}
	return true
}

func (m *marker) shown() []game.Label {
	t := m.doc.Timeline
	return t.Snapshot.Record.Note(t.Node()).Shown()
}

func (m *marker) Follow(s, _ *session.Snapshot) {
	if !s.Record.Study {
		m.doc.Leave(m)
	}
}

func (m *marker) Show(s *view.Screen) {
	say := m.doc.Say
	// The letters of variations, and an engine's figures, would read as labels.
	s.Board.Ghost, s.Board.Branches, s.Board.Candidates, s.Board.Labels = core.Empty, nil, nil, nil
	for _, label := range m.shown() {
		s.Board.Labels = append(s.Board.Labels, view.Label(label))
	}
	name, how := m.tool.name(say.Words), say.T("Click a point to mark it, and again to clear it.")
	if m.tool == ownText {
		name = m.text
	}
	if m.tool == eraser {
		how = say.T("Click a point to clear it.")
	}
	s.Banner = view.Say(view.Info, i18n.Join(say.T("Marks"), name), how, m.doc.UnsavedLine())
	s.Choices = [2][]command.ID{
		{letters.id(), numbers.id(), triangle.id(), square.id(), circle.id(), cross.id()},
		{ownText.id(), eraser.id(), done},
	}
}
