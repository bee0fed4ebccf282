package formats

import (
	"gomoku/core/game"
	"gomoku/replay/internal/charset"
)

// libParent is a node whose children are being read.
type libParent struct {
	id       game.NodeID
	comment  string
	labelsAt int  // where its labels start in libTree.labels
	promised bool // another child follows the present one
}

// libTree builds the record. A label is stored with its move but shown in the position before, so it goes to the parent.
type libTree struct {
	record  *game.Record
	charset charset.Charset
	notes   noteBook
	path    []libParent
	labels  []game.Label
	// Proofs label millions of moves with a few letters, so equal notes are stored once.
	seen  map[string]game.NodeID
	texts map[string]string
	key   []byte
}

const maxShared = 1 << 18

// add returns what the record counts against the limit on moves.
func (t *libTree) add(record libRecord, first bool) (cost int) {
	parent := &t.path[len(t.path)-1]
	if first && record.point == 0 {
		parent.comment = record.commentIn(t.charset)
		return 0
	}
	parent.promised = record.flags&libSibling != 0
	m := record.move()
	if text := t.labelText(record.label); text != "" && m.y >= 0 && m.x < RenjuSize {
		t.labels = append(t.labels, game.Label{Point: m.point(), Text: text})
	}
	child := libParent{id: parent.id, comment: record.commentIn(t.charset), labelsAt: len(t.labels)}
	switch cost = 1; {
	case record.flags&libNoMove != 0:
	case m == passMove:
		child.id, cost = fork(t.record, parent.id)
	default:
		child.id = t.record.Add(parent.id, m.action())
	}
	if t.path = append(t.path, child); record.flags&libLeaf != 0 {
		for t.leave(); len(t.path) > 0 && !t.path[len(t.path)-1].promised; {
			t.leave()
		}
	}
	return cost
}

func (t *libTree) labelText(raw []byte) string {
	text, ok := t.texts[string(raw)]
	if !ok {
		if text = oneLine(t.charset.Decode(raw)); len(t.texts) < maxShared {
			t.texts[string(raw)] = text
		}
	}
	return text
}

// leave writes the note of the deepest open node.
func (t *libTree) leave() {
	node := t.path[len(t.path)-1]
	labels := t.labels[node.labelsAt:]
	t.path, t.labels = t.path[:len(t.path)-1], t.labels[:node.labelsAt]
	if node.comment == "" && len(labels) == 0 {
		return
	}
	t.key = append(append(t.key[:0], node.comment...), 0)
	for _, label := range labels {
		t.key = append(append(append(t.key, libPoint(label.Point)), label.Text...), 0)
	}
	bare := t.record.Note(node.id).IsZero()
	if twin, ok := t.seen[string(t.key)]; ok && bare {
		t.record.ShareNote(node.id, twin)
		return
	}
	t.notes.add(node.id, game.Note{Comment: node.comment, Labels: append([]game.Label(nil), labels...)})
	if bare && len(t.seen) < maxShared {
		t.seen[string(t.key)] = node.id
	}
}

// finish returns the number of siblings that were promised and never came.
func (t *libTree) finish() (promised int) {
	for len(t.path) > 0 {
		if t.path[len(t.path)-1].promised {
			promised++
		}
		t.leave()
	}
	t.notes.finish()
	return promised
}
