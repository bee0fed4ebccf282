package puzzle

import (
	"context"

	"gomoku/ai/proof"
	"gomoku/core"
)

// LessonID names a lesson. It is stored, and the window words it.
type LessonID string

// StepID names a step, uniquely in the whole course. The window words it.
type StepID string

// Lesson is a few steps on one idea.
type Lesson struct {
	ID    LessonID
	Steps []Step
}

// Step asks Black for one move, under the freestyle rule.
type Step struct {
	ID       StepID
	Position core.Position
	// Example is one of the moves that are accepted, for a player who asks to be shown.
	Example core.Point

	task task
}

// task judges a legal move.
type task func(ctx context.Context, pos core.Position, move core.Point) Verdict

// Try judges a move: Solved, Loses or OffTask. The step itself never
// changes, so the window plays the move and the verdict's line on a copy of the position.
// The error is the context's, or core's reason for refusing the point.
func (s Step) Try(ctx context.Context, move core.Point) (Verdict, error) {
	if err := s.Position.Check(move); err != nil {
		return Verdict{}, err
	}
	verdict := s.task(ctx, s.Position, move)
	if verdict.Ruling == OffTask {
		if win := winByFours(ctx, after(s.Position, move)); win.Verdict == proof.Proven {
			verdict = Verdict{Ruling: Loses, Line: win.Line}
		}
	}
	if err := ctx.Err(); err != nil {
		return Verdict{}, err
	}
	return verdict, nil
}

func anyMove(context.Context, core.Position, core.Point) Verdict { return Verdict{Ruling: Solved} }

// makes accepts a move that stands in a threat of the kind.
func makes(kind core.ThreatKind) task {
	return func(_ context.Context, pos core.Position, move core.Point) Verdict {
		if len(made(pos, move, kind)) == 0 {
			return Verdict{Ruling: OffTask}
		}
		return Verdict{Ruling: Solved}
	}
}

// winsIn accepts a move that starts a win of so many moves at most. A slower one misses the lesson's point.
func winsIn(moves int) task {
	return func(ctx context.Context, pos core.Position, move core.Point) Verdict {
		win := findWinFrom(ctx, pos, move, glanceNodes)
		if win.Verdict != proof.Proven || ownMoves(win.Line) > moves {
			return Verdict{Ruling: OffTask, Slower: win.Verdict == proof.Proven}
		}
		return Verdict{Ruling: Solved, Line: win.Line[1:]}
	}
}

// both gives the second task's verdict on a move that does the first.
func both(first, second task) task {
	return func(ctx context.Context, pos core.Position, move core.Point) Verdict {
		if verdict := first(ctx, pos, move); verdict.Ruling != Solved {
			return verdict
		}
		return second(ctx, pos, move)
	}
}

// defends accepts a move that stops the threat and allows no other proven win. A four only puts the threat off.
func defends(ctx context.Context, pos core.Position, move core.Point) Verdict {
	next := after(pos, move)
	if win := findWin(ctx, next, verdictNodes); win.Verdict == proof.Proven {
		return Verdict{Ruling: Loses, Line: win.Line}
	}
	if facesFour(next) {
		return Verdict{Ruling: OffTask}
	}
	return Verdict{Ruling: Solved}
}
