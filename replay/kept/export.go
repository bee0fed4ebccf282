package kept

import (
	"cmp"
	"context"
	"errors"

	"gomoku/core"
	"gomoku/replay/internal/atomicfile"
	"gomoku/replay/yixindb"
)

// ErrNothingToExport is returned in place of writing an empty database, perhaps over a full one.
var ErrNothingToExport = errors.New("no kept position fits a Yixin database")

// Exported counts what an export has written, and what it could not.
type Exported struct {
	yixindb.Written
	// LeftOut counts the positions under a rule or on a board that the format lacks.
	LeftOut int
}

// Export writes a ".db" of the imported entries, the proven verdicts and the built-in engine's scores.
// A proof overrules a file's claim, and a score only fills a gap. Other engines' scores have no known scale, and stay behind.
func (s *Store) Export(ctx context.Context, path string) (out Exported, err error) {
	own := ownValues{entries: map[core.Key]ownValue{}, leftOut: map[core.Key]bool{}}
	var entries []yixindb.Entry
	problem := s.view(func(t *tx) error {
		if err := own.gather(ctx, t); err != nil {
			return err
		}
		for key, content := range t.all(imported, nil) {
			if err := ctx.Err(); err != nil {
				return err
			}
			if entry, ok := parseEntry(content); ok {
				entries = append(entries, own.takeInto(entry, parseKey(key)))
			}
		}
		return nil
	})
	if Failed(problem) {
		return out, problem
	}
	for _, rest := range own.entries {
		entries = append(entries, yixindb.Entry{Key: rest.key, Value: rest.value})
	}
	data, written := yixindb.Encode(entries)
	if out = (Exported{written, len(own.leftOut)}); written.Entries == 0 {
		return out, ErrNothingToExport
	}
	if err := ctx.Err(); err != nil {
		return out, err
	}
	return out, cmp.Or(atomicfile.Write(path, data), problem)
}

type ownValue struct {
	key   yixindb.Key
	value yixindb.Value
}

type ownValues struct {
	entries map[core.Key]ownValue
	leftOut map[core.Key]bool
}

func (o *ownValues) gather(ctx context.Context, t *tx) error {
	for _, content := range t.all(searches, nil) {
		record, _ := parseJSON[searchRecord](content)
		if pos, ok := record.Position.position(); ok && record.Engine == "" {
			o.addSearch(record.in(&pos))
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	for _, content := range t.all(verdicts, nil) {
		record, _ := parseJSON[verdictRecord](content)
		if pos, ok := record.Position.position(); ok && record.Wins {
			o.add(&pos, yixindb.Proven(true, 2*record.Moves-1))
		} else if ok {
			o.add(&pos, yixindb.Proven(false, 2*record.Moves))
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

// addSearch also scores the position after each move, which is where Rapfi looks for the figure on a point.
func (o *ownValues) addSearch(search Search) {
	const doubt = 0.001 // what the checker has not seen is no certainty
	for i, move := range search.Moves {
		chance := max(doubt, min(move.Score.Chance(), 1-doubt))
		if i == 0 {
			o.add(&search.Position, yixindb.Estimated(chance, search.Depth))
		}
		if next := search.Position; next.Play(move.Move) == nil && !next.Result.Over() {
			o.add(&next, yixindb.Estimated(1-chance, max(0, search.Depth-1)))
		}
	}
}

func (o *ownValues) add(pos *core.Position, value yixindb.Value) {
	key, _, fits := yixindb.KeyOf(pos)
	switch earlier, known := o.entries[KeyOf(pos)]; {
	case !fits:
		o.leftOut[KeyOf(pos)] = true
	case !known || value.Decided() || value.Depth > earlier.value.Depth:
		o.entries[KeyOf(pos)] = ownValue{key, value}
	}
}

// takeInto moves our value for an imported position into its entry, as far as that has room for it.
func (o *ownValues) takeInto(entry yixindb.Entry, key core.Key) yixindb.Entry {
	own, known := o.entries[key]
	delete(o.entries, key)
	proven, marked := own.value.Decided(), entry.Label.Shows() && !entry.Decided()
	switch {
	case !known, proven && entry.Label.Is(own.value.Label), !proven && (entry.Decided() || entry.Scored()):
	case marked:
		own.value.Label = entry.Label
		entry.Value = own.value
	default:
		entry.Value = own.value
	}
	return entry
}
