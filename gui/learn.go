package gui

import (
	"context"
	"time"

	"gomoku/core"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/sound"
	"gomoku/replay/puzzle"
)

// activity is the puzzles or the course: what the learning screen shows, and what its commands do.
type activity interface {
	board() *exercise
	page() learnPage
	// judge returns work for another goroutine, whose result runs on the UI thread.
	judge(move core.Point) func(context.Context) (result func(), err error)
	hint()
	restart()
	canRestart() bool
	next()
	canGoOn() bool
	// pick takes a row of the page's list.
	pick(row int)
}

// learnPage is what an activity says beside the board.
type learnPage struct {
	card           panel.Player
	task, feedback panel.Message
	subject        string // above the task
	heading, tally string // above the list
	rows           []panel.Task
}

// learning takes the window over from the game, which waits meanwhile. Each activity keeps its place.
type learning struct {
	open    activity // nil while the game is on screen
	puzzles *puzzles
	course  *course

	answer   timer // holds each next stone back, so that the moves are seen one by one
	commands learnCommands
	screen   learnScreen
}

func (w *window) isLearning() bool { return w.learn.open != nil }

func (w *window) showPuzzles() {
	w.startLearning(func() activity {
		if l := &w.learn; l.puzzles == nil {
			l.puzzles = &puzzles{w: w}
		}
		if p := w.learn.puzzles; p.empty() {
			p.next()
		}
		return w.learn.puzzles
	})
}

func (w *window) showCourse() {
	w.startLearning(func() activity {
		if w.learn.course == nil {
			w.learn.course = newCourse(w)
		}
		return w.learn.course
	})
}

// startLearning reads the progress first, which another running copy may have changed.
func (w *window) startLearning(chosen func() activity) {
	w.loadProgress(func() {
		w.session.Suspend(true)
		w.switchTo(chosen())
	})
}

func (w *window) backToGame() {
	if w.isLearning() {
		w.progress.setAside = ""
		w.switchTo(nil)
		w.session.Suspend(false)
	}
}

func (w *window) switchTo(next activity) {
	w.stopJudging()
	w.autoplay.stop()
	w.clearNotice()
	w.entry, w.learn.open = moveEntry{}, next
	w.build()
}

// stopJudging takes back a move whose verdict is not in yet, and ends the unfolding of a line.
func (w *window) stopJudging() {
	if !w.isLearning() {
		return
	}
	w.learn.answer.stop()
	if e := w.learn.open.board(); e.stage == stageJudging {
		e.takeBack()
	} else {
		e.at = len(e.line)
	}
}

// inActivity runs one of the open activity's commands.
func (w *window) inActivity(do func(activity)) {
	w.stopJudging()
	w.clearNotice()
	w.entry = moveEntry{}
	do(w.learn.open)
	w.draw()
}

// answerWith takes a point as the player's move. After a mistake it first takes that back, and stops
// there if the board showed more than that one stone.
func (w *window) answerWith(p core.Point) {
	e := w.learn.open.board()
	w.clearNotice()
	if e.stage == stageMissed {
		onlyBack := e.canStep() || p == e.move
		if e.takeBack(); onlyBack {
			w.draw()
			return
		}
	}
	if e.stage != stageAsking {
		w.draw()
		return
	}
	if err := e.position.Check(p); err != nil {
		w.refuseAction(err)
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	e.move, e.stopJudge = p, cancel
	e.show(stageJudging, p)
	w.sound(sound.Stone)
	w.draw()

	due := time.Now().Add(w.answerPause())
	judge := w.learn.open.judge(p)
	go func() {
		result, err := judge(ctx)
		w.do(func() {
			if ctx.Err() == nil {
				w.learn.answer.start(time.Until(due), func() {
					cancel()
					w.hearVerdict(result, err)
				})
			}
		})
	}()
}

// answerPause follows the computer's pause in a game, as far as a puzzle can bear it.
func (w *window) answerPause() time.Duration {
	return min(w.settings.Pause.Duration(), 400*time.Millisecond)
}

// unfold shows the first stones of an exercise's line, and then the others one by one.
func (w *window) unfold(e *exercise, first int) {
	pause := 2 * w.answerPause()
	if pause == 0 || first >= len(e.line) {
		e.at = len(e.line)
		return
	}
	e.at = first
	w.learn.answer.start(pause, func() {
		w.unfold(e, e.at+1)
		w.draw()
	})
}

func (w *window) hearVerdict(result func(), err error) {
	e := w.learn.open.board()
	if err != nil {
		e.takeBack()
		w.refuseAction(err)
		return
	}
	if result(); w.inCourse() || e.stage == stageMissed {
		w.unfold(e, 1)
	}
	switch {
	case e.stage == stageSolved:
		w.sound(sound.Win)
	case e.verdict.Ruling == puzzle.Right:
		w.sound(sound.Stone)
	default:
		w.sound(sound.Refused)
	}
	w.draw()
}

// retry takes a wrong move back, or else starts from the beginning.
func retry(a activity) {
	if e := a.board(); e.stage == stageMissed {
		e.takeBack()
	} else {
		a.restart()
	}
}

func (w *window) stepLine(steps int) {
	if e := w.learn.open.board(); e.canStep() {
		w.learn.answer.stop()
		e.at = max(0, min(e.at+steps, len(e.line)))
		w.draw()
	}
}
