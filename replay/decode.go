package replay

import (
	"errors"
	"fmt"
	"math"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

// decode turns a file into a judged record. The error is a *FileError.
func decode(data []byte) (*game.Record, error) {
	text := sourceOf(data)
	record, err := text.read()
	if err != nil {
		return nil, err
	}
	if err := record.Validate(); err != nil {
		// Nodes were added in the order of the file.
		line := text.lineOfKey("root")
		if refused, ok := errors.AsType[*game.NodeError](err); ok && refused.Node != game.Root {
			line = text.lineOfMove(int(refused.Node) - 1)
		}
		return nil, &FileError{Fault: FaultIllegal, Line: line, Cause: err}
	}
	return record, nil
}

// read builds the record without judging its actions.
func (s source) read() (*game.Record, error) {
	doc, err := s.parse()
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
	if doc.Moves == nil {
		return nil, s.badKey("moves", errors.New("must be a list"))
	}
	tree := treeReader{record: record, nodes: map[int]game.NodeID{0: game.Root}}
	for i := range doc.Moves {
		if err := tree.add(&doc.Moves[i]); err != nil {
			return nil, damaged(s.lineOfMove(i), err)
		}
	}
	if err := tree.setEnd(doc.End); err != nil {
		return nil, s.badKey("end", err)
	}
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
	record *game.Record
	nodes  map[int]game.NodeID // by the file's ids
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

// setEnd takes the main line's last move if the file names none.
func (t *treeReader) setEnd(id *int) error {
	record := t.record
	if id == nil {
		for next, more := record.Next(game.Root); more; next, more = record.Next(next) {
			record.End = next
		}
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
	return note, nil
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
