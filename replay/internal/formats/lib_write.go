package formats

import (
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/internal/charset"
)

// WriteLib writes a game on 15×15. Its text is GBK, as in the libraries that
// people exchange, unless that would read back as something else.
func WriteLib(record *game.Record) []byte {
	record = movesOnly(record)
	data := libBytes(record, charset.GBK)
	if text := libText(libScanner{data, libHeaderSize}); len(text) > 0 && charset.GuessLegacy(text) != charset.GBK {
		return libBytes(record, charset.UTF8)
	}
	return data
}

// libEntry is a record still to be written.
type libEntry struct {
	node         game.NodeID
	point, flags byte
	label        string
}

func libBytes(record *game.Record, set charset.Charset) []byte {
	out := append([]byte(libSignature+"\x03\x04"), slices.Repeat([]byte{0xFF}, 10)...)
	for pending := []libEntry{{node: game.Root}}; len(pending) > 0; {
		rest := len(pending) - 1
		entry, comment := pending[rest], ""
		if pending = pending[:rest]; entry.flags&libNoMove == 0 {
			pending = appendLibChildren(pending, record, entry.node)
			comment = plainComment(record.Note(entry.node).Comment)
		}
		if len(pending) == rest {
			entry.flags |= libLeaf
		}
		if comment != "" {
			entry.flags |= libComment
		}
		if entry.label == "" {
			out = append(out, entry.point, entry.flags)
		} else {
			out = append(out, entry.point, entry.flags|libExtended, 0, libLabel)
		}
		// The first line is RenLib's title.
		out = appendLibString(out, set, strings.ReplaceAll(strings.Replace(comment, "\n", "\b", 1), "\n", "\r\n"))
		out = appendLibString(out, set, entry.label)
	}
	return out
}

// appendLibChildren adds a node's moves and labels, the last first.
func appendLibChildren(pending []libEntry, record *game.Record, parent game.NodeID) []libEntry {
	start := len(pending)
	for child := range record.Children(parent) {
		entry := libEntry{node: child, flags: libSibling}
		if action := record.Action(child); action.Kind != core.Pass {
			entry.point = libPoint(action.Point)
		}
		pending = append(pending, entry)
	}
	for _, label := range writableLabels(record, parent) {
		point := libPoint(label.Point)
		if i := slices.IndexFunc(pending[start:], func(e libEntry) bool { return e.point == point && e.label == "" }); i >= 0 {
			pending[start+i].label = label.Text
		} else {
			pending = append(pending, libEntry{point: point, flags: libSibling | libNoMove, label: label.Text})
		}
	}
	if len(pending) > start {
		pending[len(pending)-1].flags &^= libSibling
	}
	slices.Reverse(pending[start:])
	return pending
}

func appendLibString(out []byte, set charset.Charset, text string) []byte {
	if text == "" {
		return out
	}
	if data := []byte(text); isASCII(data) {
		out = append(out, data...)
	} else if set == charset.UTF8 {
		out = append(append(out, "\uFEFF"...), data...) // the mark leaves no doubt
	} else {
		out = append(out, set.Encode(text)...)
	}
	return append(out, make([]byte, 2-len(out)%2)...)
}
