// Package learn is the courses and the puzzles. They take the window over from the game, which waits meanwhile.
package learn

import (
	"context"
	"time"

	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/sound"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
	"gomoku/replay/puzzle"
)

// activity is the lessons, or one way of setting puzzles: what the screen shows, and what its commands do.
type activity interface {
	// resume readies it for the screen, with the progress freshly read.
	resume()
	board() *exercise
	page() (lesson view.Lesson, feedback view.Message)
	// commands adds its own, and actions picks the few that suit the moment. Enter presses the primary one.
	commands(*command.List)
	actions() view.Buttons
	// check says why a point is no answer at all.
	check(core.Point) error
	// judge returns work for another goroutine, whose result runs on the UI thread.
	judge(move core.Point) judgement
	// pick takes a row of the page's list.
	pick(row int)
}

type judgement func(context.Context) (result func(), err error)

// mode is one for all of a profile's documents, so that each activity keeps its place.
type mode struct {
	doc    *document.Document // that it was last entered on
	open   activity
	answer *task.Slot // judges a move, and holds each next stone back so that the moves are seen one by one
	now    func() time.Time

	course   *course
	practice *practice
	daily    *daily
	rush     *rush
	homework *homework // nil until a teacher's set is opened
}

func newMode() *mode {
	m := &mode{now: time.Now}
	m.course, m.practice, m.daily, m.rush = &course{m: m}, newPractice(m), newDaily(m), newRush(m)
	return m
}

// enter reads the progress first, which another running copy may have changed. It calls then, unless that is nil, once the activity is open.
func (m *mode) enter(d *document.Document, to activity, then func()) {
	if !d.Prefs.Invited {
		d.Prefs.Change(func(s *settings.Settings) { s.Invited = true })
	}
	progress := d.Progress
	progress.Load(func() {
		if !d.InFront() || d.Progress != progress || d.Top() == m && m.open == to && m.rush.running() {
			return
		}
		if m.doc != nil && m.doc != d {
			m.doc.Leave(m)
		}
		if d.Top() == m {
			m.stop()
			d.ClearNotice()
		} else {
			d.Enter(m)
		}
		m.doc, m.answer, d.Entry = d, d.Tasks.Slot(), document.Entry{}
		if m.show(to); then != nil {
			then()
		}
	})
}

func (m *mode) show(a activity) {
	m.open = a
	a.resume()
}

func (m *mode) inCourse() bool  { return m.open == m.course }
func (m *mode) HidesGame() bool { return true }

func (m *mode) Follow(s, previous *session.Snapshot) {
	if s.Game != previous.Game {
		m.doc.Leave(m)
	}
}

func (m *mode) Settle() {
	if !m.doc.InFront() {
		m.doc.Leave(m)
	}
}

func (m *mode) Close() {
	m.stop()
	m.doc.Entry = document.Entry{}
	m.doc.ClearNotice()
	m.doc.Progress.ForgetSetAside()
}

// stop ends all that is under way.
func (m *mode) stop() {
	m.stopJudging()
	m.rush.end()
	m.homework.stopExamining()
}

// stopJudging takes back a move whose verdict is not in yet, and ends the unfolding of a line.
func (m *mode) stopJudging() {
	if e := m.open.board(); e.stage == stageJudging {
		e.takeBack()
	} else if m.answer.Running() {
		e.at = e.end()
	}
	m.answer.Stop()
}

// doing returns the Run of one of the open activity's commands.
func (m *mode) doing(do func()) func() {
	return func() {
		m.stopJudging()
		m.doc.ClearNotice()
		m.doc.Entry = document.Entry{}
		do()
	}
}

func (m *mode) Handle(event view.Event) bool {
	e := m.open.board()
	switch event := event.(type) {
	case view.Chose:
		if event.Named && e.stage == stageMissed {
			e.takeBack()
		}
		if e.over() && event.Sure && !event.Named {
			m.doc.Host.Perform(m.open.actions().Primary) // Enter goes on, wherever the cursor is
		} else if e.stage != stageAsking || m.open.check(event.Point) != nil || m.doc.Confirmed(event) {
			m.answerWith(event.Point)
		}
	case view.Entered:
		if event.Text == "" {
			m.doc.Host.Perform(m.open.actions().Primary)
		} else {
			m.doc.RefuseTyped(event.Text)
		}
	case view.Stepped:
		if e.canStep() {
			m.answer.Stop()
			e.at = max(0, min(e.at+event.By, e.end()))
		}
	case view.Picked:
		if !m.rush.running() {
			m.doing(func() { m.open.pick(event.Row) })()
		}
	case view.Dismissed:
		m.doc.Leave(m)
	}
	return true
}

// answerWith takes a point as the player's move. After a mistake it first takes that back, and stops
// there if the board showed more than that one stone.
func (m *mode) answerWith(p core.Point) {
	e := m.open.board()
	m.doc.ClearNotice()
	if e.stage == stageMissed {
		onlyBack := len(e.line) > 1 || p == e.move
		m.answer.Stop()
		if e.takeBack(); onlyBack {
			return
		}
	}
	if e.stage != stageAsking || e.question == puzzle.AskColor {
		return
	}
	if err := m.open.check(p); err != nil {
		m.doc.RefuseFor(err)
		return
	}
	e.move = p
	e.show(stageJudging, p)
	m.doc.Sound(sound.Stone)
	m.await(m.open.judge(p))
}

func (m *mode) await(judge judgement) {
	due := time.Now().Add(m.pause())
	m.answer.Start(func(ctx context.Context) func() {
		result, err := judge(ctx)
		return func() { m.answer.After(time.Until(due), func() { m.hearVerdict(result, err) }) }
	})
}

// pause follows the computer's pause in a game, as far as a puzzle can bear it.
func (m *mode) pause() time.Duration {
	if m.rush.running() {
		return min(m.doc.Prefs.Pause.Duration(), 150*time.Millisecond)
	}
	return min(m.doc.Prefs.Pause.Duration(), 400*time.Millisecond)
}

// unfold shows the first stones of an exercise's line, and then the others one by one.
func (m *mode) unfold(e *exercise, first int) {
	if e.at = min(first, len(e.line)); m.pause() == 0 {
		e.at = len(e.line)
	}
	if e.at < len(e.line) {
		m.answer.After(2*m.pause(), func() { m.unfold(e, e.at+1) })
	}
}

func (m *mode) hearVerdict(result func(), err error) {
	e := m.open.board()
	if err != nil {
		e.takeBack()
		m.doc.RefuseFor(err)
		return
	}
	result()
	switch {
	case e.stage == stageSolved:
		m.doc.Sound(sound.Win)
	case e.verdict.Ruling == puzzle.Right:
		m.doc.Sound(sound.Stone)
	default:
		m.doc.Sound(sound.Refused)
	}
}
