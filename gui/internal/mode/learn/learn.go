// Package learn is the course and the puzzles. They take the window over from the game, which waits meanwhile.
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

// activity is the puzzles or the course: what the screen shows, and what its commands do.
type activity interface {
	board() *exercise
	page() (lesson view.Lesson, feedback view.Message)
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

// mode is one for all documents, so that each activity keeps its place.
type mode struct {
	doc     *document.Document // that it was last entered on
	open    activity
	puzzles *puzzles
	course  *course
	answer  *task.Slot // judges a move, and holds each next stone back so that the moves are seen one by one
}

// door offers the way in, on one document.
type door struct {
	document.Passive
	doc  *document.Document
	mode *mode
}

// Opener returns the maker of the mode that offers the course and the puzzles.
func Opener() document.Opener {
	m := &mode{}
	return func(d *document.Document) document.Mode { return &door{doc: d, mode: m} }
}

func (o *door) Commands(list *command.List) {
	d, m := o.doc, o.mode
	learning := d.Top() == m
	list.Add(command.LearnDoors,
		command.Command{
			ID: command.Course, Label: d.Say.T("First course"), Short: d.Say.T("Learn"), Key: command.ControlShift("U"), Anywhere: true,
			Checked: learning && m.inCourse(), Run: func() { m.enter(d, m.openCourse) },
		},
		command.Command{
			ID: command.Puzzles, Label: d.Say.T("Puzzles"), Key: command.Control("U"), Anywhere: true,
			Checked: learning && !m.inCourse(), Run: func() { m.enter(d, m.openPuzzles) },
		})
	list.Add(command.NoMenu, command.Command{ID: command.Play, Label: d.Say.T("Play"), Anywhere: true, Checked: !learning, Run: func() { d.Leave(m) }})
}

// enter reads the progress first, which another running copy may have changed.
func (m *mode) enter(d *document.Document, open func()) {
	if !d.Prefs.Invited {
		d.Prefs.Change(func(s *settings.Settings) { s.Invited = true })
	}
	d.Progress.Load(func() {
		if !d.InFront() {
			return
		}
		if m.doc != nil && m.doc != d {
			m.doc.Leave(m)
		}
		if d.Top() == m {
			m.stopJudging()
			d.ClearNotice()
		} else {
			d.Enter(m)
		}
		m.doc, m.answer, d.Entry = d, d.Tasks.Slot(), document.Entry{}
		open()
	})
}

func (m *mode) openPuzzles() {
	if m.puzzles == nil {
		m.puzzles = &puzzles{m: m}
	}
	if m.open = m.puzzles; m.puzzles.empty() {
		m.puzzles.next()
	}
}

func (m *mode) openCourse() {
	if m.course == nil {
		m.course = newCourse(m)
	}
	m.open = m.course
}

func (m *mode) inCourse() bool  { _, is := m.open.(*course); return is }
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
	m.stopJudging()
	m.doc.Entry = document.Entry{}
	m.doc.ClearNotice()
	m.doc.Progress.ForgetSetAside()
}

// stopJudging takes back a move whose verdict is not in yet, and ends the unfolding of a line.
func (m *mode) stopJudging() {
	m.answer.Stop()
	if e := m.open.board(); e.stage == stageJudging {
		e.takeBack()
	} else {
		e.at = len(e.line)
	}
}

// doing returns one of the open activity's commands.
func (m *mode) doing(do func(activity)) func() {
	return func() {
		m.stopJudging()
		m.doc.ClearNotice()
		m.doc.Entry = document.Entry{}
		do(m.open)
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
			m.doc.Host.Perform(m.mainCommand()) // Enter goes on, wherever the cursor is
		} else if e.stage != stageAsking || e.position.Check(event.Point) != nil || m.doc.Confirmed(event) {
			m.answerWith(event.Point)
		}
	case view.Entered:
		if event.Text == "" {
			m.doc.Host.Perform(m.mainCommand())
		} else {
			m.doc.RefuseTyped(event.Text)
		}
	case view.Stepped:
		if e.canStep() {
			m.answer.Stop()
			e.at = max(0, min(e.at+event.By, len(e.line)))
		}
	case view.Picked:
		m.doing(func(a activity) { a.pick(event.Row) })()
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
		onlyBack := e.canStep() || p == e.move
		m.answer.Stop()
		if e.takeBack(); onlyBack {
			return
		}
	}
	if e.stage != stageAsking {
		return
	}
	if err := e.position.Check(p); err != nil {
		m.doc.RefuseFor(err)
		return
	}
	e.move = p
	e.show(stageJudging, p)
	m.doc.Sound(sound.Stone)
	due, judge := time.Now().Add(m.pause()), m.open.judge(p)
	m.answer.Start(func(ctx context.Context) func() {
		result, err := judge(ctx)
		return func() { m.answer.After(time.Until(due), func() { m.hearVerdict(result, err) }) }
	})
}

// pause follows the computer's pause in a game, as far as a puzzle can bear it.
func (m *mode) pause() time.Duration { return min(m.doc.Prefs.Pause.Duration(), 400*time.Millisecond) }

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
	if result(); m.inCourse() || e.stage == stageMissed {
		m.unfold(e, 1)
	}
	switch {
	case e.stage == stageSolved:
		m.doc.Sound(sound.Win)
	case e.verdict.Ruling == puzzle.Right:
		m.doc.Sound(sound.Stone)
	default:
		m.doc.Sound(sound.Refused)
	}
}
