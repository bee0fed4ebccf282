// Package winsearch looks for a forced win in the position on screen, and shows its line.
package winsearch

import (
	"context"
	"strconv"

	"gomoku/ai/proof"
	"gomoku/core"
	"gomoku/gui/internal/analysis"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
)

// door offers the commands.
type door struct {
	document.Passive
	doc *document.Document
}

// Open makes the mode that offers the search.
func Open(d *document.Document) document.Mode { return &door{doc: d} }

func (o *door) Commands(list *command.List) {
	d := o.doc
	current, _ := d.Top().(*search)
	find := func(id command.ID, side core.Color, key command.KeyName) command.Command {
		sought := current != nil && current.attacker == side
		return command.Command{
			ID: id, Label: d.Say.T("Find a forced win for {side}", d.Say.ColorName(side)), Short: d.Say.SideName(side),
			Key: command.ControlShift(key), Judges: true, Checked: sought,
			Run: func() {
				if d.Leave(d.Top()); !sought {
					start(d, side)
				}
			},
		}
	}
	list.AddSubmenu(command.StudyWins, d.Say.T("Forced wins"), find(command.FindBlackWin, core.Black, "B"), find(command.FindWhiteWin, core.White, "W"))
}

// search lasts, with its answer, while its position is on screen.
type search struct {
	document.Passive
	doc      *document.Document
	position core.Position
	attacker core.Color
	slot     *task.Slot
	win      analysis.Win
}

func start(d *document.Document, attacker core.Color) {
	position, open := d.Timeline.Analysable()
	if !open {
		d.RefuseFor(core.ErrGameOver)
		return
	}
	s := &search{doc: d, position: position, attacker: attacker, slot: d.Tasks.Slot()}
	d.Enter(s)
	d.CountAnalysis(d.Timeline.Snapshot)
	d.Page = view.AnalysisPage
	s.slot.Start(func(ctx context.Context) func() {
		win := analysis.FindWin(ctx, position, attacker, analysis.WinTime)
		return func() {
			if s.win = win; win.Proof != nil && attacker == position.ToMove {
				d.Kept.KeepProof(position, win.Proof)
			}
		}
	})
}

func (s *search) Handle(event view.Event) bool { return s.doc.LeaveOnEscape(s, event) }

func (s *search) Settle() {
	if position, _ := s.doc.Timeline.Analysable(); position != s.position || s.doc.Page == view.ReviewPage {
		s.doc.Leave(s)
	}
}

func (s *search) Close() { s.slot.Stop() }

func (s *search) Show(screen *view.Screen) {
	if screen.Banner = s.message(); len(s.win.Line) > 0 && !screen.Record.Analysis.RowPointed {
		screen.Board.Preview(s.attacker, s.win.Line)
	}
}

func (s *search) message() view.Message {
	say := s.doc.Say
	side, premise := say.SideName(s.attacker), ""
	if s.attacker != s.position.ToMove {
		premise = say.T("That is, if it were {side}'s turn.", side)
	}
	switch {
	case s.slot.Running():
		return view.Say(view.Info, say.T("Looking for a forced win for {side}…", side), say.T("Esc stops the search."))
	case s.win.Verdict == proof.Proven:
		first, count := i18n.Point(s.win.Line[0]), strconv.Itoa(s.win.Moves())
		how := say.T("{point} starts it: {n} moves, by threes and fours.", first, count)
		if s.win.Moves() == 1 {
			how = say.T("{point} wins at once.", first)
		} else if s.win.Kind == proof.VCF {
			how = say.T("{point} starts it: {n} moves, by fours alone.", first, count)
		}
		return view.Say(view.Good, say.T("{side} has a forced win", side), premise, how)
	case s.win.Verdict == proof.Refuted:
		return view.Say(view.Info, say.T("{side} has no win by threes and fours", side), premise, say.T("A slower win may still exist."))
	default:
		return view.Say(view.Warning, say.T("No forced win was found for {side}", side), premise, say.SearchStop(s.win.Cause))
	}
}
