package session

import (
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
	// Edited is also the cause of an amendment, and of undoing and redoing either.
	Edited
	// Reseated and the causes after it keep the position.
	Reseated
	// Paused is the cause of both stopping and restarting the clocks.
	Paused
	// Held is the computer's stopping or going on for a HoldReason, or for its own start.
	Held
	Offered
	Declined
	// HelpAllowed, Spoke and Unlinked are of a remote game: both have agreed to help, a phrase was said, the link has ended.
	HelpAllowed
	Spoke
	Unlinked
	// ComputerFailed comes with Snapshot.Err.
	ComputerFailed
	// Annotated and the causes after it need no more than a redraw. This one is a review or a hint, which changes the record but not the game.
	Annotated
	// Saved changes nothing but Snapshot.File.
	Saved
	// Clocked is a clock that stops or restarts by itself, or that gives back time in which the program could not run.
	Clocked
	// Linked is any other change of Snapshot.Remote.
	Linked
	// StoreFailed comes with Snapshot.Err, and StoreRecovered follows it once the game is stored again.
	StoreFailed
	StoreRecovered
)

// KeepsPosition reports whether the game stands where it did.
func (c Cause) KeepsPosition() bool { return c >= Reseated }

// IsQuiet reports whether nothing has happened in the game itself.
func (c Cause) IsQuiet() bool { return c >= Annotated }

// Snapshot is the game at one moment. Nothing in it changes afterwards, and
// its readers must not change it either.
type Snapshot struct {
	Cause Cause
	Err   error

	Record *game.Record
	Line   []game.Step // up to Record.End
	State  game.State  // at Record.End
	// Focus is the node to show after Edited.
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
	finished  *game.Record
	document  *document
	content   int

	// EarlierStored says that the Store holds all that it was given before this change.
	EarlierStored bool

	// InPlay says that a person has a game under way. Turn is the seat of the person who acts next in it.
	InPlay bool
	Turn   core.Seat

	// Remote is nil unless the game is, or in this session was, played over a link.
	Remote *Remote
	cutOff bool

	Thinking bool
	// Starting means that the computer to move is still starting up. See CancelStart.
	Starting bool
	// Offer is the one that waits for a person's Reply, or nil.
	Offer *Offer
	// Idle means that the computer waits for PlayOn: the game was opened for
	// replay, or was given a result, or the computer failed, or it is a remote one without its link. A study is always idle.
	Idle             bool
	CanUndo, CanRedo bool
	// RuleChosen says that the rule is one that SetRule gave the game.
	RuleChosen bool

	// Paused stops the clocks and the computer. Ticking says that a clock is running.
	Paused, Ticking bool
	frozenAt        time.Time
}

// Score returns the score of the series, this game included once it is over.
func (s *Snapshot) Score() game.Score { return s.Record.Before.With(&s.State) }
