// Package prooftree writes a proof out as a tree of moves, for a study or for a file.
package prooftree

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"gomoku/ai/proof"
	"gomoku/core"
	"gomoku/core/game"
)

// MaxMoves is the size of the largest tree. A proof shares the lines that transpose and a tree cannot, so it may be far larger.
const MaxMoves = 2_000_000

// ErrTooLarge is returned for a proof whose tree would pass MaxMoves.
var ErrTooLarge = errors.New("the proof has too many moves for a tree")

// Comments are written into a tree, in the player's language.
type Comments struct {
	// Win goes on the first move, and Rest on each branch that stands for all the defences which are not listed.
	Win, Rest string
}

// Add has the checker accept a proof in the position at a record's node, and then writes it there. The node must have no children.
//
// Each defence that needs its own answer gets a branch, the stubbornest first. One last branch stands for the rest:
// a pass where the rule has one, and otherwise a stone far from the fight. After a four that can be blocked it is left out.
// After an error the record may hold a part of the tree.
func Add(ctx context.Context, record *game.Record, at game.NodeID, win *proof.Proof, comments Comments) error {
	state, err := record.StateAt(at)
	if err != nil {
		return err
	}
	if err := proof.Check(state.Position, win); err != nil {
		return fmt.Errorf("the checker refuses the proof: %w", err)
	}
	w := writer{ctx: ctx, record: record, rest: comments.Rest, written: map[visit]game.NodeID{}}
	if err := w.attack(state.Position, at, win); err != nil {
		return err
	}
	first, _ := record.Next(at)
	record.SetNote(first, game.Note{Comment: comments.Win})
	record.End = record.MainEnd()
	return nil
}

type writer struct {
	ctx    context.Context
	record *game.Record
	rest   string
	// firstRest is the node whose note all later branches for the rest share.
	firstRest game.NodeID
	// written holds the forks, so that one which is reached again is copied and not worked out again.
	written map[visit]game.NodeID
}

// visit is a proof in a position.
type visit struct {
	win    *proof.Proof
	images core.Images
}

// attack writes the attacker's move and all that follows it.
func (w *writer) attack(pos core.Position, parent game.NodeID, win *proof.Proof) error {
	var here visit
	if len(win.Replies) > 1 {
		here = visit{win, core.ImagesOf(&pos.Board)}
		if earlier, found := w.written[here]; found {
			return w.copy(earlier, parent)
		}
	}
	if err := pos.Play(win.Move); err != nil {
		return err
	}
	id, err := w.add(parent, core.PlaceAt(win.Move))
	if err != nil || pos.Result.Over() {
		return err
	}
	if here.win != nil {
		w.written[here] = id
	}
	return w.defences(&pos, id, win)
}

func (w *writer) defences(pos *core.Position, parent game.NodeID, win *proof.Proof) error {
	var listed []core.Point
	for _, reply := range win.Replies {
		next := *pos
		// The search answers every stone that might disturb the threat. Many do not.
		if pos.IsForbidden(reply.Move, pos.ToMove) || next.Play(reply.Move) != nil || proof.Check(next, win.Threat) == nil {
			continue
		}
		listed = append(listed, reply.Move)
		id, err := w.add(parent, core.PlaceAt(reply.Move))
		if err != nil {
			return err
		}
		if err := w.attack(next, id, reply.Then); err != nil {
			return err
		}
	}
	if four := pos.Wins(win.Threat.Move, pos.ToMove.Other()); four && len(listed) > 0 {
		return nil
	}
	action, next, found := standIn(*pos, listed, win.Threat)
	if !found {
		return nil
	}
	id, err := w.add(parent, action)
	if err != nil {
		return err
	}
	if w.firstRest == game.Root {
		w.firstRest = id
		w.record.SetNote(id, game.Note{Comment: w.rest})
	}
	w.record.ShareNote(id, w.firstRest)
	return w.attack(next, id, win.Threat)
}

// standIn picks the move that stands for all the defences which are not listed, if there are any.
func standIn(pos core.Position, listed []core.Point, threat *proof.Proof) (_ core.Action, next core.Position, found bool) {
	if next = pos; next.Pass() == nil {
		return core.Action{Kind: core.Pass}, next, true
	}
	distance := func(p core.Point) int {
		dx, dy := p.X-threat.Move.X, p.Y-threat.Move.Y
		return dx*dx + dy*dy
	}
	var best core.Point
	for p := range pos.Board.Points() {
		if pos.Board.Free(p) && (!found || distance(p) > distance(best)) && !slices.Contains(listed, p) && !pos.IsForbidden(p, pos.ToMove) {
			best, found = p, true
		}
	}
	found = found && next.Play(best) == nil
	return core.PlaceAt(best), next, found
}

func (w *writer) add(parent game.NodeID, action core.Action) (game.NodeID, error) {
	if w.record.Count() >= MaxMoves {
		return game.Root, ErrTooLarge
	}
	return w.record.Add(parent, action), w.ctx.Err()
}

// copy writes a node and all that follows it once more, under parent.
func (w *writer) copy(from, parent game.NodeID) error {
	id, err := w.add(parent, w.record.Action(from))
	if err != nil {
		return err
	}
	w.record.ShareNote(id, from)
	for child := range w.record.Children(from) {
		if err := w.copy(child, id); err != nil {
			return err
		}
	}
	return nil
}
