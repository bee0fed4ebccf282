package gui

import (
	"context"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2/container"

	"gomoku/core/game"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
	"gomoku/replay"
)

// quitPatience is how long quitting waits in silence for the disk's queue.
const quitPatience = 2 * time.Second

// unfinished is work in an open dialog, which no file holds yet.
type unfinished struct {
	question string // asked before quitting without it
	changed  func() bool
	// store gives it to the session, and needs no answer from there.
	store func()
}

// quitter closes the window once nothing would be lost, or the person has agreed to the loss.
type quitter struct {
	w        *window
	checking bool
	dialog   *modal         // so that a second click on the close button does not stack another
	rescued  []*game.Record // saved elsewhere
}

// answers are what the person has said since asking to quit.
type answers struct{ sure, dropUnfinished bool }

// unsaved is what is not on the disk.
type unsaved struct {
	games    []*game.Record
	progress error
	diskBusy bool
}

func (w *window) askToQuit() {
	if q := &w.quitter; !q.checking && !slices.Contains(w.dialogs, q.dialog) {
		q.check(answers{})
	}
}

// check tries every failed write again, and looks afresh after each question, during which a disk may fail or recover.
func (q *quitter) check(given answers) {
	w := q.w
	top, wait := w.topDialog(), &timer{do: w.do}
	flush := func(diskBusy bool) {
		w.session.Flush(func(games []*game.Record) {
			w.do(func() {
				q.checking = false
				games = slices.DeleteFunc(games, func(record *game.Record) bool {
					return record.File.Path != "" && !record.File.Behind || slices.Contains(q.rescued, record)
				})
				q.decide(given, unsaved{games, w.progress.unsaved, diskBusy}, top)
			})
		})
	}
	q.checking = true
	w.storeOwed()
	// Before the first game, the queue is only reading that.
	wait.start(quitPatience, func() { flush(w.timeline.snapshot.Game > 0) })
	w.disk.add(func() {
		w.do(func() {
			if wait.running() {
				wait.stop()
				flush(false)
			}
		})
	})
}

// decide is told which dialog was on top when the check began.
func (q *quitter) decide(given answers, left unsaved, top *modal) {
	w, s := q.w, q.w.timeline.snapshot
	switch working := q.unfinishedDialog(); {
	case working != nil && !given.dropUnfinished:
		q.askAboutUnfinished(working)
	case len(left.games) > 0 || left.progress != nil || left.diskBusy:
		q.askAboutUnsaved(given, left)
	case w.topDialog() != nil && w.topDialog() != top:
		// A write that was under way has failed, and its message must be seen.
	case !given.sure && w.settings.AskBeforeQuit && len(s.Line) > 0 && !s.State.Result.Over() && !s.Held && !s.Retracing:
		q.askInMidGame()
	default:
		q.quit()
	}
}

func (q *quitter) quit() {
	for _, dialog := range q.w.dialogs {
		dialog.unfinished = nil
	}
	q.w.frame.Close()
}

// storeUnfinished is for an end that asks nothing, such as logging out.
func (q *quitter) storeUnfinished() {
	if dialog := q.unfinishedDialog(); dialog != nil {
		dialog.unfinished.store()
	}
}

func (q *quitter) unfinishedDialog() *modal {
	for _, dialog := range q.w.dialogs {
		if dialog.unfinished != nil && dialog.unfinished.changed() {
			return dialog
		}
	}
	return nil
}

// ask calls accepted, or other, once the question has closed.
func (q *quitter) ask(asked question, accepted, other func()) {
	chosen := func() {}
	choose := func(answer func()) func() bool { return func() bool { chosen = answer; return true } }
	asked.onAccept, asked.onOther, asked.onClosed = choose(accepted), choose(other), func() { chosen() }
	if asked.width = dialogWidth; asked.other != "" {
		asked.width += dialogButton
	}
	q.w.ask(asked)
	q.dialog = q.w.topDialog()
}

func (q *quitter) askInMidGame() {
	w := q.w
	never := panel.NewCheck(w.T("Don't ask again"))
	q.ask(question{
		title: w.T("Quit in the middle of the game?"), accept: w.T("Quit"),
		content: container.NewVBox(paragraph(w.T("It will be here when you come back.")), never),
	}, func() {
		if never.Checked {
			w.change(func(s *settings.Settings) { s.AskBeforeQuit = false })
		}
		q.check(answers{sure: true})
	}, nil)
}

func (q *quitter) askAboutUnfinished(dialog *modal) {
	w := q.w
	q.ask(question{
		title: dialog.unfinished.question, content: paragraph(w.T("It is not saved yet.")),
		accept: w.T("Keep it and quit"), other: w.T("Quit without it"),
	}, func() {
		w.whenOnTop(dialog, func() {
			dialog.accept()
			if !slices.Contains(w.dialogs, dialog) { // or it says what is wrong
				q.check(answers{sure: true})
			}
		})
	}, func() { q.check(answers{sure: true, dropUnfinished: true}) })
}

func (q *quitter) askAboutUnsaved(given answers, left unsaved) {
	w := q.w
	given.sure = true
	asked := question{title: w.T("Quit and lose what is not saved?"), accept: w.T("Try again"), other: w.T("Quit anyway")}
	accepted := func() { q.check(given) }
	var facts []string
	if len(left.games) > 0 {
		asked.title, asked.accept = w.T("Quit and lose the unsaved moves?"), w.T("Save elsewhere…")
		accepted = func() { q.rescue(given, left.games) }
		facts = append(facts, w.T("Games and studies that are not saved: {n}.", strconv.Itoa(len(left.games))))
	}
	if left.progress != nil {
		facts = append(facts, w.T("Your progress in puzzles and lessons is not saved."))
	}
	asked.content = paragraph(lines(append(facts, q.cause(left))...))
	q.ask(asked, accepted, q.quit)
}

func (q *quitter) cause(left unsaved) string {
	switch w := q.w; {
	case w.dataDir == nowhere:
		return ""
	case w.trouble.game != nil && len(left.games) > 0:
		return lines(w.FileProblem(w.trouble.game), w.dataDir)
	case left.progress != nil:
		return lines(w.ProgressProblem(left.progress), w.dataDir)
	default:
		return w.T("The disk has not finished writing.")
	}
}

// rescue writes the newest game to the chosen file and the others beside it. It keeps off the disk's queue, which may be stalled.
func (q *quitter) rescue(given answers, games []*game.Record) {
	w := q.w
	slices.Reverse(games)
	w.askWhere(w.suggestPath(games[0], origin{}, replay.Extension), w.T("Save the game"), w.T("Save"), func(path string) {
		w.startJob(w.T("Saving…"), func(context.Context, func(float64)) func() {
			files, err := replay.SaveEach(path, games)
			return func() {
				q.rescued = append(q.rescued, games[:len(files)]...)
				for _, file := range slices.Backward(files) {
					w.remember(file.Path)
				}
				if err != nil {
					w.complain(w.T("Could not save “{name}”", shorten(filepath.Base(path))), w.FileProblem(err))
					return
				}
				q.check(given)
			}
		})
	})
}
