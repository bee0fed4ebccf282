package board

import (
	"unicode/utf8"

	"gomoku/core"
	"gomoku/gui/internal/view"
)

// judge puts a review's grade on a stone, in place of its number and of the last move's mark.
func (f *face) judge(grade view.Grade) {
	if grade == 0 || f.color == core.Empty {
		return
	}
	if f.grade, f.number, f.last = grade, 0, false; f.style == view.StyleStones {
		f.annotation = annotation{}
	}
}

// verdictLayers leaves a rim that shows a stone's colour. An X, an O or a character keeps the middle.
func (f face) verdictLayers(list []layer) []layer {
	if f.grade == 0 {
		return list
	}
	fill := f.grade.Color()
	tint := rgb(uint32(fill.R)<<16 | uint32(fill.G)<<8 | uint32(fill.B))
	if f.stark {
		tint = tint.towards(starkBlack, 0.35)
	}
	if f.style == view.StyleStones {
		return append(list, layer{shape: shapeChip, tint: tint, radius: 0.34})
	}
	return append(list, layer{shape: shapeBadge, tint: tint, radius: f.verdictBadge()})
}

func (f face) verdictBadge() float64 { return f.badgeRadius() + 0.05 }

func (f face) verdictLabels(list []label) []label {
	if f.grade == 0 {
		return list
	}
	sign := label{text: f.grade.Sign(), ink: white, size: 0.5 - 0.07*float64(utf8.RuneCountInString(f.grade.Sign())-1)}
	if f.style != view.StyleStones {
		sign.x, sign.y, sign.size = badgeOffset, -badgeOffset, sign.size*f.verdictBadge()*3
	}
	return append(list, sign)
}
