package review

import (
	"slices"

	"gomoku/core/game"
	"gomoku/gui/internal/timeline"
	"gomoku/replay/review"
)

// reviewedLine is the part of a review that speaks of the line on screen.
type reviewedLine struct {
	*game.Review       // nil if there is none; its Moves and Choices end where the two lines part
	steps        []int // the index in the timeline of each of Moves
	points       []int // the turning points, as indexes in the timeline
	whole        bool  // it is finished, and covers every move on screen
}

func lineOf(t *timeline.Timeline, source *game.Review) (line reviewedLine) {
	if source == nil || source.Outdated {
		return line
	}
	shared := source.Course.Shared(t.Snapshot.Record, t.Steps)
	for i, step := range t.Steps[:shared] {
		if step.Action.IsMove() {
			line.steps = append(line.steps, i)
		}
	}
	if len(line.steps) == 0 {
		return line
	}
	part := *source
	part.Moves = part.Moves[:len(line.steps)]
	part.Choices = slices.DeleteFunc(slices.Clone(part.Choices), func(c game.Choice) bool { return c.Step >= shared })
	line.Review, line.whole = &part, len(line.steps) == t.Length()
	for _, i := range review.TurningPoints(&part) {
		line.addPoint(line.steps[i])
	}
	for _, choice := range part.Choices {
		if choice.Class.IsError() {
			line.addPoint(choice.Step)
		}
	}
	return line
}

func (l *reviewedLine) addPoint(step int) {
	if i, found := slices.BinarySearch(l.points, step); !found {
		l.points = slices.Insert(l.points, i, step)
	}
}

// judgementOf returns nil for a step that is not judged. A choice under an opening rule gets the form of a move, with no colour.
func (l *reviewedLine) judgementOf(step int) *game.Judgement {
	if l.Review == nil {
		return nil
	}
	if i, found := slices.BinarySearch(l.steps, step); found && l.Moves[i].Class != 0 {
		return &l.Moves[i]
	}
	for _, c := range l.Choices {
		if c.Step == step {
			return &game.Judgement{
				Action: c.Action, Seat: c.Seat, Class: c.Class, BlackWin: c.BlackWin, Cost: c.Cost, Reason: c.Reason, Better: c.Better.Point, Line: c.Line,
			}
		}
	}
	return nil
}

// stepOf returns the index in the timeline of a moment that was found.
func (l *reviewedLine) stepOf(moment review.Moment) int {
	if moment.Choice != nil {
		return moment.Choice.Step
	}
	return l.steps[moment.Number-1]
}
