package game

import (
	"time"

	"gomoku/core"
)

// Note is everything that a node can carry beside its action.
type Note struct {
	Comment string
	Labels  []Label
	// Setup is applied after the node's action. A stone of colour Empty clears its point.
	Setup []Stone
	// ToMove, unless Empty, sets the side to move after the node.
	ToMove core.Color
	// Left is the time that each seat had after the action, in a game with clocks.
	Left [2]time.Duration
}

// IsZero reports whether the note holds nothing.
func (n Note) IsZero() bool {
	return n.Comment == "" && len(n.Labels) == 0 && len(n.Setup) == 0 &&
		n.ToMove == core.Empty && n.Left == [2]time.Duration{}
}

// Label is a short text shown on a point.
type Label struct {
	Point core.Point
	Text  string
}

// Stone is a set-up stone.
type Stone struct {
	Point core.Point
	Color core.Color
}
