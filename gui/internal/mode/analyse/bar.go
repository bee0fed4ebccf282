package analyse

import (
	"slices"

	"gomoku/core"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/view"
)

// barring is the passing mode in which a chosen point is barred from the search, or let in again.
type barring struct {
	document.Passive
	of *mode
}

func (m *mode) isBarring() bool {
	_, is := m.doc.Top().(*barring)
	return is
}

func (m *mode) toggleBarring() {
	was := m.isBarring()
	if m.turn(true); !was {
		m.doc.Enter(&barring{of: m})
	}
}

// barredHere returns the points that are barred in the position on screen.
func (m *mode) barredHere() []core.Point {
	if m.query == nil {
		return nil
	}
	return m.query.Barred
}

func (m *mode) liftBars() { delete(m.barred, m.query.Position) }

func (b *barring) Handle(event view.Event) bool {
	m, d := b.of, b.of.doc
	chose, is := event.(view.Chose)
	if !is {
		return d.LeaveOnEscape(b, event)
	}
	position, _ := d.Timeline.Analysable()
	barred := slices.Clone(m.barred[position]) // a search may still read the old one
	if at := slices.Index(barred, chose.Point); at >= 0 {
		m.barred[position] = slices.Delete(barred, at, at+1)
	} else if err := position.Check(chose.Point); err != nil {
		d.RefuseFor(err)
	} else {
		m.barred[position] = append(barred, chose.Point)
	}
	return true
}

func (b *barring) Settle() {
	if d := b.of.doc; !b.of.on || d.Page != view.AnalysisPage {
		d.Leave(b)
	}
}

func (b *barring) Commands(list *command.List) {
	list.Add(command.NoMenu, command.Command{ID: endBarring, Label: b.of.doc.Say.T("Done"), Run: func() { b.of.doc.Leave(b) }})
}

func (b *barring) Show(s *view.Screen) {
	say := b.of.doc.Say
	s.Banner = view.Say(view.Info, say.T("Barring points"), say.T("Click a point to bar it, or to let it in."))
	s.Board.Ghost, s.Choices = core.Empty, [2][]command.ID{{liftBars, endBarring}}
}
