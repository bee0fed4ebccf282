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
}

func (b *noteBook) add(id game.NodeID, note game.Note) {
	if note.IsZero() {
		return
	}
	first := b.record.Note(id)
	if first.IsZero() {
		b.record.SetNote(id, note)
		return
	}
	if b.later == nil {
		b.later = map[game.NodeID]*laterNote{}
	}
	whole := b.later[id]
	if whole == nil {
		// The first note's slices may be shared.
		first.Labels, first.Setup = slices.Clip(first.Labels), slices.Clip(first.Setup)
		whole = &laterNote{first, []string{first.Comment}}
		b.later[id] = whole
	}
	if note.Comment != "" {
		whole.comments = append(whole.comments, note.Comment)
	}
	whole.Labels = append(whole.Labels, note.Labels...)
	whole.Setup = append(whole.Setup, note.Setup...)
	whole.ToMove = cmp.Or(note.ToMove, whole.ToMove)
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
