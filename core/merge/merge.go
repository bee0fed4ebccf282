// Package merge adds games, libraries and branches to a record. Lines that are there already are joined, in
// a mirror image too, and so are their notes. docs/libraries.md says what becomes of each part.
package merge

import (
	"context"
	"errors"
	"fmt"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/twin"
)

// MaxSetUps bounds the passes and set-up positions after one node, so that every format reads them back.
const MaxSetUps = 1000

// Why a merge is refused, beside a *SizeError, game.ErrTooLong and the context's error.
var (
	ErrOtherSide = errors.New("the branch starts with a move of the other side")
	ErrSetUps    = errors.New("more than 1,000 set-up positions would start at one place")
	ErrCrowded   = errors.New("one position would have more comments and labels than a file can hold")
)

// SizeError refuses a record on another board. Nothing has been changed, so the merge may go on without it.
type SizeError struct{ From, Into int }

func (e *SizeError) Error() string {
	return fmt.Sprintf("a game on %d×%[1]d does not fit a tree on %d×%[2]d", e.From, e.Into)
}

// Report says what a merge has done.
type Report struct {
	Games int // whole records
	Added int // new moves
	Notes int // positions that were there, and have gained a comment, a label or the like
	// Turned says that something was rotated or mirrored to fit.
	Turned bool
	// OtherRule counts the games that were played under another rule, and SetUps the new variations that start with set-up stones.
	OtherRule, SetUps int
	// Illegal says that the record has become Lenient.
	Illegal bool
	// Taken counts the lines of a branch that were cut short, since a stone is in their way.
	Taken int
}

// Merger changes one record, which is whole again after Finish. After any error but a *SizeError it must be dropped.
type Merger struct {
	ctx     context.Context
	into    *game.Record
	joints  map[game.NodeID]*joint
	report  Report
	visited int
	mixed   bool // the text has come in several encodings

	// How the record was at first.
	length  int
	end     game.NodeID
	caption string
}

// Into starts a merge.
func Into(ctx context.Context, record *game.Record) *Merger {
	return &Merger{ctx: ctx, into: record, joints: map[game.NodeID]*joint{}, length: record.Len(), end: record.MainEnd(), caption: caption(record)}
}

// Count returns the number of actions that the record has by now.
func (m *Merger) Count() int { return m.into.Count() }

// Game adds a whole record. Who played it and how it ended is written after its last move.
func (m *Merger) Game(from *game.Record) error {
	g, err := m.begin(from)
	if err != nil {
		return err
	}
	start, err := from.StateAt(game.Root)
	if err != nil {
		return err
	}
	m.adoptStart(&start.Position)
	at, err := m.placeOf(game.Root)
	if err != nil {
		return err
	}
	m.report.Games++
	if rules := m.into.Rules; from.Rules.Line != rules.Line || from.Rules.Variant != rules.Variant && from.Rules.Variant != core.Unjudged {
		m.report.OtherRule++
	}
	m.reconcileEncodings(from)
	g.whole, g.goal = true, from.End
	turn, err := g.reach(&at, &start.Position)
	if err != nil {
		return err
	}
	if err := g.visit(&at, game.Root, turn); err != nil {
		return err
	}
	if text := caption(from); text != m.caption || g.reached != m.end {
		g.aboutGame.Comment = paragraphs(text, g.aboutGame.Comment)
	}
	return g.end()
}

// adoptStart lets an empty record start where its first game does.
func (m *Merger) adoptStart(start *core.Position) {
	_, setUp := m.into.SetUp(game.Root)
	state := game.NewState(m.into.Setup)
	if setUp || m.into.Count() > 0 || state.Opening.Active() || start.Board.Stones() == 0 && start.ToMove == state.ToMove {
		return
	}
	own, note := difference(&state.Position, start), m.into.Note(game.Root)
	note.Setup, note.ToMove = own.Setup, own.ToMove
	m.into.SetNote(game.Root, note)
}

// Branch adds a node of from, with all that follows it, and returns where that node is now. If at holds its position, or the
// one before it, in any image, the branch is turned to fit. Anywhere else its moves go on from at as they are,
// but a whole record is added as by Game.
func (m *Merger) Branch(at game.NodeID, from *game.Record, node game.NodeID) (game.NodeID, error) {
	g, err := m.begin(from)
	if err != nil {
		return at, err
	}
	here, err := m.placeOf(at)
	if err != nil {
		return at, err
	}
	after, err := from.StateAt(node)
	if err != nil {
		return at, err
	}
	before, _ := from.StateAt(from.Parent(node))
	if g.goal = node; from.Info.Encoding == "" {
		g.typed = m.into.Info.Encoding != ""
	} else {
		m.reconcileEncodings(from)
	}
	turnBefore, fitsBefore := twin.Fit(&before.Position, &here.state.Position)
	turnAfter, fitsAfter := twin.Fit(&after.Position, &here.state.Position)
	switch {
	case node == game.Root && (at == game.Root || !fitsAfter):
		return at, m.Game(from)
	case fitsBefore && node != game.Root:
		err = g.addBranch(&here, node, turnBefore)
	case fitsAfter:
		err = g.visit(&here, node, turnAfter)
	case before.ToMove != here.state.ToMove:
		err = ErrOtherSide
	case from.Action(node).PutsStone() && !here.state.Board.Free(from.Action(node).Point):
		err = &core.PointError{Point: from.Action(node).Point, Reason: core.ErrOccupied}
	default:
		g.elsewhere = true
		err = g.addBranch(&here, node, 0)
	}
	if err != nil {
		return at, err
	}
	return g.reached, g.end()
}

// Tree adds what follows from's root under at, and turns nothing. The root's note joins at's, but for its set-up stones.
func (m *Merger) Tree(at game.NodeID, from *game.Record) error {
	g, err := m.begin(from)
	if err != nil {
		return err
	}
	here, err := m.placeOf(at)
	if err != nil {
		return err
	}
	g.exact, g.typed = true, m.into.Info.Encoding != ""
	if err := g.visit(&here, game.Root, 0); err != nil {
		return err
	}
	return g.end()
}

func (m *Merger) begin(from *game.Record) (*graft, error) {
	if from.Rules.Size != m.into.Rules.Size {
		return nil, &SizeError{From: from.Rules.Size, Into: m.into.Rules.Size}
	}
	return &graft{Merger: m, from: from, size: from.Rules.Size, shared: map[turnedNote]game.NodeID{}}, m.ctx.Err()
}

func (m *Merger) placeOf(id game.NodeID) (place, error) {
	state, err := m.into.StateAt(id)
	return place{id, len(m.into.Path(id)), state}, err
}

// Finish writes the joined notes, and leaves the record at the end of its main line.
func (m *Merger) Finish() Report {
	into := m.into
	if into.End = into.MainEnd(); into.End != m.end && into.Info.Stated != game.NoOutcome {
		m.jointAt(m.end).add(game.Note{Comment: m.caption}) // the result was that of the shorter line
		into.Info.Stated = game.NoOutcome
	}
	m.writeJoints()
	m.report.Added = into.Len() - m.length
	return m.report
}
