package game

import (
	"context"
	"errors"
	"iter"

	"gomoku/core"
	"gomoku/core/opening"
)

// MaxDepth bounds the states that a walk keeps. Only passes and set-up stones can make a line so long.
const MaxDepth = 100_000

// ErrTooLong is the reason for refusing a line of more than 100,000 actions.
var ErrTooLong = errors.New("the line is too long")

// Validate judges the setup and every line of the tree.
func (r *Record) Validate() error { return r.ValidateContext(context.Background()) }

// ValidateContext is Validate that gives up with the context's error.
func (r *Record) ValidateContext(ctx context.Context) error {
	if err := r.Setup.Validate(); err != nil {
		return err
	}
	for refusal := range r.Refusals(ctx) {
		return refusal
	}
	return ctx.Err()
}

// Refusals yields the first refused node of each line, the main line's first. It stops short when ctx ends.
func (r *Record) Refusals(ctx context.Context) iter.Seq[*NodeError] {
	return func(yield func(*NodeError) bool) { r.walkRefusals(ctx, yield) }
}

func (r *Record) walkRefusals(ctx context.Context, yield func(*NodeError) bool) {
	// A state is kept only where a later sibling will need it.
	type fork struct {
		id     NodeID
		depth  int
		before State
	}
	setup := r.Setup
	if r.Lenient && setup.Opening == opening.None {
		setup.Rules.Variant, setup.Rules.FoulsLose = core.Unjudged, false // which refuses the same, and is far quicker
	}
	pending := []fork{{Root, 0, NewState(setup)}}
	var at fork
	for len(pending) > 0 && ctx.Err() == nil {
		at = pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for more := true; more; at.depth++ {
			if sibling := r.at(at.id).sibling; sibling != Root {
				pending = append(pending, fork{sibling, at.depth, at.before})
			}
			if refusal := r.advance(&at.before, at.id, at.depth); refusal != nil {
				if !yield(refusal) {
					return
				}
				break
			}
			at.id, more = r.Next(at.id)
		}
	}
}

// Prune makes a record with a valid setup valid: it removes each refused action
// with all that follows it, and the root's set-up stones if they are refused.
// It reports each refusal. If there is one, the nodes get new ids.
func (r *Record) Prune(report func(*NodeError)) {
	if _, err := r.StateAt(Root); err != nil {
		refusal, _ := errors.AsType[*NodeError](err)
		report(refusal)
		note := r.Note(Root)
		note.Setup, note.ToMove = nil, 0
		r.SetNote(Root, note)
	}
	var refused []bool
	for refusal := range r.Refusals(context.Background()) {
		if refused == nil {
			refused = make([]bool, r.Len())
		}
		refused[refusal.Node] = true
		report(refusal)
	}
	if refused != nil {
		r.remove(refused)
	}
}

// remove copies the tree without some nodes and their descendants. End moves back to a node that stays.
func (r *Record) remove(gone []bool) {
	kept := Tree{notes: r.notes, turned: r.turned}
	kept.edit(Root).note = r.at(Root).note
	ids := make([]NodeID, r.Len())
	for parent := range r.Walk(Root) {
		last := Root
		for child := range r.Children(parent) {
			if gone[child] = gone[child] || gone[parent]; gone[child] {
				ids[child] = ids[parent]
				continue
			}
			last = kept.insert(node{parent: ids[parent], note: r.at(child).note, packedAction: r.at(child).packedAction}, last)
			ids[child] = last
		}
	}
	r.Tree, r.End = kept, ids[r.End]
}
