package explore

import (
	"cmp"

	"gomoku/core"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/explorer"
	"gomoku/gui/internal/view"
	"gomoku/replay/database"
)

// outline is the passing mode in which the player marks the area of a shape.
type outline struct {
	document.Passive
	doc             *document.Document
	corner, pointer *core.Point
}

func (o *outline) Handle(event view.Event) bool {
	switch event := event.(type) {
	case view.Pointed:
		o.pointer = event.Point
		return false
	case view.Chose:
		o.choose(event.Point)
		return true
	default:
		return o.doc.LeaveOnEscape(o, event)
	}
}

func (o *outline) choose(p core.Point) {
	d, board := o.doc, o.doc.Timeline.State.Board
	if !board.Contains(p) {
		d.RefuseFor(d.Timeline.State.Allows(core.PlaceAt(p)))
		return
	}
	if d.ClearNotice(); o.corner == nil {
		o.corner = &p
		return
	}
	shape := explorer.NewShape(board, database.Area{From: *o.corner, To: p}, false)
	if o.corner = nil; shape == nil {
		d.Refuse(d.Say.T("That area has no stone"), d.Say.T("Click two opposite corners of the shape. Esc cancels."))
		return
	}
	d.Explorer.Shape = shape
	d.Leave(o)
}

func (o *outline) Settle() {
	if !inSight(o.doc) {
		o.doc.Leave(o)
	}
}

func (o *outline) Show(s *view.Screen) {
	say, board := o.doc.Say, &o.doc.Timeline.State.Board
	s.Board.Ghost, s.Board.Shaded, s.Board.Candidates = core.Empty, nil, nil
	s.Banner = view.Say(view.Info, say.T("Mark the shape"), say.T("Click two opposite corners of the shape. Esc cancels."))
	if o.corner != nil {
		s.Banner = view.Say(view.Info, say.T("Now the opposite corner"), say.T("The empty points inside belong to the shape too."))
		if far := cmp.Or(o.doc.Entry.Target(board), o.pointer, o.corner); board.Contains(*far) {
			s.Board.Shaded = database.Area{From: *o.corner, To: *far}.Points()
		}
	}
}
