//go:build unported

package gui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gomoku/core/game"
	"gomoku/gui/internal/picker"
)


func TestADialogOverThePickerHasTheKeys(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8")
	r.askToOpen()
	r.askToQuit()
	r.awaitDialog("Quit in the middle")
	r.wantDialogs(2)
	r.press(fyne.KeyEscape)
	r.wantDialogs(1)
	r.press(fyne.KeyEscape)
	r.wantDialogs(0)
}

func TestThePickerWaitsForADialogOverItBeforeItCloses(t *testing.T) {
	r := newRig(t, twoPlayers)
	chosen := ""
	r.pick(picker.Options{Words: r.pickerWords("", ""), Saving: true, Dir: r.dir, Name: r.path("a.gomoku")}, func(path string) { chosen = path })
	below := r.topDialog()
	r.key(fyne.KeyReturn)
	r.complain("Trouble", "")
	const answers = 3 // the places, the folder and the name
	r.await("the disk", func() bool { return len(below.onTop) == answers || chosen != "" })
	r.wantDialogs(2)
	r.press(fyne.KeyEscape)
	r.wantDialogs(0)
	equal(t, "path", chosen, r.path("a.gomoku"))
}

func TestADropDownListEndsWithItsScreen(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.openPuzzles()
	test.Tap(r.learn.screen.rules)
	r.openCourse()
	r.wantDialogs(0)

	r.openPuzzles()
	test.Tap(r.learn.screen.rules)
	r.complain("Trouble", "")
	r.backToGame()
	r.wantDialogs(1)
}

func TestTheLibrarysListOfRulesMayOutliveARule(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.keep("2026-01-02", game.Player{Name: "Mei"}, game.Player{Name: "Bo"}, "h8")
	r.showLibrary()
	list := r.awaitList()
	list.rule.Selected = "Renju" // as a click in a list that was opened before the last such game went
	list.rule.OnChanged("Renju")
	equal(t, "rule", list.rule.SelectedIndex(), 0)
	equal(t, "games", len(list.found), 1)
}

func TestACommentOnAMoveThatWasUndoneMeanwhileIsDropped(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.changes(r.toggleStudy)
	r.playOut("h8")
	r.changes(func() {
		r.session.Undo()
		r.showComment() // before the window has heard of that
	})
	r.frame.Canvas().Focused().TypedRune('x')
	r.topDialog().accept()
	r.wantDialogs(0)
	r.playOut("i9")
	equal(t, "comment", r.timeline.snapshot.Record.Note(r.timeline.node()).Comment, "")
}
