package session

import (
	"errors"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

// Cause is what led to a snapshot.
type Cause uint8

// The causes.
const (
	Started Cause = iota + 1
	Resumed
	Opened
	Acted
	Undone
	Redone
	PlayedOn
	Reseated
	// Paused is the cause of both stopping and restarting the clocks.
	Paused
	// Studied and Returned are the way to the study board and back.
	Studied
	Returned
	// Edited is also the cause of undoing and redoing an edit.
	Edited
	// Annotated is a review or a hint, which changes the record but not the game.
	Annotated
	// Saved changes nothing but Snapshot.File.
	Saved
	// Refused and the causes after it change nothing in the game. Snapshot.Err says what went wrong.
	Refused
	ComputerFailed
	StoreFailed
	DrawDeclined
	// Covered is the cause of Session.Cover's stopping or restarting a clock, of stopping it for a Starter,
	// and of giving back time in which the program could not run.
	Covered
	// StoreRecovered follows StoreFailed once the game is stored again.
	StoreRecovered
)

// Why a command is refused, beside the reasons of package core.
var (
	ErrComputersTurn = errors.New("it is the computer's turn")
	ErrNothingToUndo = errors.New("nothing is left to undo")
	ErrNothingToRedo = errors.New("nothing is left to redo")
)

// Snapshot is the game at one moment. Nothing in it changes afterwards, and
// its readers must not change it either.
type Snapshot struct {
	Cause Cause
	Err   error

	Record *game.Record
	Line   []game.Step // up to Record.End
	State  game.State  // at Record.End
	// Focus is the node to show after Studied and Edited.
	Focus game.NodeID
	// Game differs for each game that the session has held.
	Game int
	// Revision rises with each change to the game.
	Revision int

	// Document differs for each game or study that could have a file of its own.
	Document int
	// File is where Save writes. Its Behind also tells whether a record without one has changed since it was opened.
	File game.File
	// OnlyOpened means that the record is an unchanged copy, which the Store has not been given.
	OnlyOpened bool
	// Retracing means that the game has ended, and the table has gone back into it. The Store keeps the ended game.
	Retracing bool
	document  *document
	content   int

	// EarlierStored says that the Store holds all that it was given before this change.
	EarlierStored bool

	// InPlay says that a person has a game under way, perhaps behind the study board. Turn is the seat of the person who acts next in it.
	InPlay bool
	Turn   core.Seat

	Thinking bool
	// Starting means that the computer to move is still starting up. See CancelStart.
	Starting bool
	// Waiting means that the computer is to move, and waits for Proceed.
	Waiting bool
	// Held means that the computer waits for PlayOn: the game was opened for
	// replay and is unchanged, or the computer failed. A study is always held.
	Held             bool
	CanUndo, CanRedo bool
	// RuleChosen says that the rule is one that SetRule gave the game.
	RuleChosen bool
	// CanReturn says that LeaveStudy has a game to go back to.
	CanReturn bool

	// Paused stops the clocks and the computer. Ticking says that a clock is running.
	Paused, Ticking bool
	frozenAt        time.Time
}

// Score returns the score of the series, this game included once it is over.
func (s *Snapshot) Score() game.Score { return s.Record.Before.With(&s.State) }
