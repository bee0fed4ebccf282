package learn

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
	"gomoku/replay/puzzle"
	"gomoku/replay/teaching"
)

const (
	homeworkTab command.ID = "the teacher's set"
	handIn      command.ID = "hand the results in"
)

// homework is the activity that sets a teacher's problems. Each is examined here when it comes up, since a file proves nothing.
type homework struct {
	solving
	problems teaching.Set
	results  teaching.Results
	at       int
	// refusal is why the problem on the board is no puzzle.
	refusal   error
	examining *task.Slot
	// unfit holds the rows that have turned out to be no puzzle, which nobody need finish.
	unfit map[int]bool

	store teaching.Homework
	// unread keeps a file that could not be read from being replaced.
	unread, unsaved error
	handIn          func(teaching.Results)
}

// OpenSet shows a teacher's set, which is not empty, over d's game, at the place where the current profile left it.
// HandIn gets the results when the pupil wants them in a file.
func OpenSet(d *document.Document, set teaching.Set, handIn func(teaching.Results)) {
	o, _ := document.Find[*door](d)
	m, progress := o.mode(), d.Progress
	h := &homework{problems: set, store: teaching.Homework{Dir: progress.Store.Dir()}, handIn: handIn, unfit: map[int]bool{}}
	h.m, h.advanced = m, h.record
	d.Disk.Run(func(context.Context) func() {
		results, unread := h.store.Load(set)
		unsaved := h.store.KeepLatest(set)
		return func() {
			h.results, h.unread, h.unsaved = results, unread, unsaved
			if earlier := m.homework; earlier != nil && cmp.Or(earlier.unread, earlier.unsaved) != nil && earlier.problems.ID() == set.ID() {
				h.results = earlier.results.For(set) // which the disk lacks
			}
			if h.at = max(0, set.Index(h.results.At)); d.Progress == progress {
				m.enter(d, h, nil)
			}
		}
	})
}

func (h *homework) resume() {
	h.m.homework, h.examining = h, h.m.doc.Tasks.Slot()
	h.pick(h.at)
}

func (h *homework) stopExamining() {
	if h != nil {
		h.examining.Stop()
	}
}

func (h *homework) pick(row int) {
	problem := h.problems.Problems[row]
	h.clear()
	h.at, h.refusal, h.exercise.position, h.results.At = row, nil, problem.Position, problem.ID
	h.save()
	h.examining.Start(func(ctx context.Context) func() {
		found, err := puzzle.Examine(ctx, problem.Position)
		return func() {
			if h.refusal, h.unfit[row] = err, err != nil; err == nil {
				h.set(found)
			}
		}
	})
}

// next goes on to a problem that is still open, or if there is no other, to the one that follows.
func (h *homework) next() {
	count := len(h.results.Marks)
	for step := 1; step < count; step++ {
		if row := (h.at + step) % count; h.isOpen(row) {
			h.pick(row)
			return
		}
	}
	h.pick((h.at + 1) % count)
}

func (h *homework) isOpen(row int) bool {
	return !h.unfit[row] && !h.results.Marks[row].Grade().Final()
}

// record stores each mistake and hint at once, so that leaving does not escape it.
func (h *homework) record() {
	e, before := &h.exercise, h.results.Marks[h.at]
	h.results = h.results.With(h.at, func(mark *teaching.Mark) {
		switch {
		case e.stage == stageMissed:
			mark.Mistakes++
		case e.stage == stageSolved:
			mark.Solved = true
		case e.stage == stageRevealed, e.hint.Move != nil:
			mark.Shown = true
		case e.hint.Idea != 0:
			mark.Hinted = true
		}
	})
	if h.results.Marks[h.at] != before {
		h.save()
	}
}

// save writes all of the work, so each change makes good an earlier failure.
func (h *homework) save() {
	if results := h.results; h.unread == nil {
		h.m.doc.Disk.Run(func(context.Context) func() {
			err := h.store.Save(results)
			return func() { h.unsaved = err }
		})
	}
}

func (h *homework) askName() {
	d := h.m.doc
	name := &view.Field{Label: d.Say.T("Your name"), Text: cmp.Or(h.results.Pupil, d.Profiles.Current().Name), Focused: true}
	var ask func(text string)
	ask = func(text string) {
		d.Dialogs.Ask(view.Question{Title: d.Say.T("Hand in your results"), Text: text, Field: name, Answers: []view.Answer{{
			Label: d.Say.T("Save as…"),
			Run: func() {
				if teaching.Tidy(name.Text) == "" {
					ask(d.Say.T("Type a name."))
					return
				}
				h.results.Pupil, h.results.Saved = teaching.Tidy(name.Text), h.m.now().UTC().Truncate(time.Millisecond)
				h.save()
				h.handIn(h.results)
			},
		}}})
	}
	ask(d.Say.T("Save them as a file, and send that to your teacher. You can go on, and send another later."))
}

func (h *homework) commands(list *command.List) {
	m, say := h.m, h.m.doc.Say
	h.addHelp(list, true)
	list.Add(command.LearnHint, m.nextCommand(say.T("Next puzzle"), len(h.problems.Problems) == 1, h.next),
		command.Command{ID: handIn, Label: say.T("Hand in my results…"), Short: say.T("Hand in"), Key: command.Control("S"), Run: h.askName})
	m.addListCommands(list, say.T("Previous in the list"), say.T("Next in the list"))
	list.Add(command.NoMenu, command.Command{ID: homeworkTab, Label: say.T("Problem set"), Checked: true, Run: func() {}})
}

func (h *homework) done() bool {
	for row := range h.results.Marks {
		if h.isOpen(row) {
			return false
		}
	}
	return true
}

func (h *homework) actions() view.Buttons {
	switch e := &h.exercise; {
	case !e.over() || e.hasMoreToTell() || h.examining.Running():
		return h.solving.actions()
	case h.done():
		return view.Row(tryAgain, next, handIn).With(handIn)
	default:
		return view.Row(tryAgain, handIn, next).With(next)
	}
}

func (h *homework) page() (view.Lesson, view.Message) {
	say, shown, marks := h.m.doc.Say, h.lesson(), h.results.Marks
	shown.Tabs, shown.Subject = []view.LessonTab{{Command: homeworkTab, Done: h.done()}}, say.ProblemTitle(h.at+1, marks[h.at].Title)
	shown.Card.Status, shown.Card.Figure = say.T("Solved"), fmt.Sprintf("%d / %d", h.results.Solved(), len(marks))
	if shown.Heading = h.problems.Title; cmp.Or(h.unread, h.unsaved) != nil {
		shown.Trouble = view.Say(view.Warning, say.T("Your progress is not being saved"), say.TeachingProblem(cmp.Or(h.unread, h.unsaved)))
	}
	for i, mark := range marks {
		row := view.Task{Title: say.ProblemTitle(i+1, mark.Title), Done: mark.Grade().Solved(), Chosen: i == h.at}
		if grade := mark.Grade(); grade == teaching.Unsolved || grade == teaching.Shown {
			row.Figure = say.Mark(mark)
		}
		shown.Rows = append(shown.Rows, row)
	}
	switch {
	case h.refusal != nil:
		shown.Task = view.Say(view.Warning, say.T("This position makes no puzzle"), say.NoProblem(h.refusal))
		return shown, view.Say(view.Plain, say.T("Go on to the next one"))
	case h.empty():
		shown.Task = view.Say(view.Info, say.T("Checking the position…"))
		return shown, view.Say(view.Plain, say.T("One moment, please."))
	case h.done():
		return shown, h.feedback(say.T("That was the whole set. Hand in your results."))
	default:
		return shown, h.feedback(say.T("{label}: {value}", say.T("Result"), say.Mark(marks[h.at])))
	}
}
