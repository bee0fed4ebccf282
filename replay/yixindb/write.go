package yixindb

import (
	"encoding/binary"
	"math"
	"slices"
	"unicode/utf8"
)

// Written counts what became of the entries.
type Written struct {
	Entries int
	// Passes were left out, since Rapfi misreads them.
	Passes int
	// Shortened had more text than the format's 65,530 bytes.
	Shortened int
}

// Encode returns a plain file, the only kind that Yixin opens. It sorts the entries.
func Encode(entries []Entry) (data []byte, written Written) {
	const maxText = math.MaxUint16 - valueHead
	slices.SortFunc(entries, func(a, b Entry) int { return a.Key.Compare(b.Key) })
	data = appendEntry(make([]byte, 4), &Entry{Key: headerKey, Text: headerText})
	for _, e := range entries {
		if e.Key.HasPass() {
			written.Passes++
			continue
		}
		if end := maxText; len(e.Text) > end {
			for end > maxText-utf8.UTFMax && !utf8.RuneStart(e.Text[end]) {
				end--
			}
			e.Text = e.Text[:end]
			written.Shortened++
		}
		data = appendEntry(data, &e)
		written.Entries++
	}
	binary.LittleEndian.PutUint32(data, uint32(written.Entries+1))
	return data, written
}

func appendEntry(data []byte, e *Entry) []byte {
	data = append(binary.LittleEndian.AppendUint16(data, uint16(len(e.Key))), e.Key...)
	at := len(data)
	data = e.AppendValue(append(data, 0, 0))
	binary.LittleEndian.PutUint16(data[at:], uint16(len(data)-at-2))
	return data
}
