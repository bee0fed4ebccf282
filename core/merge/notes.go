package merge

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

// turnedNote names a note of the source as the record gets it. Proofs label millions of moves with a few notes, which stay shared.
type turnedNote struct {
	id   game.NoteID
	turn core.Symmetry
}

// addNote brings over all of a node's note but its set-up stones.
func (g *graft) addNote(at *place, node game.NodeID, turn core.Symmetry, ways []way) error {
	key := turnedNote{g.from.NoteID(node), turn}
	if key.id == 0 {
		return nil
	}
	fresh := int(at.node) >= g.length && g.into.NoteID(at.node) == 0 && g.joints[at.node] == nil && node != game.Root &&
		!slices.ContainsFunc(ways, func(w way) bool { return w.turn != turn })
	if holder, known := g.shared[key]; known && fresh {
		g.into.ShareNote(at.node, holder)
		return nil
	}
	note := g.from.Note(node).Turned(turn, g.size)
	note.Setup, note.ToMove = nil, core.Empty
	note.Typed = note.Typed || g.typed && note.Comment != ""
	if fresh {
		g.into.SetNote(at.node, note)
		g.shared[key] = at.node
		return nil
	}
	g.moveLabels(&note, turn, ways)
	if g.whole && node == game.Root {
		g.takeGameNotes(at.node, &note)
	}
	g.keepTimes(at, &note)
	return g.join(at.node, note)
}

// moveLabels keeps a label or a mark on its move, where that is turned by itself.
func (g *graft) moveLabels(note *game.Note, turn core.Symmetry, ways []way) {
	for _, w := range ways {
		was, is := g.action(way{w.node, turn}).Point, g.action(w).Point
		if was == is {
			continue
		}
		note.Labels, note.Marks = slices.Clone(note.Labels), slices.Clone(note.Marks)
		for i, label := range note.Labels {
			if label.Point == was {
				note.Labels[i].Point = is
			}
		}
		for i, mark := range note.Marks {
			if mark.Point == was {
				note.Marks[i].Point = is
			}
		}
	}
}

// takeGameNotes moves to the game's end what its root says of the game, such as the players' ranks, which
// at the root would pass for the record's own. The comment goes too once the root has enough to read.
func (g *graft) takeGameNotes(root game.NodeID, note *game.Note) {
	const enough = 20_000 // bytes
	held := g.jointAt(root)
	var stay []game.Property
	for _, p := range note.Properties {
		if len(p.Points) > 0 || p.From == game.FromLib || hasProperty(held.note.Properties, p) {
			stay = append(stay, p)
		} else {
			g.aboutGame.Properties = append(g.aboutGame.Properties, p)
		}
	}
	if note.Properties = stay; held.bytes > enough && !held.hasComment(note.Comment) {
		g.aboutGame.Comment, note.Comment = note.Comment, ""
	}
}

// keepTimes lists the times of a move that has others already.
func (g *graft) keepTimes(at *place, note *game.Note) {
	if note.Took == 0 && note.Left == [2]time.Duration{} {
		return
	}
	held := &g.jointAt(at.node).note
	if note.Took != 0 && held.Took != 0 && note.Took != held.Took {
		g.times = append(g.times, fmt.Sprintf("%d took %v", at.state.Moves, note.Took))
	}
	if none := [2]time.Duration{}; note.Left != none && held.Left != none && note.Left != held.Left {
		g.times = append(g.times, fmt.Sprintf("%d left %v %v", at.state.Moves, note.Left[0], note.Left[1]))
	}
}

func (m *Merger) jointAt(id game.NodeID) *joint {
	if m.joints[id] == nil {
		m.joints[id] = newJoint(m.into.Note(id))
	}
	return m.joints[id]
}

func (m *Merger) join(id game.NodeID, note game.Note) error {
	if note.IsZero() {
		return nil
	}
	j := m.jointAt(id)
	if j.add(note); !j.changed {
		delete(m.joints, id) // two copies of a library would otherwise keep one for each note
	} else if j.crowded() {
		return ErrCrowded
	}
	return nil
}

func (m *Merger) writeJoints() {
	for _, id := range slices.Sorted(maps.Keys(m.joints)) {
		if j := m.joints[id]; j.changed {
			note := j.whole()
			setUp, _ := m.into.SetUp(id) // the root may have got one meanwhile
			note.Setup, note.ToMove = setUp.Setup, setUp.ToMove
			if m.into.SetNote(id, note); int(id) < m.length {
				m.report.Notes++
			}
		}
	}
	clear(m.joints)
}

// reconcileEncodings keeps an encoding for the record only while all its text has come in that one.
func (m *Merger) reconcileEncodings(from *game.Record) {
	info := &m.into.Info
	switch {
	case info.Encoding == from.Info.Encoding:
		info.Unread = info.Unread || from.Info.Unread
	case m.mixed || isASCII(from):
	case isASCII(m.into) && m.jointsAreASCII():
		info.Encoding, info.Unread = from.Info.Encoding, from.Info.Unread
	default:
		info.Encoding, info.Unread, info.Typed, m.mixed = "", false, game.Typed{}, true
	}
}

func (m *Merger) jointsAreASCII() bool {
	var joined game.Record
	for _, j := range m.joints {
		if joined.SetNote(game.Root, j.whole()); !isASCII(&joined) {
			return false
		}
	}
	return true
}

func isASCII(record *game.Record) bool {
	for text := range record.Texts {
		for i := range len(text) {
			if text[i] >= 0x80 {
				return false
			}
		}
	}
	return true
}
