package gui

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/panel"
	"gomoku/replay"
)

const blackWins = "f8 f10 g8 g10 h8 h10 i8 i10 j8"

func (r *rig) store(name string, record *game.Record) string {
	r.t.Helper()
	if err := replay.Save(r.path(name), record); err != nil {
		r.t.Fatal(err)
	}
	return r.path(name)
}

func (r *rig) wantShown(want string) {
	r.t.Helper()
	var names []string
	for _, step := range r.timeline().Shown() {
		names = append(names, step.Action.String())
	}
	equal(r.t, "the line on the board", strings.Join(names, " "), want)
	equal(r.t, "stones", r.timeline().State.Board.Stones(), len(names))
}

// outlineOf writes every node as its depth, its action and its comment.
func outlineOf(record *game.Record) string {
	var words []string
	for id := range record.Walk(game.Root) {
		words = append(words, fmt.Sprintf("%d%v%s", len(record.Path(id)), record.Action(id), record.Note(id).Comment))
	}
	return strings.Join(words, " ")
}

func (r *rig) wantTree(want string) {
	r.t.Helper()
	equal(r.t, "the tree", outlineOf(r.timeline().Snapshot.Record), want)
}

func (r *rig) changeBy(label string) {
	r.t.Helper()
	r.changes(func() { r.menu(label) })
}

func (r *rig) acceptAndChange() {
	r.t.Helper()
	r.changes(func() { r.press(fyne.KeyReturn) })
}

func (r *rig) clickInDialog(label string, nth int) {
	r.t.Helper()
	for _, button := range inDialog[*panel.Button](r) {
		if button.Text != label {
			continue
		}
		if nth--; nth == 0 {
			test.Tap(button)
			return
		}
	}
	r.t.Fatalf("no button %q", label)
}

func (r *rig) openUnjudged(lines ...string) {
	record := apptest.Tree(r.t, lines...)
	record.Rules.Variant = core.Unjudged
	r.changes(func() { r.open(r.store("unknown.gomoku", record)) })
}

// keep puts a game into the library, dated by its name.
func (r *rig) keep(date string, black, white game.Player, moves string) {
	r.t.Helper()
	record := apptest.Tree(r.t, moves)
	record.Players = [2]game.Player{black, white}
	if err := record.Started.UnmarshalText([]byte(date + "T12:00:00Z")); err != nil {
		r.t.Fatal(err)
	}
	r.file("data/games/.keep", "")
	r.store("data/games/"+date+".gomoku", record)
}

func (r *rig) file(name, content string) string {
	r.t.Helper()
	if err := os.MkdirAll(filepath.Dir(r.path(name)), 0o700); err != nil {
		r.t.Fatal(err)
	}
	if err := os.WriteFile(r.path(name), []byte(content), 0o600); err != nil {
		r.t.Fatal(err)
	}
	return r.path(name)
}

// key presses keys in whatever has the focus.
func (r *rig) key(keys ...fyne.KeyName) {
	for _, key := range keys {
		r.frame.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: key})
	}
}

func (r *rig) click(label string) {
	r.t.Helper()
	for _, button := range inDialog[*panel.Button](r) {
		if button.Text == label {
			test.Tap(button)
			return
		}
	}
	r.t.Fatalf("no button %q", label)
}

// strike sends keys where a real window does: Tab moves the focus, and the others go to whatever has it.
func (r *rig) strike(keys ...fyne.KeyName) {
	for _, key := range keys {
		switch window := r.frame.Canvas(); {
		case key == fyne.KeyTab:
			window.FocusNext()
		case window.Focused() != nil:
			window.Focused().TypedKey(&fyne.KeyEvent{Name: key})
		default:
			r.press(key)
		}
	}
}

func (r *rig) focusedButton() string {
	if button, is := r.frame.Canvas().Focused().(*panel.Button); is {
		return button.Text
	}
	return ""
}

func (r *rig) tabTo(label string) {
	r.t.Helper()
	for range 40 {
		if r.strike(fyne.KeyTab); r.focusedButton() == label {
			return
		}
	}
	r.t.Fatalf("Tab never reaches %q", label)
}

func (r *rig) awaitClosed() {
	r.t.Helper()
	r.await("the window to close", func() bool { return r.closed })
}

func (r *rig) typeComment(text string) {
	r.menu("Comment…")
	test.Type(inDialog[*panel.TextArea](r)[0], text)
}

func (r *rig) chooseRule(name string) {
	r.t.Helper()
	inDialog[*panel.Select](r)[0].SetSelected(name)
	r.press(fyne.KeyReturn)
	r.await("the rule", func() bool { return r.app.Words.Variant(r.timeline().State.Rules.Variant) == name })
}

func (r *rig) wantDialogs(count int) {
	r.t.Helper()
	equal(r.t, "dialogs", r.dialogs.Len(), count)
	equal(r.t, "dialogs on the canvas", len(r.frame.Canvas().Overlays().List()), count)
}

// open asks for a file as the picker does.
func (r *rig) open(path string) { r.app.Dispatch(func() { r.app.Files.Open(path) }) }

// answer presses a button under the banner.
func (r *rig) answer(label string) {
	r.t.Helper()
	for _, id := range slices.Concat(r.shown.Choices[:]...) {
		if c := r.shown.Commands.Find(id); c != nil && (c.Label == label || c.Short == label) {
			r.app.Perform(id)
			return
		}
	}
	r.t.Fatalf("no button %q under %+v", label, r.banner())
}

func (r *rig) awaitDisk() {
	done := false
	r.app.Disk.Run(func(context.Context) func() { return func() { done = true } })
	r.await("the disk", func() bool { return done })
}

// awaitList returns the widget of the library's games, or of a file's.
func (r *rig) awaitList() *panel.Games {
	r.t.Helper()
	r.await("the list of games", func() bool { return !r.app.Jobs.Running() && len(inDialog[*panel.Games](r)) > 0 })
	return inDialog[*panel.Games](r)[0]
}

func (r *rig) listed() string {
	var rows []string
	for _, row := range r.games.Rows() {
		rows = append(rows, cmp.Or(row.Title, row.Black+"/"+row.White)+": "+row.Result)
	}
	return strings.Join(rows, ", ")
}
