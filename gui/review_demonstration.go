package gui

import (
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
)

// demonstration is a better move or a winning line, laid on the board as numbered stones. It never enters the record.
type demonstration struct {
	kind demonstrationKind
	node game.NodeID // on screen meanwhile
	move game.Judgement
	from core.Position
	// hidden counts the stones that the player has stepped back from the line's end.
	hidden int
}

type demonstrationKind uint8

const (
	noDemonstration demonstrationKind = iota
	showBetterMove
	showWinningLine
)

// inQuestion returns the move that a demonstration would be about, or nil, and its node.
func (w *window) inQuestion() (*game.Judgement, game.NodeID) {
	switch t, c := &w.timeline, &w.coach; {
	case c.retry.active():
		return nil, game.Root
	case w.warned():
		return c.warning.move, c.warning.node
	default:
		return w.explained(), t.node()
	}
}

func (w *window) canDemonstrate(kind demonstrationKind) bool {
	j, _ := w.inQuestion()
	if kind == showBetterMove {
		return j != nil && j.Class.IsError() && !w.warned() // in play, that is what a hint is for
	}
	return j != nil && len(j.Win.Line) > 0
}

// demonstrate switches a demonstration on, or off again.
func (w *window) demonstrate(kind demonstrationKind) {
	t, lesson := &w.timeline, &w.coach.lesson
	if lesson.kind == kind || !w.canDemonstrate(kind) {
		*lesson = demonstration{}
	} else {
		j, node := w.inQuestion()
		if kind == showBetterMove || j.Reason == game.ReasonMissedWin {
			node = t.snapshot.Record.Parent(node)
		}
		from, _ := t.snapshot.Record.StateAt(node) // the way has been judged
		*lesson = demonstration{kind: kind, node: t.node(), move: *j, from: from.Position}
	}
	w.thinking.endHunt()
	w.autoplay.stop()
	w.clearNotice()
	w.draw()
}

func (w *window) demonstrationMessage() panel.Message {
	lesson := &w.coach.lesson
	j, played := &lesson.move, w.actionName(lesson.move.Action)
	if lesson.kind == showBetterMove {
		return say(panel.Info, w.T("{point} in place of {move}", i18n.Point(j.Better), played),
			lines(w.betterThan(j, lesson.node), w.commentary().Outlook(j)))
	}
	title := w.T("The winning line after {move}", played)
	if j.Reason == game.ReasonMissedWin {
		title = w.T("The winning line in place of {move}", played)
	}
	detail := w.commentary().LineEnd(&j.Win, lesson.from.ToMove)
	if lesson.hasSteps() {
		detail = lines(detail, w.T("The ← and → buttons step through it."))
	}
	return say(panel.Info, title, detail)
}

func (w *window) markDemonstration(view *board.View) {
	lesson := &w.coach.lesson
	if lesson.kind == showBetterMove {
		layNumbered(view, lesson.from, lesson.move.Better)
		markPlayed(view, &lesson.move)
		return
	}
	stones := lesson.stones()
	layNumbered(view, lesson.from, stones[:len(stones)-lesson.hidden]...)
	if win := &lesson.move.Win; len(stones) < len(win.Line) && lesson.hidden == 0 {
		view.Forbidden = []core.Point{win.Block}
	}
}

// stones returns the winning line. One that wins by a foul stops at the four, so that the forbidden point shows.
func (d *demonstration) stones() []core.Point {
	win := &d.move.Win
	if last := len(win.Line) - 2; win.Foul != 0 && last > 0 {
		return win.Line[:last]
	}
	return win.Line
}

func (d *demonstration) hasSteps() bool { return d.kind == showWinningLine && len(d.stones()) > 1 }

// stepped returns how far along the player is in what the replay buttons move through: a winning line, or else the game.
func (w *window) stepped() (at, end int) {
	if lesson := &w.coach.lesson; lesson.hasSteps() {
		end = len(lesson.stones()) - 1
		return end - lesson.hidden, end
	}
	return w.timeline.at, len(w.timeline.steps)
}

// stepBy moves through what stepped describes, and stops at its ends.
func (w *window) stepBy(steps int) {
	at, end := w.stepped()
	to := max(0, min(end, at+steps))
	if lesson := &w.coach.lesson; lesson.hasSteps() {
		lesson.hidden = end - to
		w.draw()
		return
	}
	w.seek(at + steps)
}

// layNumbered makes view show pos, and on it a line of alternating stones numbered from 1.
func layNumbered(view *board.View, pos core.Position, line ...core.Point) {
	numbers, color := map[core.Point]int{}, pos.ToMove
	for i, p := range line {
		pos.Board.Set(p, color)
		numbers[p], color = i+1, color.Other()
	}
	*view = board.View{
		Board: pos.Board, InCells: view.InCells, Look: view.Look, Cursor: view.Cursor,
		Numbers: numbers, Lines: pos.WinningRuns(line[len(line)-1]),
	}
}

// markPlayed shows where a mistake was played, unless a stone is there.
func markPlayed(view *board.View, mistake *game.Judgement) {
	if p := mistake.Action.Point; mistake.Action.PutsStone() && view.Board.Free(p) {
		view.Branches = append(view.Branches, board.Branch{Point: p, Letter: "?"})
	}
}
