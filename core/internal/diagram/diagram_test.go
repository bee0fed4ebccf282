package diagram

import (
	"slices"
	"testing"

	"gomoku/core"
)

func TestEachTurnsThePictureEveryWay(t *testing.T) {
	var marked []string
	Each(t, core.Gomoku(5), "O . \n x *", func(t *testing.T, d *Diagram) {
		if d.Board.Stones() != 2 || d.Board.At(d.Marked("x")[0]) != core.Black || d.Board.At(d.Marked("O")[0]) != core.White {
			t.Error("the stones are not where they were drawn")
		}
		marked = append(marked, d.Marked("*")[0].String())
	})
	if want := []string{"b1", "d1", "b5", "d5", "a2", "a4", "e2", "e4"}; !slices.Equal(marked, want) {
		t.Errorf("marked %v, want %v", marked, want)
	}
}
