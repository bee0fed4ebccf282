package board

import (
	"strings"
	"unicode/utf8"

	"gomoku/core"
)

// annotation is what a record says about one point.
type annotation struct {
	text           string // the record's own label
	letter         string
	branch, onLine bool
	rank           rank // of a Candidate, whose text then takes the label's place
}

const (
	branchRadius = 0.36
	letterRadius = 0.2 // of the badge that takes the letter when a label has the middle
	maxLabel     = 4   // characters
)

var (
	cream = rgb(0xfff3d6)
	navy  = rgb(0x123a8c)
)

func shortLabel(text string) string {
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) > maxLabel {
		return string(runes[:maxLabel-1]) + "…"
	}
	return string(runes)
}

// colors fill the branch that the line on screen takes, and leave the others hollow.
func (a annotation) colors() (fill, ink paint) {
	if a.onLine {
		return blue, white
	}
	return cream, navy
}

func (a annotation) layers(list []layer, stone core.Color) []layer {
	fill, _ := a.colors()
	switch {
	case a.rank != 0:
		list = append(list, a.rank.layer())
	case a.branch && a.text == "" && a.letter == "":
		list = append(list, layer{shape: shapeDisc, tint: fill, radius: branchRadius / 2})
	case a.branch:
		list = append(list, layer{shape: shapeDisc, tint: fill, radius: branchRadius})
	case a.text != "" && stone == core.Empty:
		list = append(list, layer{shape: shapePatch})
	}
	if a.text != "" && a.letter != "" {
		list = append(list, layer{shape: shapeBadge, tint: navy, radius: letterRadius})
	}
	return list
}

func (a annotation) labels(list []label, stone core.Color) []label {
	_, ink := a.colors()
	if a.text == "" {
		if a.letter != "" {
			list = append(list, label{text: a.letter, ink: ink, size: 0.44})
		}
		return list
	}
	if !a.branch {
		ink = inkOn(stone)
	}
	// A wide character takes three bytes, and about twice the room of a Latin one.
	room := float64(len(a.text)+utf8.RuneCountInString(a.text)) / 2
	size := max(0.22, min(0.48, 1.1/room))
	if a.rank != 0 {
		ink, size = white, min(size, 0.4)
	}
	list = append(list, label{text: a.text, ink: ink, size: size})
	if a.letter != "" {
		list = append(list, label{text: a.letter, ink: white, size: letterRadius * 1.4, x: badgeOffset, y: -badgeOffset})
	}
	return list
}
