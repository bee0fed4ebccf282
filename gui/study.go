package gui

import (
	"strconv"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/sound"
)

func (t *timeline) studying() bool { return t.snapshot.Record.Study }

func (t *timeline) unjudged() bool { return t.snapshot.Record.Rules.Variant == core.Unjudged }

func (w *window) toggleStudy() {
	if w.timeline.studying() {
		w.session.LeaveStudy()
	} else {
		w.inStudy(nil)
	}
}

// inStudy calls then, unless it is nil, once the position on screen is on the study board.
func (w *window) inStudy(then func()) {
	if t := &w.timeline; t.studying() {
		then()
	} else {
		w.afterEdit = then
		w.session.Study(t.snapshot, t.node())
	}
}

// edit changes the study at the node on screen. Done, unless it is nil, is called when that has worked.
func (w *window) edit(change func(record *game.Record, at game.NodeID) (focus game.NodeID, err error), done func()) {
	w.inStudy(func() {
		at := w.timeline.node()
		w.afterEdit = done
		w.session.Edit(w.timeline.snapshot, at, func(record *game.Record) (game.NodeID, error) { return change(record, at) })
	})
}

// followStudy runs when a snapshot has reached the timeline, before it is drawn.
func (w *window) followStudy(s *session.Snapshot) {
	then := w.afterEdit
	w.afterEdit = nil
	switch s.Cause {
	case session.Started:
		w.thinking.stop()
	case session.Returned:
		if w.thinking.stop(); w.document.edited && s.EarlierStored {
			w.tell(panel.Info, w.T("Back in the game"), w.T("The study is kept under Game, Library."))
		}
	case session.Studied, session.Edited:
		if w.autoplay.stop(); then != nil {
			then()
		}
	default:
		w.afterEdit = then // this snapshot was on its way already
	}
}

// triesMoves reports whether a move here goes to the study board. While
// analysing, that is the only sense that a move in a past position can have.
func (w *window) triesMoves() bool {
	t := &w.timeline
	return t.studying() || w.thinking.on && t.browsing() && !t.state.Result.Over()
}

// act takes a person's turn, in the game or in the study.
func (w *window) act(action core.Action) {
	if !w.triesMoves() {
		w.takeTurn(action)
		return
	}
	if err := w.timeline.state.Allows(action); err != nil {
		w.refuseAction(err)
		return
	}
	w.edit(func(record *game.Record, at game.NodeID) (game.NodeID, error) { return record.Branch(at, action) }, func() {
		if action.PutsStone() {
			w.sound(sound.Stone)
		}
	})
}

func (w *window) promote() {
	end := lastNode(w.timeline.steps)
	w.edit(func(record *game.Record, at game.NodeID) (game.NodeID, error) {
		record.MakeMain(end)
		return at, nil
	}, func() {
		w.tell(panel.Good, w.T("This is now the main line"), w.T("The old one is now a variation."))
	})
}

func (w *window) cut() {
	t := &w.timeline
	before, name := t.snapshot.Record.Count(), w.actionName(t.steps[t.at-1].Action)
	w.edit(func(record *game.Record, at game.NodeID) (game.NodeID, error) { return record.Cut(at), nil }, func() {
		title := w.T("Deleted {move}", name)
		if after := before - t.snapshot.Record.Count() - 1; after > 0 {
			title = w.T("Deleted {move} and {n} more", name, strconv.Itoa(after))
		}
		w.tell(panel.Info, title, w.T("Undo takes that back."))
	})
}

func (w *window) showComment() {
	t := &w.timeline
	seen, node, title := t.snapshot, t.node(), w.T("Comment on the starting position")
	if last, moved := t.lastStep(); moved {
		title = w.T("Comment on {move}", w.actionName(last.Action))
	}
	old := seen.Record.Note(node).Comment
	area := panel.NewTextArea(old)
	text := func() string { return strings.TrimSpace(area.Text()) }
	comment := &unfinished{
		question: w.T("Keep the comment before quitting?"),
		changed:  func() bool { return text() != strings.TrimSpace(old) },
		store:    func() { w.session.Comment(seen, node, text()) },
	}
	w.ask(question{title: title, content: area.WithPager(), width: dialogWidth, accept: w.T("OK"), focus: area, onAccept: func() bool {
		if comment.changed() {
			w.afterEdit = func() { w.screen.tab = movesTab }
			comment.store()
		}
		return true
	}})
	w.topDialog().unfinished = comment
}

func (w *window) studyMessage(alarm *core.Alarm) panel.Message {
	t := &w.timeline
	name := w.T("Study board")
	if t.inVariation() {
		name = w.T("Variation")
	}
	switch result := t.state.Result; {
	case result.Over():
		title := w.T("A draw")
		if !isDraw(result) {
			title = w.T("{name} wins", w.sideName(result.Winner))
		}
		return say(panel.Good, i18n.Join(name, title), w.resultMessage().Detail)
	case t.task() != opening.Done:
		return w.openingMessage()
	}
	detail := w.T("Play for either side, from any move.")
	if alarm != nil {
		detail, _ = w.Alarm(alarm, &t.state.Position, w.sideName)
	}
	return say(panel.Info, i18n.Join(name, w.T("{name} to move", w.sideName(t.state.ToMove))), lines(detail, w.unjudgedLine(), w.unsavedLine()))
}

func (w *window) studyChoices() [2][]*command {
	t, c := &w.timeline, &w.commands.study
	switch rows := w.openingChoices(); {
	case rows[0] != nil:
		return rows
	case t.at == 0:
		return [2][]*command{{c.comment, c.setUp}, w.ruleChoice()}
	default:
		return [2][]*command{{c.comment, c.promote, c.cut}, w.ruleChoice()}
	}
}

func (w *window) studyActions() []*command {
	c := &w.commands
	if w.timeline.snapshot.CanReturn {
		return []*command{c.undo, c.study.handOver, c.study.leave}
	}
	return []*command{c.undo, c.study.handOver, c.newGame}
}

// playOn asks who is to play in a study, which has no game to go on with.
func (w *window) playOn() {
	if t := &w.timeline; t.studying() {
		w.showHandOver()
	} else {
		w.session.PlayOn(t.snapshot, t.node())
	}
}
