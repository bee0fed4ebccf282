package board

import (
	"image"
	"math"

	"gomoku/core"
)

// The high-contrast board is flat, like a printed diagram. Every coloured mark is
// dark and has a white edge, so that it stands out on the ground and on both stones.
var (
	starkGround = rgb(0xfff2a8)
	starkBlack  = rgb(0x000000)
	starkWhite  = rgb(0xffffff)
	starkRed    = rgb(0xa30000)
	starkBlue   = rgb(0x0030c0)
	starkGreen  = rgb(0x005a28)
)

var starkPaints = map[paint]paint{
	black: starkBlack, white: starkWhite, cream: starkWhite,
	red: starkRed, violet: rgb(0x6a0a9c), lastOnBlack: rgb(0x8fd0ff), paleBlue: rgb(0xd2e4ff),
	blue: starkBlue, sky: starkBlue, navy: starkBlue, green: starkGreen,
}

// stark returns the colour that stands for p on the high-contrast board.
func (p paint) stark() paint {
	if q, changes := starkPaints[p]; changes {
		return q
	}
	return p
}

func starkGroundImage() *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, 1, 1))
	img.SetRGBA(0, 0, starkGround.rgba())
	return img
}

// starkAt is paintAt for the high-contrast board.
func (l layer) starkAt(s spot) paint {
	l.tint = l.tint.stark()
	edge := max(min(0.035, 3*s.pixel), 1.2*s.pixel) // the bounds in pixels are for the largest and the smallest cells
	edged := func(p paint, outside float64) paint { return s.fill(p, outside).over(s.fill(starkWhite, outside-edge)) }
	outlined := func(outside float64) paint {
		if l.color == core.Black {
			return s.fill(starkBlack, outside)
		}
		return s.fill(starkWhite, outside+max(0.06, 1.6*s.pixel)).over(s.fill(starkBlack, outside))
	}
	switch l.shape {
	case shapeStone:
		return outlined(s.radius() - stoneRadius)
	case shapeCross:
		if l.color == core.Black {
			return outlined(toCross(s, l.color, 0.27) - 0.085)
		}
		return outlined(toCross(s, l.color, 0.27) - max(0.12, 2.6*s.pixel))
	case shapePatch:
		return s.fill(starkGround, s.radius()-0.45)
	case shapeStar:
		return s.fill(starkBlack, s.radius()-max(0.11, 2.5*s.pixel))
	case shapeRing:
		half := max(0.06, 1.4*s.pixel)
		outside := math.Abs(s.radius()-0.53+half) - half
		if l.tint != starkRed { // dashed, so that it differs from the alarm in more than colour
			outside = max(outside, math.Sin(8*math.Atan2(s.y, s.x))*0.06-0.025)
		}
		return edged(l.tint, outside)
	case shapeDot:
		return edged(l.tint, s.radius()-0.16)
	case shapeBadge:
		if l.tint == starkBlue {
			return edged(l.tint, s.from(badgeOffset, -badgeOffset).radius()-max(l.radius, min(0.15, 12*s.pixel)))
		}
		outside := s.from(badgeOffset, -badgeOffset).radius() - l.radius
		return s.fill(l.tint, outside+s.pixel).over(s.fill(starkBlack, outside))
	case shapeRays:
		return edged(l.tint, l.rays.distance(s, l.radius)-max(0.05, s.pixel))
	case shapeCursor:
		return edged(starkBlue, toCorners(s)-max(min(0.055, 5*s.pixel), 1.8*s.pixel))
	case shapeBan:
		return edged(l.tint, toCross(s.from(l.radius, -l.radius), core.Black, 0.22-l.radius/6)-max(0.07, 1.4*s.pixel))
	case shapeWash:
		outside := max(math.Abs(s.x), math.Abs(s.y)) - 0.44
		return s.fill(starkBlue, math.Abs(outside)-max(0.025, s.pixel)).over(s.fill(sky.times(0.3), outside))
	case shapeTag, shapeCornerTag:
		return l.tagAt(s, starkBlack)
	default:
		return l.plainAt(s)
	}
}
