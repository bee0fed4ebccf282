package formats

import (
	"cmp"
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
)

// noteBook gathers notes that come in pieces. It joins them only at the end, which keeps the time linear.
type noteBook struct {
	record *game.Record
	later  map[game.NodeID]*laterNote
}

type laterNote struct {
	game.Note
	comments []string
	weight   int
}

// add returns the weight of the node's note by now.
func (b *noteBook) add(id game.NodeID, note game.Note) (weight int) {
	if note.IsZero() {
		return 0
	}
	whole := b.later[id]
	if whole == nil {
		first := b.record.Note(id)
		if first.IsZero() {
			b.record.SetNote(id, note)
			return weightOf(&note)
		}
		if b.later == nil {
			b.later = map[game.NodeID]*laterNote{}
		}
		// The first note's slices may be shared.
		first.Labels, first.Setup = slices.Clip(first.Labels), slices.Clip(first.Setup)
		first.Marks, first.Properties = slices.Clip(first.Marks), slices.Clip(first.Properties)
		whole = &laterNote{Note: first, weight: weightOf(&first)}
		if b.later[id] = whole; first.Comment != "" {
			whole.comments = []string{first.Comment}
		}
	}
	whole.join(note)
	whole.weight += max(1, weightOf(&note))
	return whole.weight
}

// weightOf counts a note's pieces, and its text by the 256 bytes.
func weightOf(note *game.Note) int {
	text := len(note.Comment)
	for _, label := range note.Labels {
		text += len(label.Text)
	}
	for _, property := range note.Properties {
		text += len(property.Value)
	}
	return piecesOf(note) + text/256
}

func piecesOf(note *game.Note) int {
	return len(note.Labels) + len(note.Marks) + len(note.Setup) + len(note.Properties)
}

func (n *laterNote) join(note game.Note) {
	if note.Comment != "" {
		if len(n.comments) == 0 {
			n.Titled = note.Titled
		}
		n.comments = append(n.comments, note.Comment)
	}
	n.Labels, n.Marks = append(n.Labels, note.Labels...), append(n.Marks, note.Marks...)
	n.Setup, n.Properties = append(n.Setup, note.Setup...), append(n.Properties, note.Properties...)
	n.ToMove, n.Took = cmp.Or(note.ToMove, n.ToMove), cmp.Or(n.Took, note.Took)
	n.Marked, n.Start = n.Marked || note.Marked, n.Start || note.Start
}

func (b *noteBook) toMove(id game.NodeID) core.Color {
	if whole := b.later[id]; whole != nil {
		return whole.ToMove
	}
	return b.record.Note(id).ToMove
}

func (b *noteBook) finish() {
	for id, whole := range b.later {
		whole.Comment = strings.TrimSpace(strings.Join(whole.comments, "\n"))
		b.record.SetNote(id, whole.Note)
	}
}

// titled returns the note that has a title, a body, both or neither.
func titled(title, body string) game.Note {
	title, body = plainComment(title), plainComment(body)
	if title == "" || body == "" {
		return game.Note{Comment: title + body, Titled: title != ""}
	}
	return game.Note{Comment: title + "\n" + body, Titled: true}
}

// titleOf is the inverse of titled.
func titleOf(note game.Note) (title, body string) {
	if body = plainComment(note.Comment); note.Titled {
		title, body, _ = strings.Cut(body, "\n")
	}
	return title, body
}

// carry adds properties to a node of a finished tree.
func carry(record *game.Record, id game.NodeID, properties ...game.Property) {
	if len(properties) > 0 {
		note := record.Note(id)
		note.Properties = slices.Concat(note.Properties, properties)
		record.SetNote(id, note)
	}
}

// valuesOf lists the values that a note carries under a name.
func valuesOf(note game.Note, from game.Origin, name string) (values []string) {
	for _, property := range note.Properties {
		if property.From == from && property.Name == name {
			values = append(values, property.Value)
		}
	}
	return values
}
