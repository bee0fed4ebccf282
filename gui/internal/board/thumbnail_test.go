package board

import (
	"testing"

	"gomoku/core"
)

func TestAThumbnailShowsEveryStoneTheRightWayUp(t *testing.T) {
	for _, size := range []int{3, 15, 26} {
		position := core.NewBoard(size)
		position.Set(core.Point{X: 0, Y: size - 1}, core.Black)
		position.Set(core.Point{X: size - 1, Y: 0}, core.White)
		picture := Thumbnail(&position, false, 10*size)
		if got := picture.At(5, 5); got != black.rgba() {
			t.Errorf("size %d: the top left is %v", size, got)
		}
		if got := picture.At(10*size-5, 10*size-5); got != white.rgba() {
			t.Errorf("size %d: the bottom right is %v", size, got)
		}
	}
}

func TestAThumbnailsOIsHollow(t *testing.T) {
	position := core.NewBoard(3)
	position.Set(core.Point{X: 1, Y: 1}, core.White)
	picture := Thumbnail(&position, true, 90)
	if middle, ring := picture.At(45, 45), picture.At(53, 45); middle == white.rgba() || ring != white.rgba() {
		t.Errorf("the middle is %v and the ring %v", middle, ring)
	}
}
