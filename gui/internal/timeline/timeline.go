// Package timeline is the line of a record that is on screen, and the moment on it.
// Moving along it, or to another line, never changes the game.
package timeline

import (
	"slices"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

// Timeline is the cursor of one document. Its fields are for reading.
type Timeline struct {
	Snapshot *session.Snapshot
	// Steps leaves out a final resignation or the like, which has no position of its own.
	Steps []game.Step
	At    int // how many of the steps are shown
	State game.State

	present game.NodeID // where the game stands
	home    []game.Step // the game's own line, which Steps is unless a variation is being walked
}

// Follow takes a newer snapshot. Someone who is looking back stays there
// while the game merely goes on.
func (t *Timeline) Follow(s *session.Snapshot) {
	stay := t.Snapshot != nil && !t.Live() && (s.Cause == session.Acted || s.Cause.KeepsPosition() && s.Cause != session.ComputerFailed)
	aside := !t.AtHome()
	t.Snapshot, t.home = s, positions(s.Line)
	t.present = lastNode(t.home)
	at := len(t.home)
	if at < len(s.Line) {
		stay = false
	} else if s.Idle && s.Cause != session.ComputerFailed {
		t.home = t.lineThrough(t.present) // a file may open in the middle of a line
	}
	if !stay || !aside {
		t.Steps = t.home
	}
	if stay {
		at = t.At
	}
	if s.Cause == session.Edited {
		at = t.TurnTo(s.Focus)
	}
	t.Seek(at)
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
func (t *Timeline) lineThrough(node game.NodeID) []game.Step {
	for next, more := node, true; more; next, more = t.Snapshot.Record.Next(node) {
		node = next
	}
	line, _, _ := t.Snapshot.Record.Line(node)
	return positions(line)
}

// Seek shows another moment of the line.
func (t *Timeline) Seek(at int) {
	t.At = max(0, min(at, len(t.Steps)))
	if t.Live() && !t.Studying() { // a study may go on where someone resigned
		t.State = t.Snapshot.State
	} else {
		t.State, _ = t.Snapshot.Record.StateAt(t.Node()) // steps holds only what the rules allow
	}
}

// TurnTo makes steps a line through node, and returns node's place on it for seek.
// It keeps the line on screen, or else takes the game's own, if that will do.
func (t *Timeline) TurnTo(node game.NodeID) int {
	depth := len(t.Snapshot.Record.Path(node))
	passes := func(line []game.Step) bool { return depth <= len(line) && lastNode(line[:depth]) == node }
	switch {
	case passes(t.Steps):
	case passes(t.home):
		t.Steps = t.home
	default:
		t.Steps = t.lineThrough(node)
	}
	return depth
}

// Live reports whether the game's present position is on screen.
func (t *Timeline) Live() bool { return t.Node() == t.present }

// AtEnd reports whether the whole line is shown.
func (t *Timeline) AtEnd() bool { return t.At == len(t.Steps) }

// AtHome reports whether the line on screen is the game's own.
func (t *Timeline) AtHome() bool { return lastNode(t.Steps) == lastNode(t.home) }

// Shared counts the steps before the line on screen leaves the game's own.
func (t *Timeline) Shared() int {
	n := 0
	for n < min(len(t.Steps), len(t.home)) && t.Steps[n].Node == t.home[n].Node {
		n++
	}
	return n
}

// InVariation reports whether the position on screen is off the game's own line.
func (t *Timeline) InVariation() bool { return t.At > t.Shared() }

// Shown returns the steps up to the position on screen.
func (t *Timeline) Shown() []game.Step { return t.Steps[:t.At] }

// Node returns the position on screen.
func (t *Timeline) Node() game.NodeID { return lastNode(t.Shown()) }

// Length counts the moves of the line on screen.
func (t *Timeline) Length() int {
	if len(t.Steps) == 0 {
		return 0
	}
	return t.Steps[len(t.Steps)-1].Number
}

// LastMove returns the newest move on screen.
func (t *Timeline) LastMove() (game.Step, bool) {
	for _, step := range slices.Backward(t.Shown()) {
		if step.Action.IsMove() {
			return step, true
		}
	}
	return game.Step{}, false
}

// LastStep returns the newest action on screen.
func (t *Timeline) LastStep() (game.Step, bool) {
	if t.At == 0 {
		return game.Step{}, false
	}
	return t.Steps[t.At-1], true
}

// Stones lists the points that were played, up to the position on screen.
func (t *Timeline) Stones() (points []core.Point) {
	for _, step := range t.Shown() {
		if step.Action.PutsStone() {
			points = append(points, step.Action.Point)
		}
	}
	return points
}

// End returns the last node of the line on screen.
func (t *Timeline) End() game.NodeID { return lastNode(t.Steps) }

// TurnHome makes Steps the game's own line, and returns the nearest place on it for Seek.
func (t *Timeline) TurnHome() int {
	at := min(t.At, t.Shared())
	t.Steps = t.home
	return at
}

// Finish is End, or the resignation or the like that follows it in the game's own line.
func (t *Timeline) Finish() game.NodeID {
	if t.End() == t.present {
		return t.Snapshot.Record.End
	}
	return t.End()
}
