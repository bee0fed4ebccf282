// Package classroom is a teacher's side of the window: the set that is being made, and the pupils' results.
// It touches the disk only once it is asked for something. All of it belongs to the UI thread.
package classroom

import (
	"context"
	"path/filepath"
	"slices"

	"gomoku/core"
	"gomoku/gui/internal/app"
	"gomoku/gui/internal/task"
	"gomoku/replay/puzzle"
	"gomoku/replay/teaching"
)

// Desk holds the set that is being made, and has each of its positions checked.
type Desk struct {
	// Set and Status, which tells of the last thing done, are for reading.
	Set    teaching.Set
	Status string

	app      *app.App
	loaded   bool
	earlier  []teaching.Set // for Undo, the newest last
	findings map[core.Position]Finding
	watcher  func() // or nil
	checker  *task.Slot
	checking core.Position
	failing  bool // the last write did
}

// Finding is what a check has made of a position: a puzzle, or else the reason why it is none.
type Finding struct {
	Puzzle  puzzle.Puzzle
	Refusal error
}

// NewDesk reads nothing.
func NewDesk(a *app.App) *Desk {
	return &Desk{app: a, findings: map[core.Position]Finding{}, checker: a.Tasks.Slot()}
}

func (d *Desk) draft() teaching.Draft { return teaching.Draft{DataDir: d.app.DataDir} }

// Load calls then once the set of the last launch is there. If that cannot be read it says so instead, and the file stays.
func (d *Desk) Load(then func()) {
	if d.loaded {
		then()
		return
	}
	a, say, draft := d.app, d.app.Words, d.draft()
	a.Disk.Run(func(context.Context) func() {
		set, setAside, err := draft.Load()
		return func() {
			if err != nil {
				a.Complain(say.T("Could not open “{name}”", say.T("Problem set")), say.TeachingProblem(err))
				return
			}
			if !d.loaded {
				d.Set, d.loaded = set, true
			}
			if setAside == "" {
				then()
			} else {
				a.Complain(say.T("Your earlier set cannot be used"), say.T("It is damaged or from a newer version, and is kept as “{name}”.", filepath.Base(setAside)))
			}
		}
	})
}

// Watch has changed called after each change and each check. The checks run only until it is given nil.
func (d *Desk) Watch(changed func()) {
	d.watcher = changed
	d.tell("")
}

func (d *Desk) tell(status string) {
	d.Status = status
	if d.checkNext(); d.watcher != nil {
		d.watcher()
	}
}

// Change puts another version of the set in its place, which Undo takes back.
func (d *Desk) Change(set teaching.Set, status string) {
	const mostUndone = 100
	d.earlier = append(d.earlier[max(0, len(d.earlier)-mostUndone+1):], d.Set)
	d.store(set)
	d.tell(status)
}

// SetTitle is a change that Undo passes over, since it comes letter by letter.
func (d *Desk) SetTitle(title string) {
	if title = teaching.Tidy(title); title != d.Set.Title {
		for i := len(d.earlier) - 1; i >= 0 && d.earlier[i].Title == d.Set.Title; i-- {
			d.earlier[i].Title = title
		}
		d.store(teaching.Set{Title: title, Problems: d.Set.Problems})
	}
}

// CanUndo reports whether the set has been changed since the launch.
func (d *Desk) CanUndo() bool { return len(d.earlier) > 0 }

// Undo takes the last change back, if there is one.
func (d *Desk) Undo() {
	if last := len(d.earlier) - 1; last >= 0 {
		d.store(d.earlier[last])
		d.earlier = d.earlier[:last]
		d.tell("")
	}
}

// store writes the whole set, so each change makes good an earlier failure.
func (d *Desk) store(set teaching.Set) {
	a, draft := d.app, d.draft()
	d.Set = set
	a.Disk.Run(func(context.Context) func() {
		err := draft.Save(set)
		return func() {
			if err != nil && !d.failing {
				a.Complain(a.Words.T("The set is not being saved automatically"), a.Words.FileProblem(err))
			}
			d.failing = err != nil
		}
	})
}

// Finding returns that of a problem, once it has been checked.
func (d *Desk) Finding(p teaching.Problem) (finding Finding, checked bool) {
	finding, checked = d.findings[p.Position]
	return finding, checked
}

func (d *Desk) unchecked(p teaching.Problem) bool {
	_, checked := d.Finding(p)
	return !checked
}

// Sound returns the set without the positions that are no problem, or are not checked yet, and counts the latter.
func (d *Desk) Sound() (sound teaching.Set, unchecked int) {
	sound = d.Set.Keep(func(p teaching.Problem) bool {
		finding, checked := d.Finding(p)
		if !checked {
			unchecked++
		}
		return checked && finding.Refusal == nil
	})
	return sound, unchecked
}

func (d *Desk) checkNext() {
	next := slices.IndexFunc(d.Set.Problems, d.unchecked)
	if next < 0 || d.watcher == nil {
		d.checker.Stop()
		return
	}
	pos := d.Set.Problems[next].Position
	if d.checker.Running() && d.checking == pos {
		return
	}
	d.checking = pos
	d.checker.Start(func(ctx context.Context) func() {
		found, err := puzzle.Examine(ctx, pos)
		return func() {
			d.findings[pos] = Finding{found, err}
			d.tell(d.Status)
		}
	})
}
