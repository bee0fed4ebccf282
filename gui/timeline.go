package gui

import (
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

// timeline is the moment of the game that is on screen. Moving along it never changes the game.
type timeline struct {
	snapshot *session.Snapshot
	// steps leaves out a final resignation or the like, which has no position of its own.
	steps []game.Step
	at    int // how many of the steps are shown
	state game.State
}

// follow takes a newer snapshot. Someone who is looking back stays there
// while the game merely goes on.
func (t *timeline) follow(s *session.Snapshot) {
	stay := t.snapshot != nil && !t.live() && (s.Cause == session.Acted || s.Cause == session.Reseated || s.Cause == session.Paused)
	t.snapshot, t.steps = s, s.Line
	if n := len(s.Line); n > 0 && s.Line[n-1].Action.EndsGame() {
		t.steps = s.Line[:n-1]
		stay = false
	}
	if stay {
		t.seek(t.at)
	} else {
		t.seek(len(t.steps))
	}
}

func (t *timeline) seek(at int) {
	t.at = max(0, min(at, len(t.steps)))
	if t.live() {
		t.state = t.snapshot.State
	} else {
		t.state, _ = t.snapshot.Record.StateAt(t.node()) // the session has judged this line
	}
}

// live reports whether the game's present position is on screen.
func (t *timeline) live() bool { return t.at == len(t.steps) }

func (t *timeline) shown() []game.Step { return t.steps[:t.at] }

func (t *timeline) node() game.NodeID {
	last, _ := t.lastStep() // the zero step is at the root
	return last.Node
}

// lastMove returns the newest move on screen.
func (t *timeline) lastMove() (game.Step, bool) {
	for i := t.at - 1; i >= 0; i-- {
		if t.steps[i].Action.IsMove() {
			return t.steps[i], true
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
	return t.live() && !t.state.Result.Over() && !t.player(t.state.Actor()).IsComputer()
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
	case w.timeline.live():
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
