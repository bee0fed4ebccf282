package game

import (
	"slices"
	"time"

	"gomoku/core"
)

// Note is everything that a node can carry beside its action.
type Note struct {
	Comment string
	Labels  []Label
	Marks   []Mark
	// Setup is applied after the node's action. A stone of colour Empty clears its point.
	Setup []Stone
	// ToMove, unless Empty, sets the side to move after the node.
	ToMove core.Color
	// Titled says that the comment's first line is a title: SGF's node name, or RenLib's one-line comment.
	Titled bool
	// Typed says that the comment was written here, in a record whose other text has an Info.Encoding.
	Typed bool
	// Marked and Start are RenLib's marked move, and the position that it shows on opening.
	Marked, Start bool
	// Left is the time that each seat had after the action, in a game with clocks.
	Left [2]time.Duration
	// Took is the thinking time that another program's file states for the action.
	Took time.Duration
	// Properties are carried for another program. Those of the whole game are at the root.
	Properties []Property
}

// IsZero reports whether the note holds nothing.
func (n Note) IsZero() bool {
	return n.Comment == "" && len(n.Labels)+len(n.Marks)+len(n.Setup)+len(n.Properties) == 0 &&
		n.ToMove == core.Empty && n.Left == [2]time.Duration{} && n.Took == 0 && !n.Marked && !n.Start
}

// Shown lists what a board draws for the note: its marks as signs, and its labels.
func (n Note) Shown() []Label {
	var shown []Label
	for _, mark := range n.Marks {
		shown = append(shown, Label{mark.Point, shapes[mark.Shape].sign})
	}
	return append(shown, n.Labels...)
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

// Mark is a shape drawn on a point.
type Mark struct {
	Point core.Point
	Shape Shape
}

// Shape is the look of a Mark.
type Shape uint8

// The shapes.
const (
	Triangle Shape = iota
	Square
	Circle
	Cross
)

type shapeLook struct{ name, sign string }

var shapes = [...]shapeLook{
	Triangle: {"triangle", "△"}, Square: {"square", "□"}, Circle: {"circle", "○"}, Cross: {"cross", "×"},
}

// String returns the name used in files.
func (s Shape) String() string { return shapes[s].name }

// ParseShape is the inverse of Shape.String.
func ParseShape(name string) (Shape, bool) {
	index := slices.IndexFunc(shapes[:], func(look shapeLook) bool { return look.name == name })
	return Shape(max(0, index)), index >= 0
}

// Property is one value of another program's file that means nothing here, and goes back into files of its format.
type Property struct {
	From        Origin
	Name, Value string
	// Points stand in place of Value where that names points, so that they turn with the board.
	Points []core.Point
}

// Origin is the format that gives a Property's name its meaning.
type Origin string

// The origins.
const (
	FromSGF    Origin = "sgf"
	FromPSQ    Origin = "psq"
	FromLib    Origin = "lib"
	FromRIF    Origin = "rif"
	FromC5     Origin = "c5"
	FromPlayOK Origin = "playok"
	// FromMerge is no format: a merge carries so what two games say differently of one move.
	FromMerge Origin = "merge"
)

// StartNode returns the first node whose note has Start, or else the root.
func (t *Tree) StartNode() NodeID {
	for id := range t.Walk(Root) {
		if t.Note(id).Start {
			return id
		}
	}
	return Root
}
