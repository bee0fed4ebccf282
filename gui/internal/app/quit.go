package app

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"gomoku/core/game"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
	"gomoku/replay"
)

// quitPatience is how long quitting waits in silence for the disk's queue.
const quitPatience = 2 * time.Second

// Unfinished is work in an open form, which no file holds yet.
type Unfinished struct {
	Question string // asked before quitting without it
	// Keep accepts the form. It reports false if the form stays open, to say what is wrong.
	Keep func() bool
}

// quitter closes the window once nothing would be lost, or the person has agreed to the loss.
type quitter struct {
	app     *App
	wait    *task.Slot
	busy    bool           // checking or asking, so that a second click on the close button does not stack another question
	agreed  bool           // the window is closing at the person's word
	rescued []*game.Record // saved elsewhere
}

// consent is what the person has said since asking to quit.
type consent struct{ sure, dropUnfinished bool }

// unsaved is what is not on the disk.
type unsaved struct {
	games    []*game.Record
	cause    error // of the games
	diskBusy bool
}

func newQuitter(a *App) *quitter { return &quitter{app: a, wait: a.Tasks.Slot()} }

func (q *quitter) begin() {
	if !q.busy {
		q.check(consent{})
	}
}

// check tries every failed write again, and looks afresh after each question, during which a disk may fail or recover.
func (q *quitter) check(given consent) {
	a, complaints := q.app, q.app.complaints
	flush := func(diskBusy bool) {
		q.flush(slices.Concat(a.Tabs.closed, a.Tabs.everyones()), unsaved{diskBusy: diskBusy}, func(left unsaved) {
			q.busy = false
			q.decide(given, left, a.complaints != complaints)
		})
	}
	q.busy = true
	a.Prefs.StoreOwed()
	a.Profiles.StoreOwed()
	q.wait.After(quitPatience, func() { flush(true) })
	a.Disk.Run(func(context.Context) func() {
		return func() {
			if q.wait.Running() {
				q.wait.Stop()
				flush(false)
			}
		}
	})
}

// flush adds each document's unstored games to left, and then calls done.
func (q *quitter) flush(documents []*document.Document, left unsaved, done func(unsaved)) {
	if len(documents) == 0 {
		done(left)
		return
	}
	var games []*game.Record
	documents[0].Session.Flush(func(unstored []*game.Record) { games = unstored }).Then(func(error) {
		q.app.Tasks.Post(func() {
			for _, record := range games {
				if (record.File.Path == "" || record.File.Behind) && !slices.Contains(q.rescued, record) {
					left.games, left.cause = append(left.games, record), cmp.Or(documents[0].StoreErr, left.cause)
				}
			}
			q.flush(documents[1:], left, done)
		})
	})
}

func (q *quitter) decide(given consent, left unsaved, complained bool) {
	a := q.app
	cost := view.Lines(a.branches.costOfQuitting(), a.Friends.costOfQuitting())
	switch work := a.window.Unfinished(); {
	case work != nil && !given.dropUnfinished:
		q.askAboutUnfinished(work)
	case len(left.games) > 0 || a.Profiles.UnsavedProgress() != nil || left.diskBusy:
		q.askAboutUnsaved(given, left)
	case complained: // a write that was under way has failed, and its message must be seen
	case !given.sure && cost != "":
		q.ask(view.Question{Title: a.Words.T("Quit Gomoku?"), Text: cost, Answers: []view.Answer{
			{Label: a.Words.T("Quit"), Run: func() { q.check(consent{sure: true}) }},
		}})
	case !given.sure && a.Prefs.AskBeforeQuit && a.Tabs.find(inMidGame) != nil:
		q.askInMidGame()
	default:
		q.quit()
	}
}

func inMidGame(d *document.Document) bool {
	s := d.Timeline.Snapshot
	return d.InFront() && len(s.Line) > 0 && !s.State.Result.Over() && !s.Idle && !s.Retracing
}

func (q *quitter) quit() {
	q.agreed = true
	q.app.window.Close()
}

// keepUnfinished is for an end that asks nothing, such as logging out.
func (q *quitter) keepUnfinished() {
	if work := q.app.window.Unfinished(); work != nil && !q.agreed {
		work.Keep()
	}
}

func (q *quitter) ask(question view.Question) {
	q.busy, question.Cancelled = true, func() { q.busy = false }
	for i, answer := range question.Answers {
		question.Answers[i].Run = func() {
			q.busy = false
			answer.Run()
		}
	}
	q.app.window.Ask(question)
}

func (q *quitter) askInMidGame() {
	say := q.app.Words
	never := &view.Option{Label: say.T("Don't ask again")}
	q.ask(view.Question{
		Title: say.T("Quit in the middle of the game?"), Text: say.T("It will be here when you come back."), Option: never,
		Answers: []view.Answer{{Label: say.T("Quit"), Run: func() {
			if never.Ticked {
				q.app.Prefs.Change(func(s *settings.Settings) { s.AskBeforeQuit = false })
			}
			q.check(consent{sure: true})
		}}},
	})
}

func (q *quitter) askAboutUnfinished(work *Unfinished) {
	say := q.app.Words
	q.ask(view.Question{Title: work.Question, Text: say.T("It is not saved yet."), Answers: []view.Answer{
		{Label: say.T("Quit without it"), Run: func() { q.check(consent{sure: true, dropUnfinished: true}) }},
		{Label: say.T("Keep it and quit"), Run: func() {
			if kept := work.Keep(); kept {
				q.check(consent{sure: true})
			}
		}},
	}})
}

func (q *quitter) askAboutUnsaved(given consent, left unsaved) {
	say := q.app.Words
	given.sure = true
	title, rescue := say.T("Quit and lose what is not saved?"), view.Answer{Label: say.T("Try again"), Run: func() { q.check(given) }}
	var facts []string
	if len(left.games) > 0 {
		title, rescue = say.T("Quit and lose the unsaved moves?"), view.Answer{Label: say.T("Save elsewhere…"), Run: func() { q.rescue(given, left.games) }}
		facts = append(facts, say.T("Games and studies that are not saved: {n}.", strconv.Itoa(len(left.games))))
	}
	if q.app.Profiles.UnsavedProgress() != nil {
		facts = append(facts, say.T("Your progress in puzzles and lessons is not saved."))
	}
	q.ask(view.Question{
		Title: title, Text: view.Lines(append(facts, q.cause(left))...),
		Answers: []view.Answer{{Label: say.T("Quit anyway"), Run: q.quit}, rescue},
	})
}

func (q *quitter) cause(left unsaved) string {
	switch a := q.app; {
	case a.DataDir == Nowhere:
		return ""
	case left.cause != nil:
		return view.Lines(a.Words.FileProblem(left.cause), a.DataDir)
	case a.Profiles.UnsavedProgress() != nil:
		return view.Lines(a.Words.ProgressProblem(a.Profiles.UnsavedProgress()), a.DataDir)
	default:
		return a.Words.T("The disk has not finished writing.")
	}
}

// rescue writes the newest game to the chosen file and the others beside it. It keeps off the disk's queue, which may be stalled.
func (q *quitter) rescue(given consent, games []*game.Record) {
	a, say := q.app, q.app.Words
	slices.Reverse(games)
	a.Files.AskWhere(a.Files.SuggestPath(games[0], document.Origin{}, replay.Extension), say.T("Save the game"), say.T("Save"), func(path string) {
		a.Jobs.Start(say.T("Saving…"), func(context.Context, func(float64)) func() {
			files, err := replay.SaveEach(path, games)
			return func() {
				q.rescued = append(q.rescued, games[:len(files)]...)
				for _, file := range slices.Backward(files) {
					a.Files.Remember(file.Path)
				}
				if err != nil {
					a.Complain(say.T("Could not save “{name}”", ShortName(path)), say.FileProblem(err))
					return
				}
				q.check(given)
			}
		})
	})
}
