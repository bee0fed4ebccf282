package gui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/settings"
)

// onEachScreen calls check in the game, a study, the puzzles and the course, whose menus differ.
func onEachScreen(t *testing.T, check func(r *rig)) {
	t.Helper()
	r := newRig(t)
	check(r)
	r.changeBy("Study board")
	check(r)
	r.openLesson("Puzzles")
	check(r)
	r.openLesson("Lessons")
	check(r)
}

func TestHelpListsTheKeysOfTheScreen(t *testing.T) {
	onEachScreen(t, func(r *rig) {
		r.press(fyne.KeyF1)
		text := r.dialogText()
		equal(t, "the hint", strings.Contains(text, "F2"), true)
		equal(t, "the review", strings.Contains(text, "F5"), r.shown.Lesson == nil)
		equal(t, "the solution", strings.Contains(text, "F3"), r.shown.Commands.ForKey(command.Plain("F3")) != nil && r.shown.Lesson != nil)
		r.press(fyne.KeyEscape)
	})
}

func (r *rig) openLesson(item string) {
	r.t.Helper()
	before := r.shown.Lesson
	r.menu(item)
	r.await(item, func() bool {
		return r.shown.Lesson != nil && (before == nil || r.shown.Lesson.Heading != before.Heading)
	})
}

func (r *rig) set(edit func(*settings.Settings)) { r.app.Dispatch(func() { r.app.Prefs.Change(edit) }) }

func TestNoTwoCommandsShareAKey(t *testing.T) {
	onEachScreen(t, func(r *rig) {
		for _, c := range r.shown.Commands {
			if c.Key.Name != "" {
				equal(t, "the command of "+c.Key.String(), r.shown.Commands.ForKey(c.Key).ID, c.ID)
			}
		}
	})
}

// The keys that the first release's manuals name, each with the start of its command's label.
const (
	keysAnywhere = "Ctrl+Shift+O=Library|Ctrl+Shift+U=Lessons|Ctrl+U=Puzzles|Ctrl+Shift+H=High-contrast|Ctrl+M=Mute|F1=How to play|" +
		"Ctrl+F1=All keys|Ctrl+Q=Quit|F2=Hint|"
	keysOfARecord = keysAnywhere + "Ctrl+N=New game|Ctrl+Shift+N=Start again|Ctrl+R=Rematch|Ctrl+O=Open|Ctrl+S=Save|Ctrl+Shift+S=Save as|" +
		"Ctrl+G=Games in this file|Ctrl+E=Export|Ctrl+I=About this game|Ctrl+C=Copy|Ctrl+V=Paste|Ctrl+Z=Undo|Ctrl+Y=Redo|" +
		"Page Up=Previous move|Page Down=Next move|Home=First move|End=Last move|Ctrl+↑=Previous variation|Ctrl+↓=Next variation|" +
		"Ctrl+←=Back to the last fork|Ctrl+→=On to the next fork|Ctrl+B=Back to the main line|Ctrl+Page Up=Scroll the comment up|" +
		"Ctrl+Page Down=Scroll the comment down|Ctrl+1=Show the moves|Ctrl+2=Show the analysis|Ctrl+3=Show the review|Ctrl+P=Play on|" +
		"Ctrl+L=Move numbers|Ctrl+Shift+A=Analysis|F9=Show the next line|Ctrl+Shift+B=Find a forced win for Black|" +
		"Ctrl+Shift+W=Find a forced win for White|Ctrl+D=Study board|Ctrl+K=Comment|Ctrl+Shift+M=Make this the main line|Delete=Delete this move|" +
		"Ctrl+]=Rotate right|Ctrl+[=Rotate left|Ctrl+Shift+→=Mirror left|Ctrl+Shift+↑=Mirror top|Ctrl+Shift+D=Set up|" +
		"Ctrl+Shift+P=Play this position|Ctrl+Shift+R=Choose the rule|F3=Show the better move|F4=Show what follows|F5=Review this game|" +
		"F6=Retry|F7=Previous turning point|F8=Next turning point|"
	keysOfAGame   = keysOfARecord + "Ctrl+T=Pause|Ctrl+Shift+Z=Undo a whole round"
	keysOfALesson = keysAnywhere + "Ctrl+R=Try again|Ctrl+N=Next|Ctrl+↑=Previous|Ctrl+↓=Next|"
	keysOfAPuzzle = keysOfALesson + "F3=Show the solution|Page Up=Previous move|Page Down=Next move"
)

func TestEveryDocumentedKeyKeepsItsCommand(t *testing.T) {
	screens := []string{keysOfAGame, keysOfARecord, keysOfAPuzzle, keysOfALesson}
	onEachScreen(t, func(r *rig) {
		for pair := range strings.SplitSeq(strings.TrimSuffix(screens[0], "|"), "|") {
			key, label, _ := strings.Cut(pair, "=")
			i := slices.IndexFunc(r.shown.Commands, func(c command.Command) bool { return c.Key.String() == key })
			if i < 0 {
				t.Errorf("%s does nothing, instead of %s", key, label)
				continue
			}
			c := r.shown.Commands[i]
			// Fyne fires a key with a modifier only through a menu item.
			if item := r.menus.Item(c.ID); !strings.HasPrefix(c.Label, label) || item == nil || item.Shortcut == nil {
				t.Errorf("%s is %q instead of %s, with the item %v", key, c.Label, label, item)
			}
		}
		screens = screens[1:]
	})
}

func TestEveryMenuFitsTheFirstWindow(t *testing.T) {
	const mostRows = 16
	onEachScreen(t, func(r *rig) {
		for _, menu := range r.frame.MainMenu().Items {
			rows := slices.DeleteFunc(slices.Clone(menu.Items), func(item *fyne.MenuItem) bool { return item.IsSeparator })
			if len(rows) > mostRows {
				t.Errorf("%s has %d rows, from %s to %s", menu.Label, len(rows), rows[0].Label, rows[len(rows)-1].Label)
			}
		}
	})
}

func TestThereAreFewMenusAndEverydayCommandsAreOneClickDeep(t *testing.T) {
	onEachScreen(t, func(r *rig) { equal(t, "at most seven menus", len(r.frame.MainMenu().Items) <= 7, true) })
	r := newRig(t)
	for _, label := range []string{"Two players", "Play White against the computer", "9×9", "19×19", "Undo", "Save", "Open…"} {
		i := slices.IndexFunc(r.shown.Commands, func(c command.Command) bool { return c.Label == label })
		equal(t, label+" is one click deep", i >= 0 && slices.ContainsFunc(r.frame.MainMenu().Items, func(menu *fyne.Menu) bool {
			return slices.Contains(menu.Items, r.menus.Item(r.shown.Commands[i].ID))
		}), true)
	}
}
