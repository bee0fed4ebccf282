package gui

import (
	"context"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/app"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/sound"
	"gomoku/gui/internal/timeline"
	"gomoku/gui/internal/view"
)

// rig is a window under Fyne's test driver. The test's goroutine is its UI thread.
type rig struct {
	*window
	t       testing.TB
	dir     string
	queue   chan func()
	sounds  []sound.Effect
	closed  bool // by the app
	stopped bool
	// adapt, unless it is nil, changes the configuration of each launch.
	adapt func(*app.Config)
}

// endless is the level at which the rig's computer thinks until it is stopped.
const endless = ai.MaxLevel

type endlessThinker struct{}

func (endlessThinker) Act(ctx context.Context, _ session.Turn) (core.Action, error) {
	<-ctx.Done()
	return core.PlaceAt(core.Point{}), nil
}

func twoPlayers(s *settings.Settings) { s.Game.TwoPlayers = true }

func newRig(t testing.TB, edits ...func(*settings.Settings)) *rig {
	t.Helper()
	r := &rig{t: t, dir: t.TempDir()}
	chosen := settings.Default()
	chosen.Language, chosen.Pause, chosen.Invited = "en", 0, true
	chosen.Game.Level = ai.DefaultLevel // which repeats its games, unlike the adapting opponent
	for _, edit := range edits {
		edit(&chosen)
	}
	if err := chosen.Save(r.path("settings.json"), settings.Default()); err != nil {
		t.Fatal(err)
	}
	r.launch("")
	t.Cleanup(func() { r.stop() })
	return r
}

func (r *rig) path(name string) string { return filepath.Join(r.dir, name) }

func (r *rig) launch(file string) {
	r.launchAtOnce(file)
	r.await("the tabs", func() bool { return r.app.Tabs.Restored() && !r.app.Jobs.Running() && !r.app.People.CountingOldGames() })
	r.app.Disk.Wait()
}

// launchAtOnce returns before the window has a game.
func (r *rig) launchAtOnce(file string) {
	queue := make(chan func(), 1000)
	r.queue, r.closed, r.stopped = queue, false, false
	config := app.Config{
		Do:   func(f func()) { queue <- f },
		Play: func(effect sound.Effect) { r.sounds = append(r.sounds, effect) },
		Computer: func(level ai.Level, _ func() int) session.Player {
			if level == endless {
				return endlessThinker{}
			}
			return ai.NewPlayer(level, 1)
		},
		SettingsPath: r.path("settings.json"), DataDir: r.path("data"),
	}
	if r.adapt != nil {
		r.adapt(&config)
	}
	r.window = openWindow(test.NewApp(), config, file)
	r.frame.SetOnClosed(func() { r.closed = true })
}

// stop ends the launch as a logout does, and returns when everything is on the disk.
func (r *rig) stop() {
	if !r.stopped {
		r.stopped = true
		r.finish()
	}
}

func (r *rig) doc() *document.Document      { return r.app.Front() }
func (r *rig) timeline() *timeline.Timeline { return r.doc().Timeline }

// banner reads the widget.
func (r *rig) banner() view.Message {
	if r.shown.Lesson != nil {
		return r.screen.Lesson.Feedback.Message()
	}
	return r.screen.Record.Banner.Message()
}

func (r *rig) relaunch(file string) {
	r.stop()
	r.launch(file)
}

// await runs the UI thread until done.
func (r *rig) await(what string, done func() bool) {
	r.t.Helper()
	for !done() {
		select {
		case f := <-r.queue:
			f()
		case <-time.After(30 * time.Second):
			r.t.Fatalf("gave up waiting for %s; the banner says %+v", what, r.banner())
		}
	}
}

// changes runs act and waits for the game to change, or for another to come to the front.
func (r *rig) changes(act func()) {
	r.t.Helper()
	front, revision := r.doc(), r.timeline().Snapshot.Revision
	act()
	r.await("a change", func() bool { return r.doc() != front || r.timeline().Snapshot.Revision > revision })
}

func (r *rig) awaitBanner(title string) {
	r.t.Helper()
	r.await("the banner "+title, func() bool { return r.banner().Title == title })
}

func (r *rig) awaitMoves(n int) {
	r.t.Helper()
	r.await("the moves", func() bool { return r.timeline().Snapshot.State.Moves == n })
}

func (r *rig) point(name string) core.Point {
	r.t.Helper()
	p, err := core.ParsePoint(name)
	if err != nil {
		r.t.Fatal(err)
	}
	return p
}

func (r *rig) tap(name string) { r.screen.Board.OnTapped(r.point(name)) }

// playOut clicks points, each of which must be accepted.
func (r *rig) playOut(names string) {
	r.t.Helper()
	for name := range strings.FieldsSeq(names) {
		r.changes(func() { r.tap(name) })
	}
}

func (r *rig) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		r.frame.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: key})
	}
}

// menu chooses the item with that label.
func (r *rig) menu(label string) {
	r.t.Helper()
	for _, c := range r.shown.Commands {
		if c.Label == label && c.Place != command.NoMenu {
			r.menus.Item(c.ID).Action()
			return
		}
	}
	r.t.Fatalf("no menu item %q", label)
}

// inDialog lists the topmost dialog's widgets of one type.
func inDialog[T fyne.CanvasObject](r *rig) []T {
	var found []T
	if top := r.frame.Canvas().Overlays().Top(); top != nil {
		for _, object := range test.LaidOutObjects(top) {
			if typed, ok := object.(T); ok && object.Visible() {
				found = append(found, typed)
			}
		}
	}
	return found
}

func (r *rig) dialogText() string {
	var texts []string
	for _, label := range inDialog[*widget.Label](r) {
		texts = append(texts, label.Text)
	}
	return strings.Join(texts, "\n")
}

func (r *rig) awaitDialog(part string) {
	r.t.Helper()
	r.await("a dialog with "+part, func() bool { return strings.Contains(r.dialogText(), part) })
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}
