package view

import (
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/review/story"
)

// ShowBeat shows a line up to one of its beats. Only that beat's stones are numbered, and only its threats are ringed:
// in blue if they are own's, and otherwise in red.
func (b *Board) ShowBeat(told story.Story, at int, own core.Color) {
	beat, stones := &told[at], told[at].Stones()
	last := stones[len(stones)-1]
	*b = Board{Board: last.After.Board, InCells: b.InCells, Look: b.Look, Numbers: map[core.Point]int{}}
	earlier := 0
	for i := range told[:at] {
		earlier += len(told[i].Stones())
	}
	for i, s := range stones {
		switch b.Numbers[s.Point] = earlier + i + 1; {
		case s.Makes == story.Five:
			b.Won = s.After.WinningRuns(s.Point)
		case s.Makes < story.Four && s.After.Rules.Line != 5: // it has no name there, so a ring would be a riddle
		case s.Color == own:
			b.Ringed = append(b.Ringed, s.Stones...)
		default:
			b.Alarm = append(b.Alarm, s.Stones...)
		}
	}
	if beat.Attack.Makes == story.ForbiddenBlock {
		b.MarkFoul(beat.Attack.Foul)
	} else if last.After.Result.Ending == core.ByFoul {
		foul, _ := last.After.Foul(last.Point, last.Color)
		b.MarkFoul(foul)
	}
}

// Judge puts a move's grade on its stone.
func (b *Board) Judge(j *game.Judgement) {
	if j.Action.PutsStone() {
		b.Verdict = Verdict{j.Action.Point, GradeOf(j)}
	}
}

// RingFor rings the stones that a judgement's reason speaks of: the mover's own in blue, and those against it in red.
func (b *Board) RingFor(j *game.Judgement) {
	for _, p := range j.Ring() {
		if b.Board.At(p) == j.Color {
			b.Ringed = append(b.Ringed, p)
		} else {
			b.Alarm = append(b.Alarm, p)
		}
	}
}
