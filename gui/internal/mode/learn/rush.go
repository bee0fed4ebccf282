package learn

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/sound"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
	"gomoku/replay/puzzle"
)

const startRush command.ID = "start a rush"

// rush is the activity that sets puzzles against the clock.
type rush struct {
	solving
	run puzzle.Rush
	// outcomes has one for each puzzle that was set. The last may be Pending.
	outcomes []puzzle.Outcome
	shown    int // the index of the puzzle on the board
	toBeat   int

	deadline time.Time     // zero unless it is running
	left     time.Duration // when it last ticked
	// ticker moves the clock, and breather holds the next puzzle back until the verdict has been seen.
	ticker, breather *task.Slot
}

func newRush(m *mode) *rush {
	r := &rush{left: puzzle.RushTime}
	r.m, r.advanced = m, r.count
	r.clear()
	return r
}

func (r *rush) resume()       {}
func (r *rush) running() bool { return !r.deadline.IsZero() }

func (r *rush) tally(outcome puzzle.Outcome) (n int) {
	for _, each := range r.outcomes {
		if each == outcome {
			n++
		}
	}
	return n
}

func (r *rush) start() {
	m := r.m
	r.run, r.outcomes, r.toBeat = puzzle.NewRush(rand.Uint64(), m.variants()), nil, m.doc.Progress.BestRush()
	r.deadline, r.ticker, r.breather = m.now().Add(puzzle.RushTime), m.doc.Tasks.Slot(), m.doc.Tasks.Slot()
	r.setNext()
	r.tick()
}

func (r *rush) tick() {
	if r.left = max(0, r.deadline.Sub(r.m.now())); r.left == 0 {
		r.m.stop()
		r.m.doc.Sound(sound.Refused)
		return
	}
	r.ticker.After((r.left-1)%time.Second+1, r.tick)
}

func (r *rush) setNext() {
	set, found := r.run.Puzzle(len(r.outcomes))
	if !found {
		r.end()
		return
	}
	r.set(set)
	r.m.doc.ClearNotice()
	r.shown, r.outcomes = len(r.outcomes), append(r.outcomes, puzzle.Pending)
}

// count stores a new best score at once, so that no way of leaving loses it.
func (r *rush) count() {
	outcome, progress := r.attempt.Outcome(), r.m.doc.Progress
	if !r.running() || outcome == puzzle.Pending {
		return
	}
	if r.outcomes[r.shown] = outcome; outcome == puzzle.Failed {
		r.exercise.show(stageClosed, r.exercise.move)
	}
	if score := r.tally(puzzle.Clean); score > progress.BestRush() {
		progress.Save(puzzle.Rushed(score))
	}
	if r.tally(puzzle.Failed) == puzzle.RushMisses {
		r.end()
		return
	}
	r.breather.After(4*r.m.pause(), r.setNext)
}

func (r *rush) end() {
	if !r.running() {
		return
	}
	r.ticker.Stop()
	r.breather.Stop()
	if r.deadline = (time.Time{}); !r.exercise.over() {
		r.exercise.show(stageClosed)
	}
}

// pick tells the solution of one of the last rush's puzzles.
func (r *rush) pick(row int) {
	set, _ := r.run.Puzzle(row)
	r.shown = row
	r.set(set)
	r.reveal()
}

func (r *rush) commands(list *command.List) {
	m, say := r.m, r.m.doc.Say
	begin := command.Command{ID: startRush, Label: say.T("Start the rush"), Key: command.Control("N"), Single: true, Run: m.doing(r.start)}
	if r.running() {
		begin.Label, begin.Key, begin.Run = say.T("Stop the rush"), command.Key{}, m.doing(r.end)
	}
	if list.Add(command.LearnHint, begin); r.running() {
		return
	}
	if len(r.outcomes) > 0 {
		m.addListCommands(list, say.T("Previous puzzle"), say.T("Next puzzle"))
	}
	list.AddSubmenu(command.LearnLists, say.T("Rule"), m.ruleFilters()...)
}

func (r *rush) actions() view.Buttons {
	switch {
	case r.running():
		return view.Row(startRush)
	case r.exercise.hasMoreToTell():
		return view.Row(andThen, startRush).With(andThen)
	default:
		return view.Row(startRush).With(startRush)
	}
}

func (r *rush) page() (view.Lesson, view.Message) {
	say, shown, score := r.m.doc.Say, r.lesson(), r.tally(puzzle.Clean)
	shown.Card.Figure, shown.Card.Clock, shown.Card.Running = i18n.Dial(r.left, false), true, r.running()
	shown.Card.Urgent = r.running() && r.left <= 20*time.Second
	shown.Card.Status = say.T("Misses: {n} of {most}", strconv.Itoa(r.tally(puzzle.Failed)), strconv.Itoa(puzzle.RushMisses))
	shown.Heading, shown.Tally = say.T("Solved: {n}", strconv.Itoa(score)), say.T("Best: {n}", strconv.Itoa(r.m.doc.Progress.BestRush()))
	for i, outcome := range r.outcomes {
		row := view.Task{Title: fmt.Sprintf("%d. %s", i+1, say.PuzzleTheme(r.run.Theme(i))), Done: outcome == puzzle.Clean, Chosen: i == r.shown}
		if outcome == puzzle.Failed {
			row.Figure = say.T("missed")
		}
		shown.Rows = append(shown.Rows, row)
	}
	if r.running() {
		if r.exercise.stage == stageClosed {
			return shown, view.Say(view.Warning, say.T("Not {point}", i18n.Point(r.exercise.move)))
		}
		return shown, r.feedback("")
	}
	shown.Filter = r.m.ruleFilterIDs()
	if len(r.outcomes) == 0 {
		shown.Card.Name, shown.Subject = say.T("Rush"), say.T("Three-minute rush")
		shown.Task = view.Say(view.Info, say.T("How many can you solve?"),
			say.T("The puzzles start easy and get harder. You have three minutes, and the third miss ends the rush."))
		return shown, view.Say(view.Plain, say.T("A rush does not change your rating."))
	}
	if shown.Task = r.result(score); r.exercise.stage == stageRevealed {
		return shown, r.feedback("")
	}
	return shown, view.Say(view.Plain, say.T("Choose a puzzle below to see its solution"))
}

func (r *rush) result(score int) view.Message {
	say := r.m.doc.Say
	title, solved := say.T("The rush is over"), say.T("Solved: {n}", strconv.Itoa(score))
	if r.left == 0 {
		title = say.T("Time is up")
	}
	if score > r.toBeat {
		return view.Say(view.Good, title, solved, say.T("That is your best so far!"))
	}
	return view.Say(view.Info, title, solved)
}
