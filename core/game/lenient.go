package game

import (
	"errors"

	"gomoku/core"
	"gomoku/core/opening"
)

// Tolerate makes the record Lenient if a line needs that under its present rules, and otherwise strict.
func (r *Record) Tolerate() {
	r.Lenient = false
	r.Lenient = r.Validate() != nil
}

// TakenBack reports whether moves beyond End can be redone. A game that stands before a move on a taken point has none.
func (r *Record) TakenBack() bool {
	next, more := r.Next(r.End)
	if !more || !r.Lenient {
		return more
	}
	state, _ := r.StateAt(r.End)
	action := r.Action(next)
	return !action.PutsStone() || state.Board.At(action.Point) == core.Empty
}

// Tolerate is Apply for a lenient record. It also carries out a stone or a pass that the rules refuse.
// A win stands through the moves after it, and a move on a taken point only gives the turn away.
func (s *State) Tolerate(action core.Action) error {
	if s.Result.Ending == core.ByPasses && action.IsMove() {
		s.Result = core.Result{} // libraries pass to set a position up
		s.Illegal++
		s.Passed = false
	}
	if s.Result.Over() && action.EndsGame() {
		s.Illegal++ // under another rule the game went on, and someone resigned
		return nil
	}
	refusal := s.Apply(action)
	if refusal == nil || !action.IsMove() {
		return refusal
	}
	if action.PutsStone() && !s.Board.Contains(action.Point) {
		return &core.PointError{Point: action.Point, Reason: core.ErrOffBoard}
	}
	s.Moves++
	s.Illegal++
	s.Opening = opening.Start(opening.None)
	mover := s.ToMove
	if action.PutsStone() && s.Board.At(action.Point) == core.Empty {
		if s.Play(action.Point) == nil {
			return nil // only the opening rule was against it
		}
		if errors.Is(refusal, core.ErrForbidden) && s.Rules.Variant == core.Renju {
			s.Result = core.Result{Ending: core.ByFoul, Winner: mover.Other()}
		}
		s.Board.Set(action.Point, mover)
	}
	s.ToMove, s.Passed = mover.Other(), false
	return nil
}
