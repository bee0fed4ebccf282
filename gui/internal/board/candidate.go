package board

import (
	"gomoku/core"
)

// rank is how good a Candidate is. Zero is none.
type rank uint8

const (
	runnerUp rank = iota + 1
	best
)

func (r rank) layer() layer {
	if r == best {
		return layer{shape: shapeChip, tint: green, radius: 0.47}
	}
	return layer{shape: shapeChip, tint: blue, radius: 0.39}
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
}
