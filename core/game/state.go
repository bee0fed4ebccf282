package game

import (
	"gomoku/core"
	"gomoku/core/opening"
)

// State is a position together with who holds which colour. It is a plain
// value: assignment copies it.
type State struct {
	core.Position
	// Moves counts the stones played and the passes.
	Moves int
	// Illegal counts the moves so far that only a Lenient record may hold.
	Illegal   int
	Opening   opening.State
	blackSeat core.Seat
}

// NewState returns the state before the first action. The setup must be valid.
func NewState(setup Setup) State {
	state := State{Position: core.NewPosition(setup.Rules, setup.First), Opening: opening.Start(setup.Opening)}
	if setup.First == core.White {
		state.blackSeat = core.SeatB
	}
	return state
}

// SeatOf returns the seat that holds c.
func (s *State) SeatOf(c core.Color) core.Seat {
	if c == core.Black {
		return s.blackSeat
	}
	return s.blackSeat.Other()
}

// ColorOf returns the colour that seat holds.
func (s *State) ColorOf(seat core.Seat) core.Color {
	if seat == s.blackSeat {
		return core.Black
	}
	return core.White
}

// Actor returns the seat whose turn it is.
func (s *State) Actor() core.Seat {
	if s.Opening.Stage().ByWaiter {
		return s.SeatOf(s.ToMove.Other())
	}
	return s.SeatOf(s.ToMove)
}

// Allows returns why Apply would refuse an action, or nil.
func (s *State) Allows(action core.Action) error {
	trial := *s
	return trial.Apply(action)
}

// Apply judges an action and carries it out. A refused action changes nothing.
func (s *State) Apply(action core.Action) error {
	if s.Result.Over() {
		return core.ErrGameOver
	}
	var err error
	switch kind := action.Kind; {
	case s.Opening.Active() && !action.EndsGame():
		err = s.applyInOpening(action)
	case kind == core.Place:
		err = s.Play(action.Point)
	case kind == core.Pass:
		err = s.Pass()
	case kind == core.Resign:
		s.Result = core.Result{Ending: core.ByResignation, Winner: s.ColorOf(action.Seat.Other())}
	case kind == core.Timeout:
		s.Result = core.Result{Ending: core.ByTime, Winner: s.ColorOf(action.Seat.Other())}
	case kind == core.AgreeDraw:
		s.Result = core.Result{Ending: core.ByAgreement}
	default:
		err = core.ErrNotAllowed
	}
	if err == nil && action.IsMove() {
		s.Moves++
	}
	return err
}

func (s *State) applyInOpening(action core.Action) error {
	next, err := s.Opening.After(action, &s.Position)
	if err != nil {
		return err
	}
	s.Opening = next
	if action.Kind == core.Swap {
		s.blackSeat = s.blackSeat.Other()
	}
	if action.PutsStone() {
		return s.Play(action.Point)
	}
	return nil
}

// SetUp lays a note's set-up stones, and gives the turn to its side.
func (s *State) SetUp(note Note) error {
	if s.Opening.Active() && (len(note.Setup) > 0 || note.ToMove != core.Empty) {
		return core.ErrNotAllowed // the opening could not go on from there
	}
	for _, stone := range note.Setup {
		if !s.Board.Contains(stone.Point) {
			return &core.PointError{Point: stone.Point, Reason: core.ErrOffBoard}
		}
		s.Board.Set(stone.Point, stone.Color)
	}
	if note.ToMove != core.Empty {
		s.ToMove = note.ToMove
	}
	if s.Board.Full() && !s.Result.Over() && s.Rules.Variant != core.Unjudged {
		s.Result = core.Result{Ending: core.ByFullBoard}
	}
	return nil
}
