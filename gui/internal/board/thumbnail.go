package board

import (
	"image"
	"math"

	"gomoku/core"
	"gomoku/gui/internal/view"
)

// Thumbnail draws a position small. It shows only the part of the board that
// has stones, so that one game can be told from another. X and O lie in cells.
func Thumbnail(position *core.Board, look view.Look, side int) image.Image {
	corner, points := frameStones(position)
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	pixel := float64(points) / float64(max(side, 1))
	crosses := look.Style == view.StyleCrosses
	wood, grid := woodLight.towards(woodDark, 0.4), shade.times(0.25)
	if look.HighContrast {
		wood, grid = starkGround, starkBlack.times(0.5)
	}
	for y := range side {
		for x := range side {
			across, down := (float64(x)+0.5)*pixel, (float64(y)+0.5)*pixel
			column, row := math.Floor(across), math.Floor(down)
			s := spot{across - column - 0.5, down - row - 0.5, pixel}
			toGrid := min(math.Abs(s.x), math.Abs(s.y))
			if crosses {
				toGrid = 0.5 - max(math.Abs(s.x), math.Abs(s.y))
			}
			ground := s.fill(grid, toGrid-pixel/2).over(wood)
			if c := position.At(core.Point{X: corner.X + int(column), Y: corner.Y + points - 1 - int(row)}); c != core.Empty {
				ground = s.smallPiece(c, look).over(ground)
			}
			picture.SetRGBA(x, y, ground.rgba())
		}
	}
	return picture
}

func (s spot) smallPiece(c core.Color, look view.Look) paint {
	crosses := look.Style == view.StyleCrosses
	outside := s.toSmallPiece(c, crosses)
	switch {
	case !look.HighContrast:
		return s.fill(inkOn(c.Other()), outside)
	case c == core.Black || crosses: // a small O has no room for an outline
		return s.fill(starkBlack, outside)
	default:
		return s.fill(starkWhite, outside+s.pixel).over(s.fill(starkBlack, outside))
	}
}

// toSmallPiece is the distance to a piece whose strokes are thick enough for a few pixels.
func (s spot) toSmallPiece(c core.Color, crosses bool) float64 {
	const arm, ring, stroke = 0.24, 0.28, 0.09
	switch {
	case !crosses:
		return s.radius() - stoneRadius
	case c == core.Black:
		return min(s.toSegment(-arm, -arm, arm, arm), s.toSegment(-arm, arm, arm, -arm)) - stroke
	default:
		return math.Abs(s.radius()-ring) - stroke
	}
}

// frameStones returns the bottom left corner and the side of a square around the stones.
func frameStones(position *core.Board) (corner core.Point, points int) {
	const fewest = 9
	size := position.Size()
	low, high := core.Point{X: size, Y: size}, core.Point{}
	for p := range position.Points() {
		if position.At(p) != core.Empty {
			low, high = core.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, core.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
		}
	}
	points = min(size, max(fewest, high.X-low.X+3, high.Y-low.Y+3))
	start := func(low, high int) int { return max(0, min(size-points, (low+high+1-points)/2)) }
	return core.Point{X: start(low.X, high.X), Y: start(low.Y, high.Y)}, points
}
