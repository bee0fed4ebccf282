package review

import (
	"slices"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/timeline"
	"gomoku/replay/review"
)

// reviewedLine is the part of a review that speaks of the line on screen.
type reviewedLine struct {
	*game.Review       // nil if there is none; its Moves end where the two lines part
	steps        []int // the index in the timeline of each of Moves
	points       []int // the turning points, as indexes in Moves
	whole        bool  // it is finished, and covers every move on screen
}

func lineOf(t *timeline.Timeline, source *game.Review) (line reviewedLine) {
	if source == nil {
		return line
	}
	for i, step := range t.Steps[:source.Course.Shared(t.Snapshot.Record, t.Steps)] {
		if step.Action.IsMove() {
			line.steps = append(line.steps, i)
		}
	}
	if len(line.steps) == 0 {
		return line
	}
	part := *source
	part.Moves = part.Moves[:len(line.steps)]
	line.Review, line.points, line.whole = &part, review.TurningPoints(&part), len(line.steps) == t.Length()
	return line
}

// judgementOf returns nil for a step that is no move, or is not judged.
func (l *reviewedLine) judgementOf(step int) *game.Judgement {
	if i, found := slices.BinarySearch(l.steps, step); found && l.Moves[i].Class != 0 {
		return &l.Moves[i]
	}
	return nil
}

// purposes remembers what the better moves of one record do, since every view of the review asks.
type purposes struct {
	record *game.Record
	known  map[insteadOf]review.Purpose
}

// insteadOf is a point to play in place of a node's move.
type insteadOf struct {
	node  game.NodeID
	point core.Point
}

func (p *purposes) of(record *game.Record, move insteadOf) review.Purpose {
	if p.record != record {
		*p = purposes{record, map[insteadOf]review.Purpose{}}
	}
	purpose, ok := p.known[move]
	if !ok {
		before, _ := record.StateAt(record.Parent(move.node)) // the way has been judged
		purpose = review.PurposeOf(before.Position, move.point)
		p.known[move] = purpose
	}
	return purpose
}
