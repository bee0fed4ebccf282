package twin

import (
	"gomoku/core"
	"gomoku/core/game"
)

// Known is what a record says at a twin, turned to fit the position that was asked about.
type Known struct {
	Comment string
	Labels  []game.Label // marks among them
	Next    []Move
}

// Move is a stone or a pass that follows a twin.
type Move struct {
	Node   game.NodeID
	Action core.Action
}

// Known looks through the swaps and offers of an opening, to the moves after them.
func (t Twin) Known(record *game.Record) Known {
	note := record.Note(t.Node).Turned(t.Turn, record.Rules.Size)
	return Known{note.Comment, note.Shown(), t.movesAfter(record, t.Node)}
}

func (t Twin) movesAfter(record *game.Record, id game.NodeID) (moves []Move) {
	for child := range record.Children(id) {
		if action := record.Action(child); action.IsMove() {
			moves = append(moves, Move{child, action.Turned(t.Turn, record.Rules.Size)})
		} else {
			moves = append(moves, t.movesAfter(record, child)...)
		}
	}
	return moves
}
