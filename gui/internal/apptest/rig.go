// Package apptest runs the app for a test, with a stand-in for its window. The test's goroutine is the UI thread.
package apptest

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
	"gomoku/gui/internal/app"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/sound"
	"gomoku/gui/internal/timeline"
)

// Rig is the app, with folders of its own.
type Rig struct {
	*Window
	App    *app.App
	T      testing.TB
	Sounds []sound.Effect
	// Adapt, unless it is nil, changes the configuration of each launch.
	Adapt func(*app.Config)
	// ExtraModes go on top of the registered ones, in each launch.
	ExtraModes []document.Opener

	dir     string
	queue   chan func()
	stopped bool
}

// patience is for one search under the race detector, on a busy machine.
const patience = 2 * time.Minute

// Endless is the level at which the rig's computer thinks until it is stopped.
const Endless = ai.MaxLevel

type endlessThinker struct{}

func (endlessThinker) Act(ctx context.Context, _ session.Turn) (core.Action, error) {
	<-ctx.Done()
	return core.PlaceAt(core.Point{}), nil
}

// TwoPlayers is an edit for New.
func TwoPlayers(s *settings.Settings) { s.Game.TwoPlayers = true }

// Coached is an edit for New.
func Coached(s *settings.Settings) { s.Coach = true }

// Under returns an edit for New that chooses the rules.
func Under(variant core.Variant, rule opening.Rule) func(*settings.Settings) {
	return func(s *settings.Settings) { s.Game.SetRules(core.Rules{Size: 15, Line: 5, Variant: variant}, rule) }
}

// New launches the app in English, with edits to the default settings.
func New(t testing.TB, edits ...func(*settings.Settings)) *Rig {
	t.Helper()
	r := &Rig{T: t, dir: t.TempDir()}
	chosen := settings.Default()
	chosen.Language, chosen.Pause, chosen.Invited = "en", 0, true
	chosen.Game.Level = ai.DefaultLevel // which repeats its games, unlike the adapting opponent
	for _, edit := range edits {
		edit(&chosen)
	}
	if err := chosen.Save(r.Path("settings.json"), settings.Default()); err != nil {
		t.Fatal(err)
	}
	r.Launch("")
	t.Cleanup(r.Stop)
	return r
}

// Path names a file in the rig's folder, which holds "settings.json" and the folder "data".
func (r *Rig) Path(name string) string { return filepath.Join(r.dir, name) }

// File writes a file in the rig's folder, and returns its path.
func (r *Rig) File(name, content string) string {
	r.T.Helper()
	if err := os.WriteFile(r.Path(name), []byte(content), 0o600); err != nil {
		r.T.Fatal(err)
	}
	return r.Path(name)
}

// Launch returns when the tabs are back and the file, unless that is empty, is open.
func (r *Rig) Launch(file string) {
	r.T.Helper()
	r.LaunchAtOnce(file)
	r.Await("the tabs", func() bool { return r.App.Tabs.Restored() && !r.App.Jobs.Running() && !r.App.People.CountingOldGames() })
	r.App.Disk.Wait()
}

// LaunchAtOnce returns before the app has a game.
func (r *Rig) LaunchAtOnce(file string) {
	queue := make(chan func(), 1000)
	config := app.Config{
		Do:   func(f func()) { queue <- f },
		Play: func(effect sound.Effect) { r.Sounds = append(r.Sounds, effect) },
		Computer: func(level ai.Level, _ func() int) session.Player {
			if level == Endless {
				return endlessThinker{}
			}
			return ai.NewPlayer(level, 1)
		},
		SettingsPath: r.Path("settings.json"), DataDir: r.Path("data"),
	}
	if r.Adapt != nil {
		r.Adapt(&config)
	}
	r.queue, r.stopped, r.App = queue, false, app.New(config)
	r.App.Modes = append(r.App.Modes, r.ExtraModes...)
	r.Window = &Window{app: r.App}
	r.App.Start(r.Window, file)
}

// Stop ends the launch as a logout does, and returns when everything is on the disk.
func (r *Rig) Stop() {
	if !r.stopped {
		r.stopped = true
		r.App.Close()
	}
}

// Relaunch is Stop and then Launch.
func (r *Rig) Relaunch(file string) {
	r.T.Helper()
	r.Stop()
	r.Launch(file)
}

// Doc returns the document in front.
func (r *Rig) Doc() *document.Document { return r.App.Front() }

// Timeline is that of the document in front.
func (r *Rig) Timeline() *timeline.Timeline { return r.Doc().Timeline }

// Await runs the UI thread until done.
func (r *Rig) Await(what string, done func() bool) {
	r.T.Helper()
	for !done() {
		select {
		case f := <-r.queue:
			f()
		case <-time.After(patience):
			r.T.Fatalf("gave up waiting for %s; the banner says %+v", what, r.Banner())
		}
	}
}

// Sync returns when the session in front has carried out all that it was asked, and the app has heard of it.
func (r *Rig) Sync() {
	r.T.Helper()
	heard := false
	r.Doc().Session.Flush(func([]*game.Record) {}).Then(func(error) { r.App.Tasks.Post(func() { heard = true }) })
	r.Await("the session", func() bool { return heard })
}

// Changes runs act, and waits for the game to change or for another to come to the front.
func (r *Rig) Changes(act func()) {
	r.T.Helper()
	front, revision := r.Doc(), r.Timeline().Snapshot.Revision
	act()
	r.App.Dispatch(func() {})
	r.Await("a change", func() bool { return r.Doc() != front || r.Timeline().Snapshot.Revision > revision })
}

// AwaitMoves waits for the game to have n moves.
func (r *Rig) AwaitMoves(n int) {
	r.T.Helper()
	r.Await("the moves", func() bool { return r.Timeline().Snapshot.State.Moves == n })
}
