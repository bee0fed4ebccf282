package game

import "gomoku/core"

// State is a position together with who holds which colour. It is a plain
// value: assignment copies it.
type State struct {
	core.Position
	// Moves counts the stones played and the passes.
	Moves     int
	blackSeat core.Seat
}

// NewState returns the state before the first action. The setup must be valid.
func NewState(setup Setup) State {
	state := State{Position: core.NewPosition(setup.Rules, setup.First)}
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
func (s *State) Actor() core.Seat { return s.SeatOf(s.ToMove) }

// Apply judges an action and carries it out. A refused action changes nothing.
func (s *State) Apply(action core.Action) error {
	if s.Result.Over() {
		return core.ErrGameOver
	}
	var err error
	switch action.Kind {
	case core.Place:
		err = s.Play(action.Point)
	case core.Pass:
		err = s.Pass()
	case core.Resign:
		s.Result = core.Result{Ending: core.ByResignation, Winner: s.ColorOf(action.Seat.Other())}
	case core.Timeout:
		s.Result = core.Result{Ending: core.ByTime, Winner: s.ColorOf(action.Seat.Other())}
	case core.AgreeDraw:
		s.Result = core.Result{Ending: core.ByAgreement}
	default:
		err = core.ErrNotAllowed
	}
	if err == nil && action.IsMove() {
		s.Moves++
	}
	return err
}

func (s *State) setUp(note Note) error {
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
