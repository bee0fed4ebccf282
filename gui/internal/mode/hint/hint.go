// Package hint advises on the game's present position, in two steps: a clue, then the move.
package hint

import (
	"context"

	"gomoku/core/session"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
	"gomoku/replay/review"
)

// door offers the command.
type door struct {
	document.Passive
	doc *document.Document
}

// Open makes the mode that offers hints.
func Open(d *document.Document) document.Mode { return &door{doc: d} }

func (o *door) Commands(list *command.List) {
	d, t := o.doc, o.doc.Timeline
	list.Add(command.LearnHint, command.Command{
		ID: command.Hint, Label: d.Say.T("Hint"), Key: command.Plain("F2"), Judges: true, Run: o.ask,
		Disabled: !t.Live() || t.State.Result.Over() || t.Watching() || t.Studying() || d.Exercising(),
	})
}

func (o *door) ask() {
	d, t := o.doc, o.doc.Timeline
	switch given, asked := d.Top().(*hint); {
	case !t.PersonToAct():
		d.Refuse(d.Say.T("It is the computer's turn"))
	case t.State.Opening.Active():
		d.Refuse(d.Say.T("Hints begin after the opening"), d.Say.T("Until then, a balanced position may be the aim."))
	case asked:
		given.showMove = true
		d.ClearNotice()
	default:
		h := &hint{doc: d, search: d.Tasks.Slot()}
		d.Enter(h)
		h.find()
	}
}

// hint lasts while its position is on screen.
type hint struct {
	document.Passive
	doc      *document.Document
	search   *task.Slot
	advice   *review.Hint // nil until the search has ended
	showMove bool
}

func (h *hint) find() {
	d, position := h.doc, h.doc.Timeline.State.Position
	h.search.Start(func(ctx context.Context) func() {
		advice, err := review.Suggest(ctx, position)
		return func() {
			if err != nil {
				d.Leave(h)
				d.Refuse(d.Say.T("There is no move to suggest"))
				return
			}
			h.advice = &advice
			d.Session.CountHint(d.Timeline.Snapshot) // also in an opened game, which is not yet in play
		}
	})
}

func (h *hint) Handle(event view.Event) bool { return h.doc.LeaveOnEscape(h, event) }

func (h *hint) Follow(s, _ *session.Snapshot) {
	if !s.Cause.KeepsPosition() {
		h.doc.Leave(h)
	}
}

func (h *hint) Settle() {
	if !h.doc.Timeline.Live() {
		h.doc.Leave(h)
	}
}

func (h *hint) Close() { h.search.Stop() }

func (h *hint) Show(s *view.Screen) {
	say := h.doc.Say
	if h.advice == nil {
		s.Banner = view.Say(view.Info, say.T("Looking for a hint…"))
		return
	}
	clue := say.Commentary().Clue(h.advice, h.doc.Timeline.State.ToMove)
	s.Banner, s.Board.Ringed = view.Teach(view.Info, say.T("Hint"), clue), h.advice.Stones
	s.Banner.Aside = say.T("Press Hint again to see the move.")
	if h.showMove {
		s.Banner = view.Teach(view.Info, say.T("Hint: play {point}", i18n.Point(h.advice.Move)), clue)
		s.Board.Star(h.advice.Move)
	}
}
