package game

import (
	"testing"

	"gomoku/core"
)

func TestACourseMatchesOnlyTheSamePositions(t *testing.T) {
	stone := func(x int) core.Action { return core.PlaceAt(core.Point{X: x}) }
	original := New(Setup{Rules: core.Gomoku(15), First: core.Black})
	second := original.Add(original.Add(Root, stone(0)), stone(1))
	original.End = original.Add(second, stone(2))
	course, end := original.CourseTo(original.End), original.End
	handicap := Note{Setup: []Stone{{Point: core.Point{Y: 9}, Color: core.White}}}

	for name, c := range map[string]struct {
		edit   func(*Record)
		shared int
		held   bool
	}{
		"a comment":       {func(r *Record) { r.SetNote(second, Note{Comment: "Hm"}) }, 3, true},
		"an undo":         {func(r *Record) { r.End = second }, 2, true},
		"another move":    {func(r *Record) { r.End = r.Add(second, stone(7)); r.Promote(r.End) }, 2, true},
		"a further move":  {func(r *Record) { r.End = r.Add(end, stone(7)) }, 3, true},
		"a set-up stone":  {func(r *Record) { r.SetNote(second, handicap) }, 1, false},
		"another start":   {func(r *Record) { r.SetNote(Root, handicap) }, 0, false},
		"another rule":    {func(r *Record) { r.Rules.Variant = core.Renju }, 0, false},
		"the other first": {func(r *Record) { r.First = core.White }, 0, false},
	} {
		record := original.Clone()
		c.edit(record)
		line, _, _ := record.Line(record.End)
		found, held := course.EndIn(record)
		if shared := course.Shared(record, line); shared != c.shared || held != c.held || held && found != end {
			t.Errorf("%s: %d steps are shared, and the end is %d, %v", name, shared, found, held)
		}
	}
}
