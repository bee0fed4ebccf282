package learn

import (
	"context"
	"fmt"

	"gomoku/core"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
	"gomoku/replay/puzzle"
)

// solving is one puzzle on the board, whoever has set it.
type solving struct {
	m        *mode
	exercise exercise
	attempt  puzzle.Attempt // the zero value while there is no puzzle
	// advanced hears of each change of the attempt, once the board shows it.
	advanced func()
}

func (s *solving) board() *exercise         { return &s.exercise }
func (s *solving) empty() bool              { return s.attempt.Puzzle().ID == "" }
func (s *solving) check(p core.Point) error { return s.exercise.position.Check(p) }
func (s *solving) restart()                 { s.set(s.attempt.Puzzle()) }

func (s *solving) set(p puzzle.Puzzle) {
	s.attempt, s.exercise = puzzle.Start(p), exercise{position: p.Position}
}

func (s *solving) clear() {
	s.attempt, s.exercise = puzzle.Attempt{}, exercise{stage: stageClosed, position: core.NewPosition(core.Gomoku(15), core.Black)}
}

func (s *solving) judge(move core.Point) judgement {
	before := s.attempt
	return func(ctx context.Context) (func(), error) {
		attempt, verdict, err := before.Try(ctx, move)
		return func() { s.hear(attempt, verdict) }, err
	}
}

func (s *solving) hear(attempt puzzle.Attempt, verdict puzzle.Verdict) {
	s.attempt = attempt
	switch e := &s.exercise; {
	case verdict.Ruling.Wrong():
		e.showVerdict(stageMissed, verdict)
	case verdict.Ruling == puzzle.Undecided:
		e.takeBack()
	case attempt.Finished():
		*e = exercise{position: attempt.Puzzle().Position}
		e.show(stageSolved, attempt.Played()...)
	default:
		e.goOn(attempt.Position(), verdict)
	}
	s.exercise.verdict = &verdict
	s.advanced()
}

func (s *solving) hint() {
	s.exercise.takeBack()
	s.attempt, s.exercise.hint = s.attempt.Hint()
	s.advanced()
}

// reveal tells the rest of the solution.
func (s *solving) reveal() {
	from := s.attempt.Position()
	attempt, line := s.attempt.Solution()
	s.attempt, s.exercise = attempt, exercise{position: from}
	s.exercise.show(stageRevealed, line...)
	s.exercise.tell(from, line)
	s.advanced()
}

// addHelp offers the hint, the solution and another try.
func (s *solving) addHelp(list *command.List, canRestart bool) {
	m, over := s.m, s.exercise.over()
	list.Add(command.LearnHint, m.hintCommand(over, s.hint),
		command.Command{
			ID: solution, Label: m.doc.Say.T("Show the solution"), Short: m.doc.Say.T("Solution"), Key: command.Plain("F3"), Disabled: over, Run: m.doing(s.reveal),
		},
		m.retryCommand(canRestart && len(s.attempt.Played()) > 0, s.restart))
}

func (s *solving) actions() view.Buttons {
	switch e := &s.exercise; {
	case e.stage == stageMissed && e.hasMoreToTell():
		return view.Row(tryAgain, andThen, next).With(tryAgain)
	case e.stage == stageMissed:
		return view.Row(tryAgain, solution, next).With(tryAgain)
	case e.hasMoreToTell():
		return view.Row(tryAgain, andThen, next).With(andThen)
	case e.over():
		return view.Row(tryAgain, next).With(next)
	default:
		return view.Row(command.Hint, solution, next)
	}
}

// lesson is the part of the page that is about the puzzle.
func (s *solving) lesson() view.Lesson {
	m, say, set, side := s.m, s.m.doc.Say, s.attempt.Puzzle(), s.exercise.position.ToMove
	shown := view.Lesson{
		Card: view.Player{Name: say.T("You play {side}", m.side(side)), Color: side, OnTurn: !s.exercise.over()},
		Tabs: []view.LessonTab{{Command: practiceTab}, {Command: dailyPuzzle, Done: m.doc.Progress.DailyDone(m.today())}, {Command: puzzleRush}},
	}
	if s.empty() {
		return shown
	}
	if shown.Subject = say.Difficulty(set.Rating); !m.hidesRatings() {
		shown.Subject += fmt.Sprintf(" (%d)", set.Rating)
	}
	if set.Position.Rules.Line == 5 { // the themes are named for five in a row
		shown.Subject = i18n.Join(say.PuzzleTheme(set.Theme), shown.Subject)
	}
	title, detail := say.Goal(set, m.side(side.Other()))
	shown.Task = view.Say(view.Info, title, detail)
	return shown
}

// feedback adds remark to a solution, whether that was found or shown.
func (s *solving) feedback(remark string) view.Message {
	m, say, e := s.m, s.m.doc.Say, &s.exercise
	switch {
	case e.stage == stageRevealed:
		message := m.telling(view.Plain, say.T("The solution"))
		if !e.hasMoreToTell() {
			message.Aside = remark
		}
		return message
	case e.stage == stageSolved:
		return view.Say(view.Good, say.T("Solved!"), remark)
	case e.stage == stageAsking && e.hint.Idea != 0 && e.hint.Move == nil && e.verdict == nil:
		return view.Say(view.Plain, say.Idea(e.hint.Idea, e.position.Rules, m.side(e.position.ToMove.Other())), say.T("Another hint shows the move."))
	default:
		return m.moveFeedback(e)
	}
}
