package puzzle

import (
	"context"

	"gomoku/ai/proof"
	"gomoku/core"
)

// LessonID names a lesson. It is stored, and the window words it.
type LessonID string

// StepID names a step, uniquely in both courses. The window words it.
type StepID string

// Lesson is a few steps on one idea.
type Lesson struct {
	ID    LessonID
	Steps []Step
}

// Question is the kind of answer that a step asks for.
type Question uint8

// The questions.
const (
	// AskMove asks for one move.
	AskMove Question = iota
	// AskPlay asks for a win or a defence, which is played out and judged as a puzzle is.
	AskPlay
	// AskFoul asks which point is forbidden to Black. No stone is laid.
	AskFoul
	// AskColor asks which colour to take. Step.Choose judges that.
	AskColor
)

// Step is one question of a lesson.
type Step struct {
	ID       StepID
	Position core.Position
	Question Question
	// Example is one of the points that are accepted, for a player who asks to be shown. AskColor has none.
	Example core.Point

	// task judges AskMove. In AskPlay, unless it is nil, it sifts the moves first.
	task    task
	attempt Attempt
}

// task judges a legal move.
type task func(ctx context.Context, pos core.Position, move core.Point) Verdict

// Check returns core's reason for refusing a point as an answer, or nil.
func (s Step) Check(p core.Point) error {
	if s.Question == AskFoul && s.Position.Board.Free(p) {
		return nil
	}
	return s.Position.Check(p)
}

// Try judges a point. After a Right move it returns the step as it goes on, with the opponent's answer played.
// The error is the context's, or that of Check.
func (s Step) Try(ctx context.Context, move core.Point) (Step, Verdict, error) {
	if err := s.Check(move); err != nil {
		return s, Verdict{}, err
	}
	switch s.Question {
	case AskFoul:
		if foul, forbidden := s.Position.Foul(move, core.Black); forbidden {
			return s, Verdict{Ruling: Solved, Foul: &foul}, nil
		}
		return s, Verdict{Ruling: Allowed}, nil
	case AskColor:
		return s, Verdict{Ruling: OffTask}, nil
	default:
	}
	verdict := Verdict{Ruling: Solved}
	if s.task != nil {
		verdict = s.task(ctx, s.Position, move)
	}
	if verdict.Ruling == Solved && s.Question == AskPlay {
		attempt, verdict, err := s.attempt.Try(ctx, move)
		return s.following(attempt), verdict, err
	}
	if verdict.Ruling.Wrong() && verdict.Ruling != Loses {
		if win := winByFours(ctx, after(s.Position, move)); win.Verdict == proof.Proven {
			verdict = Verdict{Ruling: Loses, Line: win.Line}
		}
	}
	return s, verdict, ctx.Err()
}

func (s Step) following(attempt Attempt) Step {
	if s.attempt, s.Position = attempt, attempt.Position(); !attempt.Finished() {
		s.Example = attempt.solution[0]
	}
	return s
}

// Played lists both sides' moves so far in a step that is played out.
func (s Step) Played() []core.Point { return s.attempt.Played() }

// Choose judges the choice of a colour: Solved or Lopsided, with the colour that stands better.
func (s Step) Choose(ctx context.Context, color core.Color) (Verdict, error) {
	verdict := Verdict{Ruling: Lopsided, Favoured: favoured(blackChance(ctx, s.Position), 0)}
	if verdict.Favoured != color.Other() {
		verdict.Ruling = Solved
	}
	return verdict, ctx.Err()
}
