package picture

import (
	"image"

	"gomoku/core"
)

func (l *layout) namesHeight() int {
	if l.Names == [2]string{} {
		return 0
	}
	return l.row
}

func (l *layout) captionHeight() int {
	if l.Note == "" {
		return l.namesHeight()
	}
	return l.namesHeight() + l.row*2/3
}

// caption returns the strip under the board: Black on the left, White on the right, then the note.
func (l *layout) caption(s *scene) []shape {
	if l.captionHeight() == 0 {
		return nil
	}
	row, side, margin := float64(l.row), float64(l.side), float64(l.row)/2
	shapes := []shape{box{image.Rect(0, l.side, l.side, l.bounds().Max.Y), paper}}
	if l.namesHeight() > 0 {
		y := side + row/2
		shapes = append(shapes, l.player(core.Black, l.Names[s.blackSeat], spot{margin, y}, fromLeft)...)
		shapes = append(shapes, l.player(core.White, l.Names[s.blackSeat.Other()], spot{side - margin, y}, fromRight)...)
	}
	if s.final && l.Note != "" {
		y := side + row/3
		if l.namesHeight() > 0 {
			y = side + row*1.2
		}
		note := text{spot{side / 2, y}, centred, l.Note, style{size: row * 0.35, forms: l.Forms}, grey}
		shapes = append(shapes, note.fit(side-margin, 0.75))
	}
	return shapes
}

// player returns a piece at one end of the caption, with the name on its inner side.
func (l *layout) player(c core.Color, name string, at spot, align alignment) []shape {
	row := float64(l.row)
	radius, gap := row*0.27, row*0.5
	if align == fromRight {
		gap = -gap
	}
	shapes := l.piece(c, at, radius)
	if !l.inCells {
		shapes = append(shapes, ring{at, radius, 1, grey})
	}
	words := text{at.plus(gap, 0), align, name, style{row * 0.42, true, l.Forms}, black}
	return append(shapes, words.fit(float64(l.side)/2-row*1.2, 0.7))
}
