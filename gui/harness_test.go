package gui

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/sound"
)

// rig is a window under Fyne's test driver. The test's goroutine is its UI thread.
type rig struct {
	*window
	t      testing.TB
	dir    string
	queue  chan func()
	sounds []sound.Effect
	closed bool
	// adapt, unless it is nil, changes the surroundings of each launch.
	adapt func(*surroundings)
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
	chosen.Language, chosen.Pause = "en", 0
	for _, edit := range edits {
		edit(&chosen)
	}
	if err := chosen.Save(r.path("settings.json"), settings.Default()); err != nil {
		t.Fatal(err)
	}
	r.launch("")
	t.Cleanup(func() { r.close() })
	return r
}

func (r *rig) path(name string) string { return filepath.Join(r.dir, name) }

func (r *rig) launch(file string) {
	r.launchAtOnce(file)
	r.await("the first game", func() bool { return r.timeline.snapshot.Game > 0 })
}

// launchAtOnce returns before the window has a game.
func (r *rig) launchAtOnce(file string) {
	queue := make(chan func(), 1000)
	r.queue, r.closed = queue, false
	around := surroundings{
		do:   func(f func()) { queue <- f },
		play: func(effect sound.Effect) { r.sounds = append(r.sounds, effect) },
		computer: func(level ai.Level, _ func() int) session.Player {
			if level == endless {
				return endlessThinker{}
			}
			return ai.NewPlayer(level, 1)
		},
		settingsPath: r.path("settings.json"), dataDir: r.path("data"),
	}
	if r.adapt != nil {
		r.adapt(&around)
	}
	r.window = openWindow(test.NewApp(), around, file)
	r.frame.SetOnClosed(func() { r.closed = true })
}

func (r *rig) relaunch(file string) {
	r.close()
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
			r.t.Fatalf("gave up waiting for %s; the banner says %+v", what, r.screen.banner.Message())
		}
	}
}

// changes runs act and waits for the game to change.
func (r *rig) changes(act func()) {
	r.t.Helper()
	revision := r.timeline.snapshot.Revision
	act()
	r.await("a change", func() bool { return r.timeline.snapshot.Revision > revision })
}

func (r *rig) awaitBanner(title string) {
	r.t.Helper()
	r.await("the banner "+title, func() bool { return r.screen.banner.Message().Title == title })
}

func (r *rig) awaitMoves(n int) {
	r.t.Helper()
	r.await("the moves", func() bool { return r.timeline.snapshot.State.Moves == n })
}

func (r *rig) point(name string) core.Point {
	r.t.Helper()
	p, err := core.ParsePoint(name)
	if err != nil {
		r.t.Fatal(err)
	}
	return p
}

func (r *rig) tap(name string) { r.screen.board.OnTapped(r.point(name)) }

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

func (r *rig) typeLine(text string) {
	test.TypeOnCanvas(r.frame.Canvas(), text)
	r.press(fyne.KeyReturn)
}

// menu chooses the item with that label.
func (r *rig) menu(label string) {
	r.t.Helper()
	i := slices.IndexFunc(r.menus.entries, func(e menuEntry) bool { return e.command.label == label })
	if i < 0 {
		r.t.Fatalf("no menu item %q", label)
	}
	r.menus.entries[i].item.Action()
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
