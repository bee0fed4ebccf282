package board

import (
	"gomoku/core"
)

// rank is what analysis makes of a point. Zero is none.
type rank uint8

const (
	runnerUp rank = iota + 1
	best
	barred
	losing
)

var slate = rgb(0x5c5f66)

func (r rank) layer() layer {
	switch r {
	case best:
		return layer{shape: shapeChip, tint: green, radius: 0.47}
	case barred:
		return layer{shape: shapeChip, tint: slate, radius: 0.32}
	case losing:
		return layer{shape: shapeChip, tint: slate, radius: 0.13}
	default:
		return layer{shape: shapeChip, tint: blue, radius: 0.39}
	}
}

// markCandidates leaves the points that hold a stone alone.
func (v *scene) markCandidates(at func(*core.Point) *face) {
	color := v.Sequence.First
	for i, p := range v.Sequence.Points {
		if f := at(&p); f.color == core.Empty {
			*f = v.stone(color, offered)
			f.number = i + 1
		}
		color = color.Other()
	}
	v.markResults(at)
	for _, c := range v.Candidates {
		if f := at(&c.Point); f.color == core.Empty {
			if f.annotation.text, f.annotation.rank = c.Text, runnerUp; c.Best {
				f.annotation.rank = best
			}
		}
	}
	for _, p := range v.Losing {
		if f := at(&p); f.color == core.Empty && f.annotation == (annotation{}) && len(v.Sequence.Points) == 0 {
			f.annotation.rank = losing
		}
	}
	for _, p := range v.Barred {
		if f := at(&p); f.color == core.Empty {
			f.annotation.text, f.annotation.rank = "×", barred
		}
	}
}
