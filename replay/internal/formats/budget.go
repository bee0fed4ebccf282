package formats

import (
	"cmp"

	"gomoku/core"
	"gomoku/core/game"
)

// A file pays for all else that it holds with its moves. A few packed bytes
// therefore cannot swell into gigabytes, and a real library or database of any size opens.
const (
	freeEffort    = 4 << 20 // what a file may spend before its first move
	effortPerMove = 48      // what each move earns

	effortOfToken    = 1 // a bracket, a node or a value
	effortOfPoint    = 3 // a label, a mark or a set-up stone
	effortOfProperty = 8
	effortOfGame     = 256
	bytesPerEffort   = 8 // of text
)

// maxValues bounds what one position may carry: each point of the largest board, a dozen times over,
// or 2.5 MB of text. A .gomoku file holds that much with ease.
const maxValues = 10_000

var errSwollen = &Error{Reason: ErrSwollen}

// spend charges effort, and notices cancelling now and then.
func (r *reading) spend(effort int) error {
	if r.effort += effort; r.effort > freeEffort {
		return errSwollen
	}
	return r.tick(0, 0)
}

func (r *reading) earn(moves int) { r.effort -= effortPerMove * moves }

func effortOf(note *game.Note) int {
	return effortOfPoint*(len(note.Labels)+len(note.Marks)+len(note.Setup)) + effortOfProperty*len(note.Properties)
}

// checkLength refuses a line before it is built, if no record could hold it.
func checkLength(moves int) error {
	if moves > game.MaxDepth {
		return &Error{Reason: ErrLongLine}
	}
	return nil
}

// grow adds a move to a tree. A pass is never merged with another. Searching
// the siblings in vain is charged, which keeps the time linear.
func (r *reading) grow(record *game.Record, parent game.NodeID, m move, depth int) (game.NodeID, error) {
	var id game.NodeID
	known := record.Len()
	if m == passMove {
		id = record.Fork(parent)
	} else {
		id = record.Add(parent, m.action())
	}
	searched := 0
	if m == passMove || record.Len() == known {
		for range record.Children(parent) {
			searched++
		}
	}
	if err := r.spend(searched / 4); err != nil || record.Len() == known {
		return id, err
	}
	return id, r.grown(m, depth)
}

// grown accounts for a tree's new move.
func (r *reading) grown(m move, depth int) error {
	if m != passMove && depth <= core.MaxSize*core.MaxSize { // no real line is longer
		r.earn(1)
	}
	return cmp.Or(r.count(1), checkLength(depth))
}

// addLine takes a finished game that is a list of moves.
func (r *reading) addLine(g *Game) error {
	r.earn(min(len(g.moves), g.Rules.Size*g.Rules.Size))
	if err := r.spend(effortOfGame); err != nil {
		return err
	}
	return r.add(g)
}
