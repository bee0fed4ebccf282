package replay

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

// decode turns a file into a judged record. The error is a *FileError.
func decode(data []byte) (*game.Record, error) {
	return sourceOf(data).decode(unwatched)
}

// watcher hears how much of some work is done, and stops it by returning an error.
type watcher func(done float64) error

func unwatched(float64) error { return nil }

func (s source) decode(watch watcher) (*game.Record, error) {
	record, err := s.read(watch)
	if err != nil {
		return nil, err
	}
	if err := record.Validate(); err != nil {
		// Nodes were added in the order of the file.
		line := s.lineOfKey("root")
		if refused, ok := errors.AsType[*game.NodeError](err); ok && refused.Node != game.Root {
			line = s.lineOfMove(int(refused.Node) - 1)
		}
		return nil, &FileError{Fault: FaultIllegal, Line: line, Cause: err}
	}
	return record, nil
}

// read builds the record without judging its actions.
func (s source) read(watch watcher) (*game.Record, error) {
	doc, err := s.parseWatched(watch)
	if err != nil {
		return nil, err
	}
	record := new(game.Record)
	for _, part := range headerParts {
		if err := part.read(&doc.header, record); errors.Is(err, core.ErrVariant) {
			return nil, &FileError{Fault: FaultNewer, Version: doc.Version, Line: s.lineOfKey(part.key), Cause: err}
		} else if err != nil {
			return nil, s.badKey(part.key, err)
		}
	}
	if !bytes.HasPrefix(doc.Moves, []byte("[")) {
		return nil, s.badKey("moves", errors.New("must be a list"))
	}
	tree := treeReader{record: record, nodes: map[int]game.NodeID{0: game.Root}, notes: map[string]game.NodeID{}}
	for end, entry := range elements(doc.Moves) {
		index := record.Len() - 1
		if index == MaxMoves {
			return nil, &FileError{Fault: FaultTooMany}
		}
		if index%4096 == 0 {
			if err := watch(float64(end) / float64(len(doc.Moves))); err != nil {
				return nil, err
			}
		}
		if err := tree.addEntry(entry); err != nil {
			return nil, damaged(s.lineOfMove(index), err)
		}
	}
	if err := tree.setEnd(doc.End); err != nil {
		return nil, s.badKey("end", err)
	}
	record.Review = tree.review(doc.Review)
	return record, nil
}

func (s source) badKey(key string, reason error) error {
	line := s.lineOfKey(key)
	if line == 0 {
		return damaged(0, fmt.Errorf("%q is missing", key))
	}
	return damaged(line, fmt.Errorf("%q: %w", key, reason))
}

// treeReader adds a file's moves to a record.
type treeReader struct {
	record   *game.Record
	nodes    map[int]game.NodeID    // by the file's ids
	notes    map[string]game.NodeID // a node that has each note, by the note's text
	forkCost int                    // the steps spent on finding the places of repeated passes
}

func (t *treeReader) add(move *moveEntry) error {
	action, err := core.ParseAction(move.Action)
	if err != nil {
		return fmt.Errorf(`"do": %w`, err)
	}
	note, err := move.note()
	if err != nil {
		return err
	}
	newest := game.NodeID(t.record.Len() - 1)
	parent := newest
	if move.After != nil {
		var known bool
		if parent, known = t.nodes[*move.After]; !known {
			return fmt.Errorf(`"after": no earlier move has the id %d`, *move.After)
		}
	}
	node := t.record.Add(parent, action)
	if node <= newest && action.Kind == core.Pass {
		if t.forkCost += t.children(parent); t.forkCost > MaxMoves {
			return errors.New("too many passes follow the same move")
		}
		node = t.record.Fork(parent)
	}
	if node <= newest {
		return fmt.Errorf("%v is listed twice after the same move", action)
	}
	t.record.SetNote(node, note)
	if move.ID != nil {
		if _, taken := t.nodes[*move.ID]; taken {
			return fmt.Errorf("the id %d is already in use", *move.ID)
		}
		t.nodes[*move.ID] = node
	}
	return nil
}

func (t *treeReader) children(parent game.NodeID) (count int) {
	for range t.record.Children(parent) {
		count++
	}
	return count
}

// setEnd takes the main line's last move if the file names none.
func (t *treeReader) setEnd(id *int) error {
	record := t.record
	if id == nil {
		record.End = record.MainEnd()
		return nil
	}
	end, known := t.nodes[*id]
	if !known {
		return fmt.Errorf("no move has the id %d", *id)
	}
	record.End = end
	record.Promote(end)
	return nil
}

func (n *noteEntry) note() (game.Note, error) {
	note := game.Note{Comment: n.Comment}
	for _, label := range n.Labels {
		point, err := core.ParsePoint(label.At)
		if err != nil {
			return note, fmt.Errorf(`"labels": %w`, err)
		}
		note.Labels = append(note.Labels, game.Label{Point: point, Text: label.Text})
	}
	for _, entry := range n.Setup {
		stone, err := entry.stone()
		if err != nil {
			return note, fmt.Errorf(`"setup": %w`, err)
		}
		note.Setup = append(note.Setup, stone)
	}
	if n.ToMove != "" {
		var err error
		if note.ToMove, err = parseColor(n.ToMove); err != nil {
			return note, fmt.Errorf(`"to_move": %w`, err)
		}
	}
	if n.Left != nil {
		if len(n.Left) != 2 || math.Abs(float64(n.Left[0])) > maxSeconds || math.Abs(float64(n.Left[1])) > maxSeconds {
			return note, errors.New(`"left" must be two times in seconds`)
		}
		note.Left = [2]time.Duration{n.Left[0].duration(), n.Left[1].duration()}
	}
	err := n.addTo(&note)
	return note, err
}

func (e stoneEntry) stone() (stone game.Stone, err error) {
	if stone.Point, err = core.ParsePoint(e.At); err == nil && e.Color != emptyPoint {
		stone.Color, err = parseColor(e.Color)
	}
	return stone, err
}

func parseColor(name string) (core.Color, error) {
	for _, color := range []core.Color{core.Black, core.White} {
		if name == color.String() {
			return color, nil
		}
	}
	return core.Empty, fmt.Errorf(`%q is not "black" or "white"`, name)
}
