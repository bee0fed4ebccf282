package board

import (
	"math"

	"gomoku/core"
)

// shape is a kind of sprite. A new kind of mark needs a shape, its case in
// layer.plainAt and layer.starkAt, and a line in face.layers.
type shape uint8

const (
	shapeStone     shape = iota + 1
	shapeCross           // a large X or O
	shapeEngraving       // a small X or O on a stone
	shapePatch           // hides the lines under an X or O
	shapeStar
	shapeRim
	shapeRing
	shapeDot   // on the last move
	shapeBar   // under the last move's number
	shapeBadge // a disc in the corner, for when the middle is taken
	shapeRays  // a cell's part of a line through stones
	shapeCursor
	shapeBan  // a small cross on a forbidden point
	shapeWash // tints the whole cell
	shapeChip // with a white edge, under a candidate's text
	shapeTag  // a square under a branch's letter, since all that is round could be a stone
	shapeCornerTag
	shapeDiamond // where a foul's four would become five
)

// layer is one sprite of a cell.
type layer struct {
	shape   shape
	color   core.Color
	tint    paint
	radius  float64 // a badge's, a chip's or a tag's; the gap that rays leave; a ban's shift to the corner
	rays    rays
	opacity opacity
	stark   bool // on the high-contrast board
}

const (
	stoneRadius = 0.465
	badgeOffset = 0.3
	tagOffset   = 0.34
	dashGap     = 0.3 // leaves a stone's middle free, which breaks a line into dashes
)

var (
	red    = rgb(0xe23b41) // for threats alone
	violet = rgb(0x9327c9) // for fouls alone
	blue   = rgb(0x1d5fe0)
	sky    = rgb(0x3a8dff)
	black  = rgb(0x16161a)
	white  = rgb(0xfbfaf6)
	shade  = rgb(0x1c1004)
	green  = rgb(0x16794a)

	lastOnBlack = rgb(0x6fc0ff)
)

func (l layer) paintAt(s spot) paint {
	if l.stark {
		return l.starkAt(s)
	}
	return l.plainAt(s)
}

func (l layer) plainAt(s spot) paint {
	switch l.shape {
	case shapeStone:
		return stoneAt(s, l.color).over(l.shadow(s, func(s spot) float64 { return s.radius() - stoneRadius }, 1))
	case shapeCross:
		outside := func(s spot) float64 { return toCross(s, l.color, 0.27) - 0.068 }
		return crossAt(s, l.color, outside(s)).over(l.shadow(s, outside, 0.5))
	case shapeEngraving:
		return s.fill(inkOn(l.color), toCross(s, l.color, 0.2)-max(0.05, 0.7*s.pixel))
	case shapePatch:
		return woodLight.towards(woodDark, 0.5).times(ease((0.45 - s.radius()) / 0.08))
	case shapeStar:
		return s.fill(rgb(0x4e3516), s.radius()-max(0.085, 2*s.pixel))
	case shapeRim:
		half := max(0.016, s.pixel/2)
		return s.fill(rgb(0x8c8e94).times(0.75), math.Abs(s.radius()-stoneRadius+half)-half)
	case shapeRing:
		half := max(0.036, 0.9*s.pixel)
		return s.fill(l.tint, math.Abs(s.radius()-0.505+half)-half)
	case shapeDot:
		return s.fill(l.tint, s.radius()-0.135)
	case shapeBar:
		return s.fill(l.tint, s.toSegment(-0.15, 0.28, 0.15, 0.28)-max(0.036, s.pixel))
	case shapeBadge:
		outside := s.from(badgeOffset, -badgeOffset).radius() - l.radius
		return s.fill(l.tint, outside+s.pixel).over(s.fill(l.tint.towards(shade, 0.5), outside))
	case shapeRays:
		outside := l.rays.distance(s, l.radius) - max(0.042, s.pixel)
		if l.tint == violet { // alone it is faint on a black stone
			return s.fill(l.tint, outside).over(s.fill(white, outside-s.pixel))
		}
		return s.fill(l.tint, outside)
	case shapeCursor:
		return cursorAt(s)
	case shapeBan:
		outside := toCross(s.from(l.radius, -l.radius), core.Black, 0.19) - max(0.05, s.pixel)
		return s.fill(l.tint.towards(shade, 0.15), outside).over(s.fill(white.times(0.85), outside-1.2*s.pixel))
	case shapeWash:
		return washAt(s)
	case shapeChip:
		outside := s.radius() - l.radius
		return s.fill(l.tint, outside+max(0.03, s.pixel)).over(s.fill(white, outside))
	case shapeTag, shapeCornerTag:
		return l.tagAt(s, navy)
	case shapeDiamond:
		outside := (math.Abs(s.x) + math.Abs(s.y) - 0.46) / math.Sqrt2
		return s.fill(l.tint, outside+s.pixel).over(s.fill(white, outside))
	}
	return paint{}
}

func (l layer) tagAt(s spot, outline paint) paint {
	const rounding = 0.05
	if l.shape == shapeCornerTag {
		s = s.from(tagOffset, -tagOffset)
	}
	x, y := math.Abs(s.x)-l.radius+rounding, math.Abs(s.y)-l.radius+rounding
	outside := spot{x: max(x, 0), y: max(y, 0)}.radius() + min(max(x, y), 0) - rounding
	return s.fill(l.tint, outside+max(0.03, s.pixel)).over(s.fill(outline, outside))
}

// shadow falls down and to the right. A stone that is not played yet casts none.
func (l layer) shadow(s spot, outside func(spot) float64, height float64) paint {
	if l.opacity != solid {
		return paint{}
	}
	blur := 0.075 * height
	return shade.times(0.42 * ease((blur-outside(s.from(0.03*height, 0.055*height)))/(2*blur)))
}

// stoneAt lights a stone from the upper left.
func stoneAt(s spot, c core.Color) paint {
	outside := s.radius() - stoneRadius
	if outside > s.pixel {
		return paint{}
	}
	away := s.from(-0.15, -0.18).radius()
	edge := ease(1 + outside/max(0.045, 1.5*s.pixel))
	if c == core.Black {
		body := rgb(0x3a3b40).towards(rgb(0x08080a), ease(away/0.62))
		gleam := 1 - ease(away/0.24)
		return s.fill(body.towards(rgb(0x9a9ca4), 0.5*gleam*gleam), outside)
	}
	body := rgb(0xffffff).towards(rgb(0xc6c5c4), ease((away-0.08)/0.72))
	return s.fill(body.towards(rgb(0x8f8c88), 0.4*edge), outside)
}

// toCross returns the distance to the middle of the strokes of an X or an O.
func toCross(s spot, c core.Color, reach float64) float64 {
	if c == core.Black {
		folded := spot{math.Abs(s.x), math.Abs(s.y), s.pixel}
		return folded.toSegment(0, 0, reach*0.92, reach*0.92)
	}
	return math.Abs(s.radius() - reach*1.06)
}

// crossAt outlines the O, which alone is faint on wood.
func crossAt(s spot, c core.Color, outside float64) paint {
	if c == core.Black {
		return s.fill(rgb(0x34353a).towards(black, clamp(0.5+s.x+s.y)), outside)
	}
	body := white.towards(rgb(0xe2e0da), clamp(0.5+s.x+s.y))
	return s.fill(body, outside).over(s.fill(rgb(0x5a3e1c), outside-max(0.008, 0.9*s.pixel)))
}

// cursorAt draws four corners, so that it differs from the rings in more than colour.
func cursorAt(s spot) paint {
	outside := toCorners(s) - max(0.028, 1.2*s.pixel)
	return s.fill(blue, outside).over(s.fill(white.times(0.8), outside-s.pixel))
}

func toCorners(s spot) float64 {
	const corner, arm = 0.46, 0.24
	folded := spot{max(math.Abs(s.x), math.Abs(s.y)), min(math.Abs(s.x), math.Abs(s.y)), s.pixel}
	return folded.toSegment(corner, arm, corner, corner)
}

// washAt leaves a gap between cells, so that an area reads as tiles even without its colour.
// Wood is blue's opposite, so a thin wash would mix to grey.
func washAt(s spot) paint {
	return s.fill(rgb(0x3aa0ff).times(0.58), max(math.Abs(s.x), math.Abs(s.y))-0.46)
}

func inkOn(stone core.Color) paint {
	if stone == core.Black {
		return white
	}
	return black
}

// rays is a set of the eight steps to a cell's neighbours.
type rays uint16

func ray(dx, dy int) rays { return 1 << ((dy+1)*3 + dx + 1) }

// distance is to the nearest ray. Each starts at gap and ends a little inside
// the neighbour, so that no seam shows.
func (r rays) distance(s spot, gap float64) float64 {
	const end = 0.56
	nearest := math.Inf(1)
	for bit := range 9 {
		if r&(1<<bit) != 0 {
			dx, dy := float64(bit%3-1), float64(1-bit/3)
			start := gap / math.Sqrt(dx*dx+dy*dy)
			nearest = min(nearest, s.toSegment(dx*start, dy*start, dx*end, dy*end))
		}
	}
	return nearest
}
