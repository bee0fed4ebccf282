package replay

import (
	"errors"
	"fmt"
	"math"

	"gomoku/core"
	"gomoku/core/game"
)

// versionOf returns the earliest version that has every key the record needs, so that older releases open what they can keep.
func versionOf(record *game.Record) int {
	if record.Lenient || record.Info.Encoding != "" || record.Info.Unread || record.Help != (game.Help{Hints: record.Help.Hints, TakeBacks: record.Help.TakeBacks}) {
		return 2
	}
	if record.PlayedOut || record.Players[0].Adapts() || record.Players[1].Adapts() || record.Match || record.Handicap.Any() {
		return 2
	}
	if record.Owner+record.Players[0].Profile+record.Players[1].Profile != "" || record.HasRemoteSeat() {
		return 2
	}
	if reviewedEnd(record) != game.Root && !record.Review.Outdated {
		return 2
	}
	for id := range record.Walk(game.Root) {
		n := record.Note(id)
		if n.Titled || n.Typed || n.Marked || n.Start || n.Took != 0 || len(n.Marks)+len(n.Properties) > 0 {
			return 2
		}
	}
	return 1
}

func carriedEntryOf(note game.Note) carriedEntry {
	entry := carriedEntry{Titled: note.Titled, Typed: note.Typed, Marked: note.Marked, Start: note.Start, Took: secondsOf(note.Took)}
	for _, mark := range note.Marks {
		entry.Marks = append(entry.Marks, markEntry{mark.Point.String(), mark.Shape.String()})
	}
	for _, property := range note.Properties {
		var at []string
		for _, point := range property.Points {
			at = append(at, point.String())
		}
		entry.Properties = append(entry.Properties, propertyEntry{property.From, property.Name, property.Value, at})
	}
	return entry
}

func (c *carriedEntry) addTo(note *game.Note) error {
	if math.Abs(float64(c.Took)) > maxSeconds {
		return errors.New(`"took" is too long`)
	}
	note.Titled, note.Typed, note.Marked, note.Start, note.Took = c.Titled, c.Typed, c.Marked, c.Start, c.Took.duration()
	for _, entry := range c.Marks {
		mark, err := entry.mark()
		if err != nil {
			return fmt.Errorf(`"marks": %w`, err)
		}
		note.Marks = append(note.Marks, mark)
	}
	for _, entry := range c.Properties {
		property, err := entry.property()
		if err != nil {
			return fmt.Errorf(`"properties": %w`, err)
		}
		note.Properties = append(note.Properties, property)
	}
	return nil
}

func (e markEntry) mark() (game.Mark, error) {
	shape, known := game.ParseShape(e.Shape)
	if !known {
		return game.Mark{}, fmt.Errorf("%q is not a shape", e.Shape)
	}
	point, err := core.ParsePoint(e.At)
	return game.Mark{Point: point, Shape: shape}, err
}

func (e propertyEntry) property() (game.Property, error) {
	property := game.Property{From: e.From, Name: e.Name, Value: e.Value}
	for _, at := range e.At {
		point, err := core.ParsePoint(at)
		if err != nil {
			return property, err
		}
		property.Points = append(property.Points, point)
	}
	return property, nil
}
