package view

import (
	"slices"

	"gomoku/core"
)

// MarkFoul draws a foul's shapes. Two fours in one line would merge, so their winning points are marked too.
func (b *Board) MarkFoul(foul core.Foul) {
	b.Forbidden = append(b.Forbidden, foul.Point)
	for _, line := range foul.Lines {
		from, to := line[0], line[len(line)-1]
		length := max(to.X-from.X, to.Y-from.Y)
		direction := core.Direction{X: (to.X - from.X) / length, Y: (to.Y - from.Y) / length}
		b.Lines = append(b.Lines, core.Run{From: from, Direction: direction, Length: length + 1})
	}
	if foul.Kind != core.DoubleFour {
		return
	}
	pos := core.Position{Rules: core.Rules{Size: b.Board.Size(), Line: 5, Variant: core.Renju}, Board: b.Board}
	pos.Board.Set(foul.Point, core.Black)
	for _, four := range pos.Threats(core.Black) {
		if four.Kind == core.Four && slices.Contains(four.Stones, foul.Point) {
			b.Fives = append(b.Fives, four.Gains...)
		}
	}
}

// LayNumbered shows pos, and on it a line of alternating stones numbered from 1.
func (b *Board) LayNumbered(pos core.Position, line ...core.Point) {
	numbers, color := map[core.Point]int{}, pos.ToMove
	for i, p := range line {
		pos.Board.Set(p, color)
		numbers[p], color = i+1, color.Other()
	}
	*b = Board{
		Board: pos.Board, InCells: b.InCells, Look: b.Look,
		Numbers: numbers, Won: pos.WinningRuns(line[len(line)-1]),
	}
}

// MarkForbidden crosses out the forbidden points.
func (b *Board) MarkForbidden(position *core.Position) {
	// White needs to see Black's too: they are how White wins at Renju.
	c := position.ToMove
	if !position.Rules.Restricts(c) {
		c = c.Other()
	}
	if !position.Result.Over() {
		b.Forbidden = position.Forbidden(c)
	}
}

// MarkAlarm rings the stones of an alarm, which may be nil.
func (b *Board) MarkAlarm(alarm *core.Alarm) {
	if alarm == nil {
		return
	}
	if alarm.Win != nil {
		b.Ringed = alarm.Win.Stones
	}
	for _, threat := range alarm.Threats {
		b.Alarm = append(b.Alarm, threat.Stones...)
	}
}

// MarkPlayed shows where a mistake was played, unless a stone is there.
func (b *Board) MarkPlayed(mistake core.Action) {
	if mistake.PutsStone() && b.Board.Free(mistake.Point) {
		b.Branches = append(b.Branches, Branch{Point: mistake.Point, Letter: "?"})
	}
}

// Star marks the one recommended move.
func (b *Board) Star(p core.Point) { b.Candidates = []Candidate{{Point: p, Text: "★", Best: true}} }

// Preview shows moves that are not played. Other numbers and letters go, since two sets would read as one.
func (b *Board) Preview(first core.Color, line []core.Point) {
	b.Sequence, b.Numbers, b.Branches, b.Candidates = Sequence{first, line}, nil, nil, nil
}
