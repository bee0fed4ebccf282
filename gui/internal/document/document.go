// Package document is one open game or study: its session, its automatic saving, its cursor, where it
// came from, and the stack of modes that turn events into a view. All of it belongs to the UI thread.
package document

import (
	"errors"

	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/narrator"
	"gomoku/gui/internal/remote"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/timeline"
	"gomoku/gui/internal/view"
	"gomoku/replay"
)

// Document is one tab.
type Document struct {
	*Services
	Session  *session.Session
	Autosave *replay.Autosave
	Timeline *timeline.Timeline
	Say      *narrator.Narrator
	Tasks    *task.Runner

	Origin Origin
	// Remote is the link of a game with a friend elsewhere, even once that has ended. It is nil for any other.
	Remote *remote.Game
	// Parent is the open game that a study was made from, or nil.
	Parent *Document
	// StoreErr is why the record is not being saved automatically, or nil.
	StoreErr error
	Page     view.Page
	// Workbench says whose the side panel's fourth page is, if there is one.
	Workbench view.WorkbenchID
	Entry     Entry
	// HideFuture keeps the moves to come, and all that tells of them, from a class.
	HideFuture bool
	// AwaitsAnswer says that the computer stands until the player has answered the coach.
	AwaitsAnswer bool

	modes       []Mode
	top         Mode
	notice      notice
	noticeTimer *task.Slot

	front, covered bool
	holds          session.HoldReason
	pace           session.Pace
	analysedIn     [2]int // by seat, the last game in which analysis was counted as its hint
}

// Start is how a document begins.
type Start struct {
	// Load gives the new session its record.
	Load     func(*session.Session) *session.Answer
	Autosave *replay.Autosave
	Origin   Origin
	Parent   *Document
	Remote   *remote.Game
}

// New returns a document that is out of sight, or the session's refusal. It stops with tasks.
func New(services *Services, tasks *task.Runner, start Start) (*Document, error) {
	d := &Document{
		Services: services, Autosave: start.Autosave, Origin: start.Origin, Remote: start.Remote, Parent: start.Parent,
		Timeline: &timeline.Timeline{}, Tasks: tasks.Child(), HideFuture: start.Parent != nil && start.Parent.HideFuture,
	}
	d.Say, d.noticeTimer = narrator.New(&d.Prefs.Words, &d.Prefs.Settings, d.Timeline), d.Tasks.Slot()
	var first *session.Snapshot
	d.Session = session.Start(session.Config{Computer: d.Engines.ForSeat, Store: d.Autosave, Publish: func(s *session.Snapshot) {
		if first == nil {
			first = s
		} else {
			tasks.Post(func() { d.receive(s) }) // a closed document still hears of its last writes
		}
	}})
	d.Hold(session.Hidden, true)
	// A new session has no write or search to wait for, so the document can be whole from its first moment.
	if err := start.Load(d.Session).Wait(); err != nil {
		d.Session.Close()
		return nil, err
	}
	d.Timeline.Follow(first)
	for _, open := range d.Modes {
		if mode := open(d); mode != nil {
			d.modes = append(d.modes, mode)
		}
	}
	return d, nil
}

// receive is where the session's snapshots arrive.
func (d *Document) receive(s *session.Snapshot) {
	previous := d.Timeline.Snapshot
	if s.Cause == session.StoreFailed || s.Cause == session.StoreRecovered {
		d.StoreErr = s.Err
		d.Host.StoreChanged(d)
		return
	}
	if s.Cause.IsQuiet() {
		same := *s
		same.Cause, same.Err = previous.Cause, previous.Err
		d.Timeline.Snapshot = &same
		return
	}
	d.Timeline.Follow(s)
	if d.Entry.pending = nil; s.Game != previous.Game { // typing ahead survives the computer's move
		d.Entry, d.Origin = Entry{}, Origin{}
	}
	if s.Cause != session.Held {
		d.ClearNotice()
	}
	for _, mode := range d.followers(s, previous) {
		mode.Follow(s, previous)
	}
}

// Await calls done, unless it is nil, if the session carries a command out. Otherwise it tells the player why not.
func (d *Document) Await(answer *session.Answer, done func()) {
	d.hear(answer, func(err error) {
		if err != nil {
			d.RefuseFor(err)
		} else if done != nil {
			done()
		}
	})
}

// Always is Await, but calls done after a refusal too.
func (d *Document) Always(answer *session.Answer, done func()) {
	d.Await(answer, nil)
	d.hear(answer, func(error) { done() })
}

func (d *Document) hear(answer *session.Answer, hear func(error)) {
	answer.Then(func(err error) { d.Tasks.Post(func() { hear(err) }) })
}

// Hold sets or lifts a reason, and troubles the session only with a change.
func (d *Document) Hold(reason session.HoldReason, held bool) {
	if held != (d.holds&reason != 0) {
		d.holds ^= reason
		d.Session.Hold(reason, held)
	}
}

// Settle follows every event. It is told whether the document is in front, and whether a dialog lies over it.
func (d *Document) Settle(front, covered bool) {
	d.front, d.covered = front, covered
	if pace := (session.Pace{Pause: d.Prefs.Pause.Duration(), Think: d.Prefs.Think.Duration()}); pace != d.pace {
		d.pace = pace
		d.Session.SetPace(pace)
	}
	if d.top != nil {
		d.top.Settle() // first, since the others go by whether it stays
	}
	for _, mode := range d.modes {
		mode.Settle()
	}
	d.Hold(session.Covered, covered)
	d.Hold(session.Hidden, d.GameHidden())
}

// InFront reports whether the document is the one in the window.
func (d *Document) InFront() bool { return d.front }

// Covered reports whether a dialog lies over the document.
func (d *Document) Covered() bool { return d.covered }

// Opened reports whether the record came from a file or the clipboard.
func (d *Document) Opened() bool { return d.Origin.Format != 0 }

// View has no effects.
func (d *Document) View() view.Screen {
	var s view.Screen
	for _, mode := range d.awake() {
		mode.Show(&s)
	}
	if s.Record.Page == view.WorkbenchPage && s.Record.Workbench.Title == "" { // its mode rests during a match
		s.Record.Page = view.MovesPage
	}
	d.showEntry(&s)
	d.notice.show(&s)
	return s
}

// Seek shows another moment of the line on screen.
func (d *Document) Seek(at int) {
	d.Timeline.Seek(at)
	d.Entry.pending = nil
	d.ClearNotice()
}

// Visit shows any node of the record.
func (d *Document) Visit(node game.NodeID) { d.Seek(d.Timeline.TurnTo(node)) }

// Study returns d if it is a study, and otherwise opens one of it at the position on screen.
func (d *Document) Study() *Document {
	if d.Timeline.Studying() {
		return d
	}
	return d.Host.OpenStudy(d)
}

// Edit changes a study at the node on screen. Done, unless it is nil, is called when that has worked.
func (d *Document) Edit(edit session.Edit, done func()) {
	d.Await(d.Session.Edit(d.Timeline.Snapshot, d.Timeline.Node(), edit), done)
}

// UnsavedLine is the banner's reminder, for as long as automatic saving fails.
func (d *Document) UnsavedLine() string {
	switch {
	case d.StoreErr == nil:
		return ""
	case errors.Is(d.StoreErr, session.ErrEarlierGame):
		return d.Say.T("An earlier game is not saved yet.")
	default:
		return d.Say.T("{sentence}.", d.Say.T("This game is not being saved automatically"))
	}
}

// Retire ends the modes and their work. The session goes on storing until it is closed.
func (d *Document) Retire() {
	d.Leave(d.top)
	for _, mode := range d.modes {
		mode.Close()
	}
	d.modes = nil
	d.Hold(session.Hidden, true)
	d.Tasks.Stop()
}
