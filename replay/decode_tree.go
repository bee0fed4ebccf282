package replay

import (
	"encoding/binary"
	"errors"
	"fmt"

	"gomoku/core"
	"gomoku/core/game"
)

// maxOffBoard bounds the siblings of a node, which are searched for each one added. One such move is enough to refuse the file.
const maxOffBoard = 1000

// treeReader adds a file's turns to a record. The nodes get their ids in the order of the file.
type treeReader struct {
	record *game.Record
	// An id of the file is mostly the node's own, and then only noted in numbered.
	numbered []bool
	nodes    map[int]game.NodeID
	// lineSteps holds for each node how many lines after the last one it starts, as varints.
	lineSteps []byte
	line      int

	open     openLine
	forkCost int // the steps spent on finding the places of repeated passes
	offBoard int
}

func newTreeReader() *treeReader {
	return &treeReader{record: new(game.Record), numbered: []bool{game.Root: true}, nodes: map[int]game.NodeID{}, open: openLine{{node: game.Root}}}
}

func (t *treeReader) nodeOf(id int) (game.NodeID, bool) {
	if id >= 0 && id < len(t.numbered) && t.numbered[id] {
		return game.NodeID(id), true
	}
	node, known := t.nodes[id]
	return node, known
}

func (t *treeReader) lineOf(node game.NodeID) (line int) {
	for steps := t.lineSteps; node > game.Root; node-- {
		step, size := binary.Uvarint(steps)
		line, steps = line+int(step), steps[size:]
	}
	return line
}

// add takes a turn that starts on a line.
func (t *treeReader) add(turn *turnEntry, line int) (game.NodeID, error) {
	action, err := core.ParseAction(turn.Action)
	if err != nil {
		return 0, fmt.Errorf(`"do": %w`, err)
	}
	if action.Point.Y >= core.MaxSize {
		t.offBoard++
	}
	if t.offBoard > maxOffBoard {
		return 0, errors.New("many moves are off the board")
	}
	node, err := t.place(action, turn.After)
	if err != nil {
		return 0, err
	}
	if turn.ID != nil {
		if _, taken := t.nodeOf(*turn.ID); taken {
			return 0, fmt.Errorf("the id %d is already in use", *turn.ID)
		} else if *turn.ID != int(node) {
			t.nodes[*turn.ID] = node
		}
	}
	t.numbered = append(t.numbered, turn.ID != nil && *turn.ID == int(node))
	t.lineSteps, t.line = binary.AppendUvarint(t.lineSteps, uint64(line-t.line)), line
	return node, nil
}

func (t *treeReader) place(action core.Action, after *int) (game.NodeID, error) {
	newest := game.NodeID(t.record.Len() - 1)
	parent := newest
	if after != nil {
		var known bool
		if parent, known = t.nodeOf(*after); !known {
			return 0, fmt.Errorf(`"after": no earlier move has the id %d`, *after)
		}
	}
	if last, fresh := t.open.add(parent, newest+1, action); fresh {
		return t.record.Append(parent, last, action), nil
	}
	node := t.record.Add(parent, action)
	if node <= newest && action.Kind == core.Pass {
		if t.forkCost += t.children(parent); t.forkCost > MaxMoves {
			return 0, errors.New("too many passes follow the same move")
		}
		node = t.record.Fork(parent)
	}
	if node <= newest {
		return 0, fmt.Errorf("%v is listed twice after the same move", action)
	}
	return node, nil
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
	end, known := t.nodeOf(*id)
	if !known {
		return fmt.Errorf("no move has the id %d", *id)
	}
	record.End = end
	record.Promote(end)
	return nil
}

// openLine is the way to the newest node, or the end of that way, with what follows each node on it.
// A file lists its turns depth first, so this spares a search of the siblings, which took a third of the time.
type openLine []openNode

type openNode struct {
	node, lastChild game.NodeID
	// placed has a row of bits for each column: the points of the children that place a stone.
	placed [core.MaxSize]uint32
}

// add notes a child, and returns the one before it. It is fresh if its action is sure to be new to parent.
func (l *openLine) add(parent, child game.NodeID, action core.Action) (last game.NodeID, fresh bool) {
	const longest = 1024
	line := *l
	for len(line) > 0 && line[len(line)-1].node != parent {
		line = line[:len(line)-1]
	}
	if len(line) > 0 {
		open, p := &line[len(line)-1], action.Point
		last, open.lastChild = open.lastChild, child
		if action.Kind == core.Place && p.Y < core.MaxSize {
			fresh = open.placed[p.X]&(1<<p.Y) == 0
			open.placed[p.X] |= 1 << p.Y
		}
	}
	if len(line) == longest {
		line = line[:0]
	}
	line = append(line, openNode{node: child})
	*l = line
	return last, fresh
}
