package formats

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"fmt"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/internal/charset"
)

// The names under which a library's rarities are carried.
const (
	libFlagsProperty  = "flags"  // a move's unknown extra flags, in hexadecimal
	libLabelProperty  = "label"  // a label on a pass or the root, which has no point to stand on
	libMarkedProperty = "marked" // a point that is marked and is no move
)

// libParent is a node whose children are being read.
type libParent struct {
	id       game.NodeID
	note     game.Note // but for its labels
	labelsAt int       // where its labels start in libTree.labels
	promised bool      // another child follows the present one
	// While all its children are known, a new one joins them without a search.
	known  bool
	points [4]uint64 // a bit for each child's byte
	last   game.NodeID
}

// libTree builds the record. A label is stored with its move but shown in the position before, so it goes to the parent.
type libTree struct {
	*reading
	game    *Game
	decoder *charset.Decoder
	notes   noteBook
	path    []libParent
	labels  []game.Label
	// Proofs label millions of moves with a few letters, so equal notes are stored once.
	seen  map[string]game.NodeID
	texts map[string]string
	key   []byte
	err   error
}

const maxShared = 1 << 18

func newLibTree(r *reading, g *Game) *libTree {
	g.tree = new(game.Record)
	return &libTree{
		reading: r, game: g, decoder: r.File.Charset.NewDecoder(), notes: noteBook{record: g.tree},
		path: []libParent{{known: true}}, seen: map[string]game.NodeID{}, texts: map[string]string{},
	}
}

func (t *libTree) add(record libRecord, first bool) (err error) {
	if err := t.spend(effortOfProperty + (len(record.comment)+len(record.label))/bytesPerEffort); err != nil {
		return err
	}
	parent, m := &t.path[len(t.path)-1], record.move()
	onBoard := m.y >= 0 && m.x < RenjuSize
	note, label := t.noteOf(record), t.labelText(record.label)
	if label != "" && onBoard {
		t.labels = append(t.labels, game.Label{Point: m.point(), Text: label})
	} else if label != "" {
		note.Properties = append(note.Properties, game.Property{From: game.FromLib, Name: libLabelProperty, Value: label})
	}
	if first && record.point == 0 {
		parent.note = note
		return nil
	}
	parent.promised = record.flags&libSibling != 0
	child := libParent{id: parent.id, note: note, labelsAt: len(t.labels)}
	switch {
	case record.flags&libNoMove != 0:
		parent.known = parent.known && record.flags&libLeaf != 0
		if child.note.Marked = false; note.Marked && onBoard {
			marked := game.Property{From: game.FromLib, Name: libMarkedProperty, Points: []core.Point{m.point()}}
			child.note.Properties = append(child.note.Properties, marked)
		}
	case m != passMove && !onBoard: // a pass in its place keeps the colours of the moves after it
		t.game.warnings.add(Skipped, 0, fmt.Sprintf("0x%02X", record.point))
		err = t.addChild(parent, &child, 0, passMove)
	default:
		err = t.addChild(parent, &child, record.point, m)
	}
	if len(t.labels)-parent.labelsAt > maxValues {
		return errSwollen
	}
	if t.path = append(t.path, child); record.flags&libLeaf != 0 {
		for t.leave(); len(t.path) > 0 && !t.path[len(t.path)-1].promised; {
			t.leave()
		}
	}
	return cmp.Or(err, t.err, notText(t.decoder), checkLength(len(t.path)-1))
}

func (t *libTree) addChild(parent, child *libParent, point byte, m move) (err error) {
	record, before := t.game.tree, t.game.tree.Len()
	word, bit := &parent.points[point/64], uint64(1)<<(point%64)
	if parent.known && *word&bit == 0 {
		child.id, err = record.Append(parent.id, parent.last, m.action()), t.grown(m, len(t.path))
	} else {
		child.id, err = t.grow(record, parent.id, m, len(t.path))
	}
	if child.known = record.Len() > before; child.known {
		parent.last, *word = child.id, *word|bit
	}
	return err
}

// noteOf reads all of a record but its point and label. Byte 08 ends a comment's title.
func (t *libTree) noteOf(record libRecord) (note game.Note) {
	if len(record.comment) > 0 {
		var text string
		if record.flags&libComment == 0 {
			text = oldText(record.comment)
		} else {
			text = t.text(record.comment)
		}
		title, body, _ := strings.Cut(text, "\b")
		note = titled(title, body)
	}
	note.Marked, note.Start = record.flags&libMarked != 0, record.flags&libStart != 0
	if record.extra != [2]byte{} {
		note.Properties = []game.Property{{From: game.FromLib, Name: libFlagsProperty, Value: hex.EncodeToString([]byte{record.extra[0], record.extra[1]})}}
	}
	return note
}

// text honours the mark with which WriteLib declares a string to be UTF-8.
func (t *libTree) text(raw []byte) string {
	if bytes.HasPrefix(raw, []byte(charset.Mark)) && t.decoder.Charset != charset.UTF8 {
		t.File.Charset = charset.UTF8
		return charset.UTF8.Decode(raw)
	}
	return t.decoder.Text(raw)
}

func (t *libTree) labelText(raw []byte) string {
	if len(raw) == 0 {
		return ""
	}
	text, ok := t.texts[string(raw)]
	if !ok {
		if text = oneLine(t.text(raw)); len(t.texts) < maxShared {
			t.texts[string(raw)] = text
		}
	}
	return text
}

// leave writes the note of the deepest open node.
func (t *libTree) leave() {
	node, record := &t.path[len(t.path)-1], t.game.tree
	note := node.note
	note.Labels = t.labels[node.labelsAt:]
	t.path, t.labels = t.path[:len(t.path)-1], t.labels[:node.labelsAt]
	if note.IsZero() {
		return
	}
	t.key = append(append(t.key[:0], note.Comment...), 0, libFlagsOf(&note))
	if note.Titled {
		t.key = append(t.key, 0)
	}
	for _, label := range note.Labels {
		t.key = append(append(append(t.key, libPoint(label.Point)), label.Text...), 0)
	}
	sharable := len(note.Properties) == 0 && record.Note(node.id).IsZero()
	if twin, ok := t.seen[string(t.key)]; ok && sharable {
		record.ShareNote(node.id, twin)
		return
	}
	if note.Labels = append([]game.Label(nil), note.Labels...); t.notes.add(node.id, note) > maxValues {
		t.err = errSwollen
	}
	if sharable && len(t.seen) < maxShared {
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
