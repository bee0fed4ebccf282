// Package openingrule guides a person through the steps of an opening rule, in a game or a study.
package openingrule

import (
	"strconv"
	"strings"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/view"
)

// countButtons is how many numbers of fifth moves get a button. More can be typed.
const countButtons = 10

type mode struct {
	document.Passive
	document.Fair
	doc *document.Document
}

// Open makes the mode.
func Open(d *document.Document) document.Mode { return &mode{doc: d} }

func (m *mode) Handle(event view.Event) bool {
	d, t := m.doc, m.doc.Timeline
	switch event := event.(type) {
	case view.Chose:
		if task := t.Task(); task == opening.Choose || task == opening.Declare {
			d.Refuse(d.Say.OpeningMessage().Title, d.Say.T("Use the buttons below first."))
			return true
		}
	case view.Entered:
		if count, err := strconv.Atoi(event.Text); err == nil && t.Task() == opening.Declare {
			d.Handle(view.Acted{Action: core.Action{Kind: core.Declare, Count: count}})
			return true
		}
		for i, p := range t.State.Opening.Offers() {
			if t.Task() == opening.Pick && strings.EqualFold(view.OfferLetter(i), event.Text) {
				d.Handle(view.Chose{Point: p, Sure: true})
				return true
			}
		}
	}
	return false
}

// choices returns the rows of buttons for the present step.
func (m *mode) choices() (rows [2][]command.Command) {
	state, say := &m.doc.Timeline.State, m.doc.Say
	act := func(label string, action core.Action) command.Command {
		return command.Command{ID: command.ID("opening " + label), Label: label, Single: true, Run: func() { m.doc.Handle(view.Acted{Action: action}) }}
	}
	switch m.doc.Timeline.Task() {
	case opening.Choose:
		for _, c := range []core.Color{core.Black, core.White} {
			action := core.Action{Kind: core.Swap}
			if state.ColorOf(state.Actor()) == c {
				action.Kind = core.Keep
			}
			rows[0] = append(rows[0], act(say.T("Play {side}", say.ColorName(c)), action))
		}
		label := say.T("Make ten offers")
		if state.Opening.Rule() == opening.Swap2 {
			label = say.T("Add two stones")
		}
		if state.Opening.Stage().CanDefer {
			rows[1] = append(rows[1], act(label, core.Action{Kind: core.Defer}))
		}
	case opening.Declare:
		most := min(countButtons, state.Opening.MaxCount(state.Rules))
		for n := 1; n <= most; n++ {
			row := &rows[min(1, n/(most/2+1))]
			*row = append(*row, act(strconv.Itoa(n), core.Action{Kind: core.Declare, Count: n}))
		}
	default:
	}
	return rows
}

func (m *mode) Commands(list *command.List) {
	for _, row := range m.choices() {
		list.Add(command.NoMenu, row...)
	}
}

func (m *mode) Show(s *view.Screen) {
	t := m.doc.Timeline
	s.Record.Heading, s.Board.Offers = m.name(), t.State.Opening.Offers()
	for i, row := range m.choices() {
		for _, c := range row {
			s.Choices[i] = append(s.Choices[i], c.ID)
		}
	}
	switch area := t.State.Opening.Stage().Area; t.Task() {
	case opening.Choose, opening.Declare, opening.Pick:
		s.Board.Ghost = core.Empty
	case opening.Place:
		for p := range t.State.Board.Points() {
			if area != (opening.Area{}) && area.Contains(p, t.State.Rules) {
				s.Board.Shaded = append(s.Board.Shaded, p)
			}
		}
	case opening.Offer, opening.Done:
	}
	if t.Task() != opening.Done && !t.Snapshot.Paused {
		s.Reminder = m.reminder()
	}
}

func (m *mode) reminder() view.Message {
	t, say := m.doc.Timeline, m.doc.Say
	task := say.OpeningMessage().Title
	var where string
	if t.Task() == opening.Place && t.State.Opening.StonesToLay()+len(t.RunBefore(t.At, core.Place, t.State.Actor())) > 1 {
		where = say.T("{sentence}.", say.Placing(t.State.Opening.Stage().Area, say.SideName(t.State.ToMove)))
	}
	return view.Say(view.Info, task, say.T("{sentence}.", task), where)
}

// name names a Renju game's first three moves, once they are on screen.
func (m *mode) name() string {
	t := m.doc.Timeline
	stones := t.Stones()
	if len(stones) < 3 || t.State.Rules.Variant != core.Renju || t.State.Board.At(stones[0]) != core.Black {
		return ""
	}
	if named, ok := opening.Recognise(t.State.Rules, [3]core.Point(stones)); ok {
		return m.doc.Say.Named(named)
	}
	return ""
}
