package kept

import (
	"cmp"
	"context"
	"encoding/binary"
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/replay/yixindb"
)

// importBatch is the entries of one transaction, which bbolt holds in memory.
const importBatch = 50_000

// Import adds a database's entries to those that were imported before. They stay claims, and prove nothing.
// If it is cancelled or killed, some are in and the others are not; importing them again does no harm.
func (s *Store) Import(ctx context.Context, entries []yixindb.Entry, progress func(float64)) (err error) {
	type row struct {
		key   core.Key
		index int
	}
	rows := make([]row, 0, len(entries))
	for i := range entries {
		if pos, ok := entries[i].Key.Position(); ok {
			rows = append(rows, row{KeyOf(&pos), i})
		}
		if i%importBatch == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
	}
	// In the order of their keys, each page is written once. Of two equal entries in a file, the first counts.
	slices.SortFunc(rows, func(a, b row) int { return cmp.Or(cmp.Compare(a.key, b.key), cmp.Compare(a.index, b.index)) })
	rows = slices.CompactFunc(rows, func(a, b row) bool { return a.key == b.key })
	done := 0
	for batch := range slices.Chunk(rows, importBatch) {
		problem := s.update(func(t *tx) error {
			t.Bucket([]byte(imported)).FillPercent = 0.9
			for _, row := range batch {
				entry := entries[row.index]
				if earlier, ok := t.entry(row.key); ok {
					entry = merge(earlier, entry)
				}
				if err := t.put(imported, keyBytes(row.key), entryBytes(&entry)); err != nil {
					return err
				}
			}
			return ctx.Err()
		})
		if Failed(problem) {
			return problem
		}
		err, done = cmp.Or(err, problem), done+len(batch)
		progress(float64(done) / float64(len(rows)))
	}
	return err
}

// entryBytes is the key's length, the key and the value, the last two as a ".db" has them.
func entryBytes(entry *yixindb.Entry) []byte {
	return entry.AppendValue(append(binary.BigEndian.AppendUint16(nil, uint16(len(entry.Key))), entry.Key...))
}

func parseEntry(content []byte) (entry yixindb.Entry, ok bool) {
	if len(content) < 2 {
		return entry, false
	}
	length, rest := int(binary.BigEndian.Uint16(content)), string(content[2:])
	if length > len(rest) {
		return entry, false
	}
	return yixindb.ParseEntry(yixindb.Key(rest[:length]), rest[length:]), true
}

func (t *tx) entry(key core.Key) (yixindb.Entry, bool) {
	return parseEntry(t.get(imported, keyBytes(key)))
}

// merge keeps the weightier value, both comments, and on each point the later board text.
func merge(earlier, later yixindb.Entry) yixindb.Entry {
	if cmp.Or(cmp.Compare(weight(earlier.Value), weight(later.Value)), cmp.Compare(earlier.Depth, later.Depth)) > 0 {
		later.Value = earlier.Value
	}
	if earlier.Text == "" || later.Text == "" || earlier.Text == later.Text {
		later.Text = cmp.Or(later.Text, earlier.Text)
		return later
	}
	comment, texts := later.Comment(), later.BoardTexts()
	switch before := earlier.Comment(); {
	case strings.Contains(before, comment):
		comment = before
	case !strings.Contains(comment, before):
		comment = before + "\n" + comment
	}
	for _, text := range earlier.BoardTexts() {
		if !slices.ContainsFunc(texts, func(other yixindb.BoardText) bool { return other.Point == text.Point }) {
			texts = append(texts, text)
		}
	}
	later.SetText(comment, texts)
	return later
}

// weight ranks a result over a person's mark, that over an estimate, and that over nothing.
func weight(v yixindb.Value) int {
	switch {
	case v.Decided():
		return 4
	case v.Label.Shows():
		return 3
	case v.Scored():
		return 2
	case v.Label != yixindb.KeyOnly:
		return 1
	default:
		return 0
	}
}
