package app

import (
	"context"
	"errors"
	"io/fs"
	"slices"

	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/remote"
	"gomoku/gui/internal/view"
)

// resume reads the last launch's links, off the UI thread and before the tabs.
func (f *Friends) resume(context.Context) func() {
	var failures []error
	f.resumed, failures = f.store.Resume()
	return func() {
		for _, err := range failures {
			f.app.Complain(f.app.Words.T("A game with a friend could not be rejoined"), f.resumeProblem(err))
		}
	}
}

func (f *Friends) resumeProblem(err error) string {
	say := f.app.Words
	if damaged, is := errors.AsType[*remote.DamagedError](err); is {
		return view.Lines(say.T("The file is damaged. It is kept here:"), damaged.KeptAs)
	}
	if _, is := errors.AsType[*fs.PathError](err); is {
		return view.Lines(say.FileProblem(err), f.store.Dir)
	}
	if errors.Is(err, remote.ErrNewer) {
		return say.T("A newer version of Gomoku began it.")
	}
	return view.Lines(f.listenProblem(err), say.T("The next launch tries again."))
}

// rejoin gives a restored tab its link, if it has one.
func (f *Friends) rejoin(start document.Start, stored *game.Record) document.Start {
	i := slices.IndexFunc(f.resumed, func(g *remote.Game) bool { return g.Continues(stored) })
	if i < 0 {
		return start
	}
	g := f.resumed[i]
	f.resumed = slices.Delete(f.resumed, i, i+1)
	return linked(start, g, stored)
}

// rejoinRest opens a tab for each link that has none, since its game has no move yet.
func (f *Friends) rejoinRest() {
	tabs := f.app.Tabs
	for _, g := range f.resumed {
		if d := tabs.insert(len(tabs.open), linked(document.Start{}, g, nil)); d == nil {
			f.app.Tasks.Go(g.Close)
		} else if tabs.isCurrents(d) {
			tabs.Show(d)
		}
	}
	if f.resumed = nil; f.afterRestoring != nil {
		f.afterRestoring()
	}
}

// closeRest is for a program that ends before its tabs are back.
func (f *Friends) closeRest() {
	for _, g := range f.resumed {
		g.Close()
	}
	f.resumed = nil
}

// hangUp is a document's part in quitting. A link outlasts that only while there is something to go on with.
func hangUp(d *document.Document) {
	s := d.Timeline.Snapshot
	if d.Remote == nil {
		return
	}
	if s.Linked() && (isUnusedInvitation(d) || s.Remote.Role == session.Watcher || s.State.Result.Over() && s.Remote.Status == session.Connected) {
		d.Remote.Leave()
	}
	d.Remote.Close()
}

func isUnusedInvitation(d *document.Document) bool {
	r := d.Timeline.Snapshot.Remote
	return r != nil && r.Role == session.Host && r.Status == session.Waiting
}

// costOfQuitting says what a person should know before quitting, or returns "".
func (f *Friends) costOfQuitting() string {
	say, open := f.app.Words, f.app.Tabs.everyones()
	switch {
	case slices.ContainsFunc(open, func(d *document.Document) bool {
		return d.Timeline.Snapshot.Linked() && d.Timeline.Snapshot.InPlay && d.Timeline.HasClock()
	}):
		return say.T("Your game with a friend goes on when you come back. If it is your move, your clock runs meanwhile.")
	case slices.ContainsFunc(open, isUnusedInvitation):
		return say.T("Nobody has joined yet. Quitting withdraws the invitation.")
	default:
		return ""
	}
}
