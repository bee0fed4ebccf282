//go:build unported

package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

// onEachScreen calls check in the game, the puzzles and the course, whose menus differ.
func onEachScreen(t *testing.T, check func(r *rig)) {
	t.Helper()
	r := newRig(t)
	check(r)
	r.openPuzzles()
	check(r)
	r.openCourse()
	check(r)
}

func TestNoTwoCommandsShareAKey(t *testing.T) {
	onEachScreen(t, func(r *rig) {
		owners := map[string]*command{}
		for _, entry := range r.menus.entries {
			if c := entry.command; c.shortcut != nil {
				keys := keyNames(c.shortcut)
				if other := owners[keys]; other != nil && other != c {
					t.Errorf("%s is both %q and %q", keys, other.label, c.label)
				}
				owners[keys] = c
			}
		}
	})
}

func TestHelpListsTheKeysOfTheScreen(t *testing.T) {
	onEachScreen(t, func(r *rig) {
		r.press(fyne.KeyF1)
		text := r.dialogText()
		equal(t, "the hint", strings.Contains(text, "F2"), true)
		equal(t, "the review", strings.Contains(text, "F5"), !r.isLearning())
		equal(t, "the solution", strings.Contains(text, "F3"), r.inPuzzles())
		r.press(fyne.KeyEscape)
	})
}
