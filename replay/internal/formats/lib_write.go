package formats

import (
	"encoding/hex"
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/internal/charset"
)

// LibCharset returns the charset of the record's .lib file: the one that its text came in,
// or else the format's own if that holds the text, or else UTF-8.
func LibCharset(record *game.Record) charset.Charset {
	if set := CharsetOf(record); set != "" {
		return set
	}
	if LibHolds(record, libCharset) {
		return libCharset
	}
	return charset.UTF8
}

// LibHolds reports whether a charset has all the characters of the record's comments and labels.
func LibHolds(record *game.Record, set charset.Charset) bool {
	for note := range record.Notes {
		if !set.Holds(note.Comment) || slices.ContainsFunc(note.Shown(), func(l game.Label) bool { return !set.Holds(l.Text) }) {
			return false
		}
	}
	return true
}

// libEntry is a record still to be written.
type libEntry struct {
	node         game.NodeID
	point, flags byte
	label        string
}

// WriteLib writes a game on 15×15.
func WriteLib(record *game.Record) []byte {
	set, unread := LibCharset(record), record.Info.Unread
	record = movesOnly(record)
	out := append([]byte(libSignature+"\x03\x04"), slices.Repeat([]byte{0xFF}, 10)...)
	for pending := []libEntry{{node: game.Root}}; len(pending) > 0; {
		rest := len(pending) - 1
		entry, note := pending[rest], game.Note{}
		if pending = pending[:rest]; entry.flags&libNoMove == 0 {
			note = record.Note(entry.node)
			pending = appendLibChildren(pending, record, entry.node, note)
		}
		if len(pending) == rest {
			entry.flags |= libLeaf
		}
		stored := entry.record(&note, func(text string) []byte { return libString(text, set, unread) })
		out = stored.appendTo(out)
	}
	return out
}

func (e libEntry) record(note *game.Note, encode func(string) []byte) libRecord {
	record := libRecord{point: e.point, flags: e.flags | libFlagsOf(note)}
	if title, body := titleOf(*note); body != "" {
		record.comment = encode(title + "\b" + strings.ReplaceAll(body, "\n", "\r\n"))
	} else {
		record.comment = encode(title)
	}
	if labels := valuesOf(*note, game.FromLib, libLabelProperty); e.point == 0 && labels != nil {
		e.label = oneLine(labels[0])
	}
	for _, flags := range valuesOf(*note, game.FromLib, libFlagsProperty) {
		extra, _ := hex.DecodeString(flags) // what is no number sets no flag
		copy(record.extra[:], extra)
	}
	record.label = encode(e.label)
	return record
}

func libFlagsOf(note *game.Note) (flags byte) {
	if note.Marked {
		flags |= libMarked
	}
	if note.Start {
		flags |= libStart
	}
	return flags
}

func (record libRecord) appendTo(out []byte) []byte {
	if len(record.comment) > 0 {
		record.flags |= libComment
	}
	if record.extra[1] &^= libLabel; len(record.label) > 0 {
		record.extra[1] |= libLabel
	}
	if record.extra == [2]byte{} {
		out = append(out, record.point, record.flags)
	} else {
		out = append(out, record.point, record.flags|libExtended, record.extra[0], record.extra[1])
	}
	for _, text := range [...][]byte{record.comment, record.label} {
		if len(text) > 0 {
			out = append(append(out, text...), make([]byte, 2-len(text)%2)...)
		}
	}
	return out
}

// libString marks UTF-8, since a reader would take it for the format's own charset. Bytes that did not fit stay as they came.
func libString(text string, set charset.Charset, unread bool) []byte {
	if set == charset.UTF8 && !unread && !charset.IsASCII(text) {
		text = charset.Mark + text
	}
	return set.Encode(text)
}

// appendLibChildren adds a node's moves and labels, the last first.
func appendLibChildren(pending []libEntry, record *game.Record, parent game.NodeID, note game.Note) []libEntry {
	start := len(pending)
	for child := range record.Children(parent) {
		entry := libEntry{node: child, flags: libSibling}
		if action := record.Action(child); action.Kind != core.Pass {
			entry.point = libPoint(action.Point)
		}
		pending = append(pending, entry)
	}
	for _, label := range writableLabels(note.Shown(), RenjuSize) {
		point := libPoint(label.Point)
		if i := slices.IndexFunc(pending[start:], func(e libEntry) bool { return e.point == point && e.label == "" }); i >= 0 {
			pending[start+i].label = label.Text
		} else {
			pending = append(pending, libEntry{point: point, flags: libSibling | libNoMove, label: label.Text})
		}
	}
	for _, p := range note.Properties {
		if p.From == game.FromLib && p.Name == libMarkedProperty && len(p.Points) == 1 && onBoard(p.Points[0], RenjuSize) {
			pending = markLibPoint(pending, start, libPoint(p.Points[0]))
		}
	}
	if len(pending) > start {
		pending[len(pending)-1].flags &^= libSibling
	}
	slices.Reverse(pending[start:])
	return pending
}

// markLibPoint marks an entry from start on that is no move, or adds one.
func markLibPoint(pending []libEntry, start int, point byte) []libEntry {
	i := slices.IndexFunc(pending[start:], func(e libEntry) bool { return e.point == point && e.flags&(libNoMove|libMarked) == libNoMove })
	if i < 0 {
		return append(pending, libEntry{point: point, flags: libSibling | libNoMove | libMarked})
	}
	pending[start+i].flags |= libMarked
	return pending
}
