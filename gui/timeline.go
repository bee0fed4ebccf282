package gui

import (
	"slices"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

// timeline is the line of the record that is on screen, and the moment on it.
// Moving along it, or to another line, never changes the game.
type timeline struct {
	snapshot *session.Snapshot
	// steps leaves out a final resignation or the like, which has no position of its own.
	steps []game.Step
	at    int // how many of the steps are shown
	state game.State

	present game.NodeID // where the game stands
	home    []game.Step // the game's own line, which steps is unless a variation is being walked
}

// follow takes a newer snapshot. Someone who is looking back stays there
// while the game merely goes on.
func (t *timeline) follow(s *session.Snapshot) {
	stay := t.snapshot != nil && !t.live() && (s.Cause == session.Acted || s.Cause == session.Reseated || s.Cause == session.Paused)
	aside := !t.atHome()
	t.snapshot, t.home = s, positions(s.Line)
	t.present = lastNode(t.home)
	at := len(t.home)
	if at < len(s.Line) {
		stay = false
	} else if s.Held && s.Cause != session.ComputerFailed {
		t.home = t.lineThrough(t.present) // a file may open in the middle of a line
	}
	if !stay || !aside {
		t.steps = t.home
	}
	if stay {
		at = t.at
	}
	if s.Cause == session.Studied || s.Cause == session.Edited {
		at = t.turnTo(s.Focus)
	}
	t.seek(at)
}

func positions(line []game.Step) []game.Step {
	if n := len(line); n > 0 && line[n-1].Action.EndsGame() {
		return line[:n-1]
	}
	return line
}

func lastNode(line []game.Step) game.NodeID {
	if len(line) == 0 {
		return game.Root
	}
	return line[len(line)-1].Node
}

// lineThrough goes on from node by the first choice at each fork, as far as the rules allow.
func (t *timeline) lineThrough(node game.NodeID) []game.Step {
	for next, more := node, true; more; next, more = t.snapshot.Record.Next(node) {
		node = next
	}
	line, _, _ := t.snapshot.Record.Line(node)
	return positions(line)
}

func (t *timeline) seek(at int) {
	t.at = max(0, min(at, len(t.steps)))
	if t.live() && !t.studying() { // a study may go on where someone resigned
		t.state = t.snapshot.State
	} else {
		t.state, _ = t.snapshot.Record.StateAt(t.node()) // steps holds only what the rules allow
	}
}

// turnTo makes steps a line through node, and returns node's place on it for seek.
// It keeps the line on screen, or else takes the game's own, if that will do.
func (t *timeline) turnTo(node game.NodeID) int {
	depth := len(t.snapshot.Record.Path(node))
	passes := func(line []game.Step) bool { return depth <= len(line) && lastNode(line[:depth]) == node }
	switch {
	case passes(t.steps):
	case passes(t.home):
		t.steps = t.home
	default:
		t.steps = t.lineThrough(node)
	}
	return depth
}

// live reports whether the game's present position is on screen.
func (t *timeline) live() bool { return t.node() == t.present }

func (t *timeline) atEnd() bool { return t.at == len(t.steps) }

// atHome reports whether the line on screen is the game's own.
func (t *timeline) atHome() bool { return lastNode(t.steps) == lastNode(t.home) }

// shared counts the steps before the line on screen leaves the game's own.
func (t *timeline) shared() int {
	n := 0
	for n < min(len(t.steps), len(t.home)) && t.steps[n].Node == t.home[n].Node {
		n++
	}
	return n
}

func (t *timeline) inVariation() bool { return t.at > t.shared() }

func (t *timeline) shown() []game.Step { return t.steps[:t.at] }

func (t *timeline) node() game.NodeID { return lastNode(t.shown()) }

// length counts the moves of the line on screen.
func (t *timeline) length() int {
	if len(t.steps) == 0 {
		return 0
	}
	return t.steps[len(t.steps)-1].Number
}

// lastMove returns the newest move on screen.
func (t *timeline) lastMove() (game.Step, bool) {
	for _, step := range slices.Backward(t.shown()) {
		if step.Action.IsMove() {
			return step, true
		}
	}
	return game.Step{}, false
}

func (t *timeline) lastStep() (game.Step, bool) {
	if t.at == 0 {
		return game.Step{}, false
	}
	return t.steps[t.at-1], true
}

func (t *timeline) player(seat core.Seat) game.Player { return t.snapshot.Record.Players[seat] }

// personToAct reports whether a click on the board would be a turn.
func (t *timeline) personToAct() bool {
	return !t.state.Result.Over() && (t.studying() || t.live() && !t.player(t.state.Actor()).IsComputer())
}

// computerSeat returns the computer's seat in a game between it and a person.
func (t *timeline) computerSeat() (core.Seat, bool) {
	a, b := t.player(core.SeatA).IsComputer(), t.player(core.SeatB).IsComputer()
	if a {
		return core.SeatA, !b
	}
	return core.SeatB, b
}

// watching reports whether computers play both sides.
func (t *timeline) watching() bool {
	return t.player(core.SeatA).IsComputer() && t.player(core.SeatB).IsComputer()
}

// canPlayOn reports whether the position on screen is open and not the one in play.
func (t *timeline) canPlayOn() bool { return !t.state.Result.Over() && (!t.live() || t.snapshot.Held) }

// stated returns the result that the record gives for the position on screen, where the rules give none.
func (t *timeline) stated() game.Outcome {
	if record := t.snapshot.Record; t.live() && t.snapshot.Held && !t.state.Result.Over() && record.Info.Stated != game.NoOutcome {
		return record.Outcome()
	}
	return game.NoOutcome
}

func isDraw(result core.Result) bool { return result.Over() && result.Winner == core.Empty }

// seek shows another moment at the player's wish, which ends autoplay.
func (w *window) seek(at int) {
	w.autoplay.stop()
	w.show(at)
}

func (w *window) show(at int) {
	w.timeline.seek(at)
	w.entry.pending = nil
	w.clearNotice()
	w.draw()
}

func (w *window) toggleAutoplay() {
	switch {
	case w.autoplay.running():
		w.seek(w.timeline.at)
	case w.timeline.atEnd():
		w.autoplayFrom(0)
	default:
		w.autoplayFrom(w.timeline.at + 1)
	}
}

func (w *window) autoplayFrom(at int) {
	if at < len(w.timeline.steps) {
		w.autoplay.start(w.settings.ReplayStep.Duration(), func() { w.autoplayFrom(w.timeline.at + 1) })
	}
	w.show(at)
}
