package game

import (
	"slices"

	"gomoku/core"
	"gomoku/core/opening"
)

// Course is a line of a record, known by what happens in it. Unlike a NodeID it
// outlives edits of the tree, and it stops matching once its positions differ.
type Course struct {
	rules   core.Rules
	opening opening.Rule
	first   core.Color
	events  []event // the root's first
}

// event is all that a node does to the position.
type event struct {
	action core.Action
	setup  []Stone
	toMove core.Color
}

// CourseTo returns the line that leads to end.
func (r *Record) CourseTo(end NodeID) Course {
	course := Course{rules: r.Rules, opening: r.Opening, first: r.First}
	for _, id := range append([]NodeID{Root}, r.Path(end)...) {
		note := r.Note(id)
		course.events = append(course.events, event{r.Action(id), note.Setup, note.ToMove})
	}
	return course
}

func (e event) isAt(r *Record, id NodeID) bool {
	note := r.Note(id)
	return e.action == r.Action(id) && e.toMove == note.ToMove && slices.Equal(e.setup, note.Setup)
}

func (c *Course) startsAs(r *Record) bool {
	return len(c.events) > 0 && c.rules == r.Rules && c.opening == r.Opening && c.first == r.First && c.events[0].isAt(r, Root)
}

// Shared counts the steps of a line of r before it leaves the course.
func (c *Course) Shared(r *Record, line []Step) int {
	if !c.startsAs(r) {
		return 0
	}
	n := 0
	for n < min(len(line), len(c.events)-1) && c.events[n+1].isAt(r, line[n].Node) {
		n++
	}
	return n
}

// EndIn returns the course's last node, if r holds the whole course.
func (c *Course) EndIn(r *Record) (NodeID, bool) {
	if !c.startsAs(r) {
		return Root, false
	}
	at := Root
	for _, next := range c.events[1:] {
		children := slices.Collect(r.Children(at))
		i := slices.IndexFunc(children, func(child NodeID) bool { return next.isAt(r, child) })
		if i < 0 {
			return Root, false
		}
		at = children[i]
	}
	return at, true
}
