// Package tree shows a record's variations as a graph on the workbench page, and changes their order.
package tree

import (
	"strconv"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
)

const (
	page     view.WorkbenchID = "tree"
	moveUp   command.ID       = "move the variation up"
	moveDown command.ID       = "move the variation down"
)

// Prover is a mode that knows of proven results, which the graph then marks.
type Prover interface {
	document.Mode
	// ProvenWinner is Empty for a node whose result is not known. It is asked in Show, of each of Nodes, so it must be quick.
	ProvenWinner(game.NodeID) core.Color
}

type mode struct {
	document.Passive
	doc   *document.Document
	graph view.TreeGraph
	of    subject
}

// subject is all that a graph is made from.
type subject struct {
	record    *game.Record
	node, end game.NodeID
	language  string
}

// Open makes the mode.
func Open(d *document.Document) document.Mode { return &mode{doc: d} }

// Nodes lists those in a document's graph, each after its parent, as of the last Settle. There are none while the page is out of sight.
func Nodes(d *document.Document) []view.TreeNode {
	if m, found := document.Find[*mode](d); found {
		return m.graph.Nodes
	}
	return nil
}

func (m *mode) Settle() {
	d, t := m.doc, m.doc.Timeline
	if !d.AtWorkbench(page) || d.HideFuture || d.GameHidden() {
		m.graph, m.of = view.TreeGraph{}, subject{}
	} else if now := (subject{t.Snapshot.Record, t.Node(), t.End(), d.Prefs.Language}); now != m.of {
		m.graph, m.of = layOut(now.record, t.Steps, t.At, d.Say.ActionName), now
	}
}

func (m *mode) Commands(list *command.List) {
	d, say := m.doc, m.doc.Say
	move := func(id command.ID, label, short string, key command.KeyName, by int) command.Command {
		// It stays enabled along a whole line, so that the menu is not rebuilt at every step.
		return command.Command{ID: id, Label: label, Short: short, Key: command.ControlShift(key), Disabled: !d.Timeline.Forked(), Run: func() { m.reorder(by) }}
	}
	list.AddSubmenu(command.StudyTree, say.T("Tree"),
		command.Command{Label: say.T("Show the tree"), Key: command.ControlShift("E"), Run: func() { d.OpenWorkbench(page) }},
		move(moveUp, say.T("Move this variation up"), say.T("Move up"), "[", -1),
		move(moveDown, say.T("Move this variation down"), say.T("Move down"), "]", 1))
}

// reorder moves the variation that the position on screen is in, at the last fork before it.
func (m *mode) reorder(by int) {
	d, t, say := m.doc, m.doc.Timeline, m.doc.Say
	fork := t.FindFork(t.At-1, -1)
	if fork < 0 {
		d.Refuse(say.T("There is no fork before this move"), say.T("Go into the variation that is to be moved."))
		return
	}
	rivals, place := t.Rivals(fork)
	name, to := say.ActionName(rivals[place].Action), place+by
	switch {
	case to < 0:
		d.Refuse(say.T("{move} is the first variation already", name))
	case to >= len(rivals):
		d.Refuse(say.T("{move} is the last variation already", name))
	default:
		study := d.Study()
		study.Edit(func(record *game.Record, at game.NodeID) (game.NodeID, error) {
			record.SwapVariations(rivals[place].Node, rivals[to].Node)
			return at, nil
		}, func() {
			study.Tell(view.Info, say.T("{move} is now variation {n} of {total}", name, strconv.Itoa(to+1), strconv.Itoa(len(rivals))), say.T("Undo takes that back."))
		})
	}
}

func (m *mode) Show(s *view.Screen) {
	d, t := m.doc, m.doc.Timeline
	d.ShowWorkbench(s, page, d.Say.T("Tree"), func() []view.Part {
		if d.HideFuture {
			return []view.Part{view.Text(d.Say.T("The tree is hidden with the moves to come."))}
		}
		graph := m.graph
		graph.Proven = m.proven()
		comment := i18n.OneLine(t.Snapshot.Record.Note(t.Node()).Comment)
		return []view.Part{graph, view.Caption(comment), view.Row(moveUp, moveDown)}
	})
}

func (m *mode) proven() map[game.NodeID]core.Color {
	prover, found := document.Find[Prover](m.doc)
	if !found {
		return nil
	}
	winners := map[game.NodeID]core.Color{}
	for _, n := range m.graph.Nodes {
		if winner := prover.ProvenWinner(n.Node); winner != core.Empty {
			winners[n.Node] = winner
		}
	}
	return winners
}
