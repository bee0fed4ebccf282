package board

import (
	"strings"
	"unicode/utf8"

	"gomoku/core"
	"gomoku/gui/internal/view"
)

// annotation is what a record says about one point.
type annotation struct {
	text           string // the record's own label
	letter         string
	branch, onLine bool
	five           bool // a foul's four would become five here
	result         view.ResultKind
	rank           rank // of a Candidate, whose text then takes the label's place
}

const maxLabel = 4 // characters

var (
	cream    = rgb(0xfff3d6)
	paleBlue = rgb(0xa8d0ff)
	navy     = rgb(0x123a8c)
)

func shortLabel(text string) string {
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) > maxLabel {
		return string(runes[:maxLabel-1]) + "…"
	}
	return string(runes)
}

// colors are dark for the branch that the line on screen takes, and pale for the others.
func (a annotation) colors() (fill, ink paint) {
	if a.onLine {
		return navy, white
	}
	return paleBlue, navy
}

// tag is a branch's square. It moves to the corner when a text has the middle, so that no label ever stands on one.
func (a annotation) tag() layer {
	fill, _ := a.colors()
	tag := layer{shape: shapeTag, tint: fill, radius: 0.33}
	if a.text != "" {
		tag.shape, tag.radius = shapeCornerTag, 0.22
	}
	if a.letter == "" {
		tag.radius /= 2
	}
	return tag
}

func (a annotation) layers(list []layer, stone core.Color) []layer {
	switch {
	case a.rank != 0:
		list = append(list, a.rank.layer())
	case a.result != 0:
		list = append(list, resultLayer(a.result))
	case a.five:
		list = append(list, layer{shape: shapeDiamond, tint: violet})
	case a.text != "" && stone == core.Empty:
		list = append(list, layer{shape: shapePatch})
	}
	if a.branch {
		list = append(list, a.tag())
	}
	return list
}

func (a annotation) labels(list []label, stone core.Color) []label {
	_, ink := a.colors()
	letter := label{text: a.letter, ink: ink, size: 0.46}
	if a.text != "" {
		// A wide character takes three bytes, and about twice the room of a Latin one.
		room := float64(len(a.text)+utf8.RuneCountInString(a.text)) / 2
		text := label{text: a.text, ink: inkOn(stone), size: max(0.22, min(0.48, 1.1/room))}
		if a.rank != 0 || a.five {
			text.ink, text.size = white, min(text.size, 0.4)
		} else if a.result != 0 {
			text.ink, text.size = resultInk(a.result), min(0.85*text.size, 0.38)
		}
		list = append(list, text)
		letter.size, letter.x, letter.y = 0.34, tagOffset, -tagOffset
	}
	if a.letter != "" {
		list = append(list, letter)
	}
	return list
}
