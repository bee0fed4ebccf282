package timeline

import (
	"slices"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// Studying reports whether the record is a study.
func (t *Timeline) Studying() bool { return t.Snapshot.Record.Study }

// Unjudged reports whether the record's rule is unknown.
func (t *Timeline) Unjudged() bool { return t.Snapshot.Record.Rules.Variant == core.Unjudged }

// NeedsRule reports whether moves are being made that no rule judges.
func (t *Timeline) NeedsRule() bool { return t.Unjudged() && (t.Studying() || !t.Snapshot.Idle) }

// Player returns whoever sits in a seat.
func (t *Timeline) Player(seat core.Seat) game.Player { return t.Snapshot.Record.Players[seat] }

// PersonToAct reports whether a click on the board would be a turn.
func (t *Timeline) PersonToAct() bool {
	if t.Snapshot.Linked() {
		return t.Live() && t.Snapshot.LocalToAct()
	}
	return !t.State.Result.Over() && (t.Studying() || t.Live() && t.IsHere(t.State.Actor()))
}

// IsHere reports whether a person at this keyboard has a seat.
func (t *Timeline) IsHere(seat core.Seat) bool {
	return !t.Player(seat).IsComputer() && !t.Player(seat).Remote
}

// LoneSeat returns the seat of the one person here, in a game against the computer or a remote friend.
func (t *Timeline) LoneSeat() (core.Seat, bool) {
	if t.IsHere(core.SeatA) {
		return core.SeatA, !t.IsHere(core.SeatB)
	}
	return core.SeatB, t.IsHere(core.SeatB)
}

// OffersPass reports whether passing is a usual move of the game, and so has a button.
func (t *Timeline) OffersPass() bool {
	return t.State.Rules.Variant == core.Renju && !t.State.Opening.Active()
}

// ComputerSeat returns the computer's seat in a game between it and a person.
func (t *Timeline) ComputerSeat() (core.Seat, bool) {
	a, b := t.Player(core.SeatA).IsComputer(), t.Player(core.SeatB).IsComputer()
	if a {
		return core.SeatA, !b
	}
	return core.SeatB, b
}

// Watching reports whether computers play both sides.
func (t *Timeline) Watching() bool {
	return t.Player(core.SeatA).IsComputer() && t.Player(core.SeatB).IsComputer()
}

// CanPlayOn reports whether the position on screen is open and not the one in play.
func (t *Timeline) CanPlayOn() bool { return !t.State.Result.Over() && (!t.Live() || t.Snapshot.Idle) }

// Stated returns the result that the record gives for the position on screen, where the rules give none.
func (t *Timeline) Stated() game.Outcome {
	if record := t.Snapshot.Record; t.Live() && t.Snapshot.Idle && !t.State.Result.Over() && record.Info.Stated != game.NoOutcome {
		return record.Outcome()
	}
	return game.NoOutcome
}

// HasClock reports whether the game is timed.
func (t *Timeline) HasClock() bool { return t.Snapshot.Record.Clock.Start() > 0 }

// Left returns a seat's time at the moment on screen.
func (t *Timeline) Left(seat core.Seat) time.Duration {
	if t.Live() {
		return t.Snapshot.Left(seat, time.Now())
	}
	return t.Snapshot.Record.LeftAt(t.Node())[seat]
}

// Analysable returns the position on screen as an engine should see it, unless the game is over there.
func (t *Timeline) Analysable() (position core.Position, open bool) {
	position = t.State.Position
	position.Rules.FoulsLose = false // a foul is never worth suggesting
	if ending := position.Result.Ending; ending == core.ByResignation || ending == core.ByTime || ending == core.ByAgreement {
		position.Result = core.Result{}
	}
	for p := range position.Board.Points() {
		if c := position.Board.At(p); c != core.Empty && position.Wins(p, c) {
			return position, false
		}
	}
	return position, !position.Result.Over() && !position.Board.Full()
}

// Task returns what the opening asks of a person now.
func (t *Timeline) Task() opening.Task {
	if !t.PersonToAct() {
		return opening.Done
	}
	return t.State.Opening.Stage().Task
}

// RunBefore returns the points of the unbroken run of one seat's actions of one kind that ends before steps[end].
func (t *Timeline) RunBefore(end int, kind core.ActionKind, seat core.Seat) []core.Point {
	var points []core.Point
	for i := end - 1; i >= 0 && t.Steps[i].Action.Kind == kind && t.Steps[i].Seat == seat; i-- {
		points = append(points, t.Steps[i].Action.Point)
	}
	slices.Reverse(points)
	return points
}

// OfferGoesOn reports whether a step is an offer that another follows.
func (t *Timeline) OfferGoesOn(index int) bool {
	return t.Steps[index].Action.Kind == core.Offer && index+1 < len(t.Steps) && t.Steps[index+1].Action.Kind == core.Offer
}

// Colorless reports whether the opening has yet to give the players their colours.
func (t *Timeline) Colorless() bool {
	chosen := func(step game.Step) bool { return step.Action.Kind == core.Swap || step.Action.Kind == core.Keep }
	choice := func(stage opening.Stage) bool { return stage.Task == opening.Choose }
	return !t.State.Result.Over() && slices.ContainsFunc(t.State.Opening.Ahead(), choice) && !slices.ContainsFunc(t.Shown(), chosen)
}
