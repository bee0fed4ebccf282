package marks

import (
	"slices"
	"strconv"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
)

// tool is what a click puts on a point.
type tool uint8

const (
	letters tool = iota
	numbers
	triangle
	square
	circle
	cross
	eraser
	ownText
	toolCount
)

var shapes = map[tool]game.Shape{triangle: game.Triangle, square: game.Square, circle: game.Circle, cross: game.Cross}

func (t tool) id() command.ID { return command.ID("marking tool " + strconv.Itoa(int(t))) }

func (t tool) name(w *i18n.Words) string {
	return [toolCount]string{
		letters: w.T("Letters"), numbers: w.T("Numbers"), triangle: w.T("Triangle"), square: w.T("Square"), circle: w.T("Circle"),
		cross: w.T("Cross"), eraser: w.T("Erase"), ownText: w.T("Your own text…"),
	}[t]
}

// button is short enough for six in a row.
func (t tool) button(w *i18n.Words) string {
	if shape, is := shapes[t]; is {
		return shape.Sign()
	}
	return map[tool]string{letters: "A", numbers: "1", ownText: w.T("Text…")}[t]
}

// apply returns the note after a click. A second click with the same tool takes its work away again.
func (t tool) apply(note game.Note, p core.Point, text string) game.Note {
	had := note.LabelAt(p)
	switch shape, isShape := shapes[t]; {
	case isShape && !slices.Contains(note.Marks, game.Mark{Point: p, Shape: shape}):
		return note.WithMark(game.Mark{Point: p, Shape: shape})
	case t == letters && had == "":
		text = firstUnused(note, view.OfferLetter)
	case t == numbers && had == "":
		text = firstUnused(note, func(i int) string { return strconv.Itoa(i + 1) })
	case t != ownText || had == text:
		return note.Erased(p)
	}
	return note.WithLabel(game.Label{Point: p, Text: text})
}

func firstUnused(note game.Note, series func(index int) string) string {
	used := map[string]bool{}
	for _, label := range note.Labels {
		used[label.Text] = true
	}
	i := 0
	for used[series(i)] {
		i++
	}
	return series(i)
}
