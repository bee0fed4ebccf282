package picker

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

var words = Words{
	Date:       time.Time.String,
	BadName:    "bad name",
	AskReplace: func(name string) string { return "replace " + name },
	NotFound:   func(name string) string { return "no " + name },
	Problem:    func(err error) string { return err.Error() },
}

// user works a dialog. The test's goroutine is its UI thread.
type user struct {
	*picker
	t     *testing.T
	root  string
	queue chan func()
	done  []string
}

// use opens a dialog on a folder that holds old.gomoku, notes.txt and
// club/final.GOMOKU. The folder has not been read yet when act starts.
func use(t *testing.T, options Options, act func(*user)) {
	t.Helper()
	test.NewTempApp(t)
	window := test.NewTempWindow(t, &fyne.Container{})
	window.Resize(fyne.NewSize(800, 600))
	root := t.TempDir()
	if err := os.Mkdir(filepath.Join(root, "club"), 0o750); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"old.gomoku", "notes.txt", "club/final.GOMOKU"} {
		if err := os.WriteFile(filepath.Join(root, name), []byte("kept"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	synctest.Test(t, func(t *testing.T) {
		u := &user{t: t, root: root, queue: make(chan func(), 16)}
		options.Words, options.Extensions, options.Dir = words, []string{"gomoku"}, u.at(options.Dir)
		options.Do = func(f func()) { u.queue <- f }
		options.Done = func(path string) { u.done = append(u.done, path) }
		u.picker = show(window, options)
		act(u)
		u.settle()
	})
}

func (u *user) at(name string) string { return filepath.Join(u.root, name) }

// settle hands over every answer from the disk.
func (u *user) settle() {
	for synctest.Wait(); len(u.queue) > 0; synctest.Wait() {
		(<-u.queue)()
	}
}

// press sends keys where a window would: to the focus, or else to the canvas.
func (u *user) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		if focused := u.canvas.Focused(); focused != nil {
			focused.TypedKey(&fyne.KeyEvent{Name: key})
		} else {
			u.canvas.OnTypedKey()(&fyne.KeyEvent{Name: key})
		}
		u.settle()
	}
}

func (u *user) give(text string) {
	for _, r := range text {
		u.canvas.Focused().TypedRune(r)
	}
	u.press(fyne.KeyReturn)
}

func (u *user) wantDone(paths ...string) {
	u.t.Helper()
	if !slices.Equal(u.done, paths) {
		u.t.Errorf("done with %q, want %q; the message is %q", u.done, paths, u.message.Text)
	}
	if open := u.canvas.Overlays().Top() != nil; open != (len(paths) == 0) {
		u.t.Errorf("the dialog is open: %v", open)
	}
}

func (u *user) wantRefusal(message string) {
	u.t.Helper()
	u.wantDone()
	if u.message.Text != message {
		u.t.Errorf("the message is %q, want %q", u.message.Text, message)
	}
}

func (u *user) wantListed(want string) {
	u.t.Helper()
	var names []string
	for _, e := range u.listed {
		names = append(names, e.name)
	}
	if got := strings.Join(names, " "); got != want {
		u.t.Errorf("listed %q, want %q", got, want)
	}
}
