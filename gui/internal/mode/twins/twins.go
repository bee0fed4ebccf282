// Package twins shows what a study or a library knows of the position on screen in its other lines: those that reach it by
// another order of moves, or in a mirror image.
package twins

import (
	"context"
	"slices"
	"strconv"

	"gomoku/core/game"
	"gomoku/core/twin"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
)

const (
	page view.WorkbenchID = "twins"

	table = "twins"

	showTwins command.ID = "show the twins"
	nextTwin  command.ID = "next twin"

	// most bounds the work of one step through a record.
	most = 100
)

type mode struct {
	document.Passive
	doc      *document.Document
	index    twin.Index
	building *task.Slot

	// found is of one node in one version of the record.
	record *game.Record
	node   game.NodeID
	found  []found
	more   bool
	rows   []row // of the page, while it is open
	// met keeps the button in its place once there has been a twin.
	met bool
}

type found struct {
	twin.Twin
	twin.Known
}

// Open makes the mode. It does nothing in a game that was played here.
func Open(d *document.Document) document.Mode { return &mode{doc: d, building: d.Tasks.Slot()} }

// applies is true of a study, and of an opened file with variations until somebody plays on in it.
func (m *mode) applies() bool {
	d, t := m.doc, m.doc.Timeline
	return t.Studying() || d.Opened() && t.Snapshot.Idle && t.Forked() && t.Snapshot.Record.Started.IsZero()
}

// hidden is true while the twins would give away what the player is to find.
func (m *mode) hidden() bool { return m.doc.HideFuture || m.doc.Exercising() }

func (m *mode) Settle() {
	d, t := m.doc, m.doc.Timeline
	switch {
	case !m.applies():
		m.building.Stop()
		*m = mode{doc: d, building: m.building}
	case m.hidden():
		m.forget()
	case !d.InFront() || m.building.Running():
	case m.record != t.Snapshot.Record || m.node != t.Node():
		m.find(t.Snapshot.Record, t.Node())
	}
	if m.rows == nil && d.AtWorkbench(page) {
		m.rows = m.listTwins()
	}
}

func (m *mode) forget() { m.record, m.found, m.more, m.rows = nil, nil, false, nil }

func (m *mode) find(record *game.Record, node game.NodeID) {
	m.forget()
	var followed bool
	if m.index, followed = m.index.Follow(record); !followed {
		m.building.Start(func(ctx context.Context) func() {
			index, _ := twin.Build(ctx, record) // it fails only when nobody waits for it
			return func() { m.index = index }
		})
		return
	}
	twins, more := m.index.Twins(node, most)
	for _, each := range twins {
		m.found = append(m.found, found{each, each.Known(record)})
	}
	m.record, m.node, m.more, m.met = record, node, more, m.met || len(twins) > 0
}

func (m *mode) Close() { m.building.Stop() }

func (m *mode) Handle(event view.Event) bool {
	switch event := event.(type) {
	case view.RowPicked:
		if event.Table == table && event.Row >= 0 && event.Row < len(m.rows) {
			picked := m.rows[event.Row].twin
			m.jump(picked, picked.Node)
		}
		return event.Table == table
	case view.Chose:
		return !m.doc.Timeline.Studying() && m.followMove(event) // a study plays the move here
	default:
		return false
	}
}

func (m *mode) followMove(chose view.Chose) bool {
	for _, move := range m.newMoves() {
		if move.Action.Point == chose.Point {
			m.jump(move.twin, move.Node)
			return true
		}
	}
	return false
}

// jump goes to a twin or a move after it, and says so, since the board may look the same or be turned.
func (m *mode) jump(to twin.Twin, node game.NodeID) {
	d := m.doc
	how := d.Say.T("The same stones, in another order.")
	if to.Turn != 0 {
		how = d.Say.T("The same position, rotated or mirrored.")
	}
	d.Visit(node)
	d.Tell(view.Info, d.Say.T("Now in a twin's line"), how)
}

// goToNext comes round to each twin in turn, since they are in the order of their nodes.
func (m *mode) goToNext() {
	next := m.found[max(0, slices.IndexFunc(m.found, func(f found) bool { return f.Node > m.node }))]
	m.jump(next.Twin, next.Node)
}

func (m *mode) count() string {
	if m.more {
		return strconv.Itoa(most) + "+"
	}
	return strconv.Itoa(len(m.found))
}

func (m *mode) Commands(list *command.List) {
	d, say := m.doc, m.doc.Say
	short := say.T("Twins")
	if len(m.found) > 0 {
		short += " " + m.count()
	}
	list.AddSubmenu(command.StudyTreeSearch, say.T("Tree"),
		command.Command{
			ID: showTwins, Label: say.T("Show the twins"), Short: short, Key: command.ControlShift("J"), Disabled: !m.applies(),
			Run: func() { d.OpenWorkbench(page) },
		},
		command.Command{
			ID: nextTwin, Label: say.T("Go to the next twin"), Key: command.Control("J"), Disabled: len(m.found) == 0, Run: m.goToNext,
		})
}
