package board

import (
	"testing"

	"gomoku/core"
	"gomoku/gui/internal/view"
)

func TestAThumbnailShowsEveryStoneTheRightWayUp(t *testing.T) {
	for _, size := range []int{3, 15, 26} {
		position := core.NewBoard(size)
		position.Set(core.Point{X: 0, Y: size - 1}, core.Black)
		position.Set(core.Point{X: size - 1, Y: 0}, core.White)
		picture := Thumbnail(&position, view.Look{Style: view.StyleStones}, 10*size)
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
	picture := Thumbnail(&position, view.Look{Style: view.StyleCrosses}, 90)
	if middle, ring := picture.At(45, 45), picture.At(53, 45); middle == white.rgba() || ring != white.rgba() {
		t.Errorf("the middle is %v and the ring %v", middle, ring)
	}
}

func TestAHighContrastThumbnailIsFlatAndOutlinesWhite(t *testing.T) {
	position := core.NewBoard(3)
	position.Set(core.Point{X: 1, Y: 1}, core.White)
	picture := Thumbnail(&position, view.Look{Style: view.StyleStones, HighContrast: true}, 90)
	if ground, stone := picture.At(5, 5), picture.At(45, 45); ground != starkGround.rgba() || stone != starkWhite.rgba() {
		t.Errorf("the ground is %v and the stone %v", ground, stone)
	}
	darkest := uint32(0xffff)
	for i := 45; i < 60; i++ {
		red, _, _, _ := picture.At(i, i).RGBA()
		darkest = min(darkest, red)
	}
	if darkest > 0x9000 {
		t.Errorf("the stone has no outline: its darkest red is %#x", darkest)
	}
}
