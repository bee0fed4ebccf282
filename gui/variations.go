package gui

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"golang.org/x/text/width"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
)

// branch is one of the ways on from a position.
type branch struct {
	node   game.NodeID
	action core.Action
	letter string // empty after Z
}

// branchesOf lists the ways on from node that lead to a position, the main one first.
func (t *timeline) branchesOf(node game.NodeID) []branch {
	var branches []branch
	for child := range t.snapshot.Record.Children(node) {
		if next := (branch{node: child, action: t.snapshot.Record.Action(child)}); !next.action.EndsGame() {
			if letter := 'A' + rune(len(branches)); letter <= 'Z' {
				next.letter = string(letter)
			}
			branches = append(branches, next)
		}
	}
	return branches
}

// rivals returns the branches that steps[index] is one of, and its place among them.
func (t *timeline) rivals(index int) ([]branch, int) {
	node := t.steps[index].Node
	branches := t.branchesOf(t.snapshot.Record.Parent(node))
	return branches, slices.IndexFunc(branches, func(b branch) bool { return b.node == node })
}

// lastChoice returns the newest step on screen that has rivals, or -1.
func (t *timeline) lastChoice() int { return t.findFork(t.at-1, -1) }

// findFork returns the first step that has rivals, looking from one index in one direction, or -1.
func (t *timeline) findFork(from, direction int) int {
	for i := from; i >= 0 && i < len(t.steps); i += direction {
		if branches, _ := t.rivals(i); len(branches) > 1 {
			return i
		}
	}
	return -1
}

// forked reports whether the record holds more than the game's own line.
func (t *timeline) forked() bool {
	return t.snapshot.Record.Count() > max(len(t.home), len(t.snapshot.Line))
}

// browsing reports whether choosing a branch only looks at it. In the game in play it would be a move.
func (t *timeline) browsing() bool { return !t.live() || t.snapshot.Held || t.state.Result.Over() }

// lettered returns the branches that the board shows. A move that was taken
// back is not among them, and nor is the next move of a plain replay.
func (w *window) lettered() []branch {
	t := &w.timeline
	branches := t.branchesOf(t.node())
	if w.document.opened && t.forked() || t.browsing() && len(branches) > 1 {
		return branches
	}
	return nil
}

// visit shows any node of the record.
func (w *window) visit(node game.NodeID) { w.seek(w.timeline.turnTo(node)) }

// walkTo follows the branch on p, if there is one to look at.
func (w *window) walkTo(p core.Point) bool {
	t := &w.timeline
	for _, b := range t.branchesOf(t.node()) {
		if t.browsing() && b.hasPoint() && b.action.Point == p {
			w.visit(b.node)
			return true
		}
	}
	return false
}

// takeLetter follows the branch whose letter was typed, if there is one.
func (w *window) takeLetter(typed string) bool {
	for _, b := range w.lettered() {
		if b.letter == "" || !strings.EqualFold(b.letter, strings.TrimSpace(width.Narrow.String(typed))) {
			continue
		}
		if w.timeline.browsing() {
			w.visit(b.node)
		} else {
			w.session.Act(b.action)
		}
		return true
	}
	return false
}

func (b branch) hasPoint() bool { return b.action.PutsStone() || b.action.Kind == core.Offer }

// variationCommands walk the tree.
type variationCommands struct {
	previous, next, forkBefore, forkAfter, mainLine *command
	commentBack, commentOn                          *command
}

// All but mainLine stay enabled along a whole line, so that the menu is not rebuilt at every step.
func (w *window) declareVariationCommands() variationCommands {
	t := &w.timeline
	turn := func(label string, key fyne.KeyName, direction int) *command {
		return &command{label: label, shortcut: control(key), enabled: t.forked, run: func() {
			if index := t.lastChoice(); index >= 0 {
				branches, place := t.rivals(index)
				w.visit(branches[(place+direction+len(branches))%len(branches)].node)
			}
		}}
	}
	jump := func(label string, key fyne.KeyName, direction int) *command {
		return &command{label: label, shortcut: control(key), enabled: t.forked, run: func() {
			if index := t.findFork(t.at+direction, direction); index >= 0 {
				w.seek(index)
			} else {
				w.seek(direction * len(t.steps))
			}
		}}
	}
	scroll := func(label string, key fyne.KeyName, direction int) *command {
		return &command{label: label, shortcut: control(key), run: func() { w.screen.comment.Turn(direction) },
			enabled: func() bool { return w.screen.comment.Visible() }}
	}
	return variationCommands{
		commentBack: scroll(w.T("Scroll the comment up"), fyne.KeyPageUp, -1), commentOn: scroll(w.T("Scroll the comment down"), fyne.KeyPageDown, 1),
		previous: turn(w.T("Previous variation"), fyne.KeyUp, -1), next: turn(w.T("Next variation"), fyne.KeyDown, 1),
		forkBefore: jump(w.T("Back to the last fork"), fyne.KeyLeft, -1), forkAfter: jump(w.T("On to the next fork"), fyne.KeyRight, 1),
		mainLine: &command{
			label: w.T("Back to the main line"), short: w.T("Main line"), shortcut: control(fyne.KeyB),
			enabled: func() bool { return !t.atHome() },
			run: func() {
				at := min(t.at, t.shared())
				t.steps = t.home
				w.seek(at)
			},
		},
	}
}

func (w *window) markVariations(view *board.View) {
	t := &w.timeline
	for _, b := range w.lettered() {
		if b.hasPoint() {
			onLine := !t.atEnd() && t.steps[t.at].Node == b.node
			view.Branches = append(view.Branches, board.Branch{Point: b.action.Point, Letter: b.letter, OnLine: onLine})
		}
	}
	for _, label := range t.snapshot.Record.Note(t.node()).Shown() {
		view.Labels = append(view.Labels, board.Label(label))
	}
}

func (w *window) moveList() []panel.Move {
	t := &w.timeline
	moves, shared := make([]panel.Move, len(t.steps)), t.shared()
	for i, step := range t.steps {
		move := panel.Move{Grade: w.coach.line.gradeOf(i), Aside: i >= shared, Commented: t.snapshot.Record.Note(step.Node).Comment != ""}
		if step.Action.IsMove() {
			move.Number, move.Color, move.Text = step.Number, step.Color, w.actionName(step.Action)
		} else {
			move.Text, move.Joined = w.stepText(i), t.offerGoesOn(i)
		}
		if t.forked() {
			move.Fork = w.fork(i)
		}
		moves[i] = move
	}
	return moves
}

// fork lists what else was played in place of a step.
func (w *window) fork(index int) (fork panel.Fork) {
	branches, place := w.timeline.rivals(index)
	for i, b := range branches {
		if i == place {
			continue
		}
		if fork.Count < len(fork.First) {
			fork.First[fork.Count] = panel.Branch{Node: b.node, Letter: b.letter, Text: w.actionName(b.action)}
		}
		fork.Count++
	}
	return fork
}

// actionName is short enough for a small button.
func (w *window) actionName(action core.Action) string {
	switch action.Kind {
	case core.Pass:
		return w.T("Pass")
	case core.Swap:
		return w.T("Swap sides")
	case core.Keep:
		return w.T("Keep")
	case core.Defer:
		return w.T("Defer")
	case core.Declare:
		return strconv.Itoa(action.Count)
	default:
		return i18n.Point(action.Point)
	}
}

// drawComment keeps the box for a whole line with any comment, so that the list does not jump.
func (w *window) drawComment() {
	t := &w.timeline
	comment := func(node game.NodeID) string { return t.snapshot.Record.Note(node).Comment }
	wanted := comment(game.Root) != "" || slices.ContainsFunc(t.steps, func(step game.Step) bool { return comment(step.Node) != "" })
	w.screen.comment.Set(comment(t.node()))
	if wanted != w.screen.comment.Visible() {
		w.screen.comment.Hidden = !wanted
		w.screen.side.Refresh()
	}
}

// replayMessage is for a position other than the game's present one.
func (w *window) replayMessage() panel.Message {
	t := &w.timeline
	n, total := strconv.Itoa(t.state.Moves), strconv.Itoa(t.length())
	title := w.T("Replay: move {n} of {total}", n, total)
	if t.inVariation() {
		title = w.T("Variation: move {n} of {total}", n, total)
	}
	switch {
	case t.snapshot.Ticking:
		return say(panel.Warning, title, w.T("The clock is running."))
	case t.state.Result.Over():
		winner := t.state.Result.Winner
		how := w.Ending(t.state.Result.Ending, t.winningLength(), w.sideName(winner.Other()))
		if foul, fouled := t.playedFoul(); fouled {
			how = w.T("{sentence}.", w.Refusal(&core.FoulError{Foul: foul}))
		}
		if winner != core.Empty {
			how = i18n.Join(w.T("{name} wins", w.sideName(winner)), how)
		}
		return say(panel.Info, title, lines(how, w.pastTheEndLine()))
	case len(w.lettered()) > 0:
		return say(panel.Info, title, w.T("Click a letter, or type it and press Enter."))
	default:
		return say(panel.Info, title, w.T("Looking back does not change the game."))
	}
}
