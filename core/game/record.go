// Package game is the record of one game: who plays, under which rules, and a
// tree of their actions. One tree serves undo, replay and variations.
package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"gomoku/core"
	"gomoku/core/opening"
)

// Player is whoever sits in a seat.
type Player struct {
	Name string // empty when none was given
	Mark string // one character that may be drawn in place of the stones
	// Level is the computer's strength, from 1. It is 0 for a person.
	Level int
	// External says that another program, which Name names, plays in the computer's seat.
	External bool
	// Strength is the rating at which the adapting opponent plays this game, and 0 for all others. Level is then the nearest one.
	Strength int
	// Profile is the one that plays this seat of a game between two people, if any. See Setup.ProfileIn.
	Profile ProfileID
	// Remote says that a person on another device plays this seat.
	Remote bool
}

// Adapts reports whether the adapting opponent plays this seat.
func (p Player) Adapts() bool { return p.Strength > 0 }

// IsComputer reports whether the program plays this seat.
func (p Player) IsComputer() bool { return p.Level > 0 }

// Setup is what is agreed before a game starts.
type Setup struct {
	Rules   core.Rules
	Opening opening.Rule
	First   core.Color // the colour that moves first, which seat A holds at the start
	Players [2]Player  // by seat
	Clock   Clock      // but see ClockOf
	// Match says that nobody may have help, or take a move back unasked, until the game ends. But see Help.Allowed.
	Match    bool
	Handicap Handicap
	// Owner is empty for the first profile. See OwnedBy.
	Owner ProfileID
}

// HasRemoteSeat reports whether the game is, or was, played over a link.
func (s Setup) HasRemoteSeat() bool {
	return s.Players[core.SeatA].Remote || s.Players[core.SeatB].Remote
}

// ErrFirstColor is returned for a Setup in which neither colour moves first.
var ErrFirstColor = errors.New("the first move must be Black's or White's")

// Validate reports whether a game can start from s.
func (s Setup) Validate() error {
	if s.First != core.Black && s.First != core.White {
		return ErrFirstColor
	}
	if err := s.Rules.Validate(); err != nil {
		return err
	}
	if s.Opening != opening.None && (s.First != core.Black || !slices.Contains(opening.Fitting(s.Rules), s.Opening)) {
		return opening.ErrMisfit
	}
	return cmp.Or(s.Clock.validate(), s.validateHandicap())
}

// Score counts the games of a series.
type Score struct {
	Wins  [2]int // by seat
	Draws int
}

// Record is a whole game.
type Record struct {
	Setup
	Tree
	// End is where the game stands, on the tree's main line. Nodes beyond it
	// were taken back and can be redone.
	End NodeID
	// Spent is how long the seat to act at End has been thinking, in a game with clocks.
	Spent   time.Duration
	Started time.Time
	// Before is the score of the series before this game.
	Before Score
	Info   Info
	Help   Help
	// Review is the latest one, or nil. The game may since have left its Course.
	Review *Review
	// PlayedOut says that the computer's resignation was refused, so that it plays this game to the end.
	PlayedOut bool
	// Study marks a record that is edited on the study board, and is no game in play.
	Study bool
	// Lenient lets the tree hold stones and passes that the rules refuse, as libraries do: moves after the end,
	// on a forbidden or a taken point, or against the opening rule. New actions are judged as strictly as ever.
	Lenient bool
	// File goes with a record to and from a session's store. It is no part of the game, and no game file holds it.
	File File
}

// New returns a game with no action yet.
func New(setup Setup) *Record {
	record := &Record{Setup: setup}
	if stones := setup.StartingStones(); stones != nil {
		record.SetNote(Root, Note{Setup: stones})
	}
	return record
}

// IsBlank reports whether the record has no action, no note beyond its starting stones, and no detail beyond its players.
func (r *Record) IsBlank() bool {
	info, root := &r.Info, r.Note(Root)
	if slices.Equal(root.Setup, r.StartingStones()) {
		root.Setup = nil
	}
	return r.Count() == 0 && root.IsZero() && info.Title+info.Event+info.Date == "" && info.Stated == NoOutcome
}

// Clone returns a copy that later changes to r do not reach. The two share the parts of the tree that neither changes.
func (r *Record) Clone() *Record {
	twin := *r
	twin.Tree = r.clone()
	return &twin
}

// Play judges an action at the end of the game and makes it the main line.
// What had been taken back there stays as a variation.
func (r *Record) Play(action core.Action) error {
	state, err := r.StateAt(r.End)
	if err != nil {
		return err
	}
	if err := state.Apply(action); err != nil {
		return err
	}
	if next, ok := r.Next(r.End); !ok || r.Action(next) != action {
		r.Info.Stated = NoOutcome // it was another line's
	}
	r.End, r.Spent = r.Add(r.End, action), 0
	r.Promote(r.End)
	return nil
}

// NodeError names an action of a record that the rules refuse.
type NodeError struct {
	Node   NodeID
	Depth  int // the action's place in its line, from 1; 0 for the root's set-up stones
	Action core.Action
	Reason error
}

func (e *NodeError) Error() string { return fmt.Sprintf("move %d: %v", e.Depth, e.Reason) }

// Unwrap returns the reason.
func (e *NodeError) Unwrap() error { return e.Reason }

// StateAt replays the game up to id. The error is a *NodeError.
func (r *Record) StateAt(id NodeID) (State, error) {
	state := NewState(r.Setup)
	for depth, step := range append([]NodeID{Root}, r.Path(id)...) {
		if err := r.advance(&state, step, depth); err != nil {
			return state, err
		}
	}
	return state, nil
}

// advance takes the state at id's parent to the state at id.
func (r *Record) advance(state *State, id NodeID, depth int) *NodeError {
	var err error
	switch {
	case depth > MaxDepth:
		err = ErrTooLong
	case id == Root:
	case r.Lenient:
		err = state.Tolerate(r.Action(id))
	default:
		err = state.Apply(r.Action(id))
	}
	if err == nil && r.at(id).note != 0 {
		err = state.SetUp(r.Note(id))
	}
	if err != nil {
		return &NodeError{Node: id, Depth: depth, Action: r.Action(id), Reason: err}
	}
	return nil
}

// Step is one action of a line, with what a move list shows beside it.
type Step struct {
	Node   NodeID
	Action core.Action
	Seat   core.Seat  // who acted
	Color  core.Color // the colour that was to move
	Holds  core.Color // the colour that Seat held afterwards
	Number int        // moves so far, this one included if it is a move
}

// Line lists the steps up to id, and returns the state there. If an action is
// refused, both stop before it and the error is a *NodeError.
func (r *Record) Line(id NodeID) ([]Step, State, error) {
	state, err := r.StateAt(Root)
	if err != nil {
		return nil, state, err
	}
	path := r.Path(id)
	steps := slices.Grow([]Step(nil), len(path))
	for i, node := range path {
		step := Step{Node: node, Action: r.Action(node), Seat: state.Actor(), Color: state.ToMove}
		before := state // refused set-up stones leave the action applied
		if err := r.advance(&state, node, i+1); err != nil {
			return steps, before, err
		}
		if step.Action.EndsGame() {
			step.Seat = step.Action.Seat
		}
		step.Number, step.Holds = state.Moves, state.ColorOf(step.Seat)
		steps = append(steps, step)
	}
	return steps, state, nil
}

// With returns the score after a game that stands as state does.
func (s Score) With(state *State) Score {
	switch {
	case !state.Result.Over():
	case state.Result.Winner == core.Empty:
		s.Draws++
	default:
		s.Wins[state.SeatOf(state.Result.Winner)]++
	}
	return s
}
