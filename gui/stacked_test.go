package gui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gomoku/core/game"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

func TestADialogOverThePickerHasTheKeys(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8")
	r.menu("Open…")
	r.app.AskToQuit()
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
	r.PickFile(view.FileQuestion{Saving: true, Dir: r.dir, Name: r.path("a.gomoku"), Chosen: func(path string) { chosen = path }})
	r.key(fyne.KeyReturn)
	r.app.Complain("Trouble", "")
	const answers = 3 // the places, the folder and the name
	for range answers {
		(<-r.queue)()
	}
	r.wantDialogs(2)
	r.press(fyne.KeyEscape)
	r.await("the path", func() bool { return chosen != "" })
	r.wantDialogs(0)
	equal(t, "path", chosen, r.path("a.gomoku"))
}

func TestADropDownListEndsWithItsScreen(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.openLesson("Puzzles")
	test.Tap(r.screen.Lesson.Filter)
	r.openLesson("Lessons")
	r.wantDialogs(0)

	r.openLesson("Puzzles")
	test.Tap(r.screen.Lesson.Filter)
	r.app.Complain("Trouble", "")
	r.app.Dispatch(func() { r.doc().Leave(r.doc().Top()) })
	r.wantDialogs(1)
}

func TestTheLibrarysListOfRulesMayOutliveARule(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.keep("2026-01-02", game.Player{Name: "Mei"}, game.Player{Name: "Bo"}, "h8")
	r.menu("Library…")
	r.awaitList()
	rule := inDialog[*panel.Select](r)[0]
	rule.Selected = "Renju" // as a click in a list that was opened before the last such game went
	rule.OnChanged("Renju")
	equal(t, "rule", rule.SelectedIndex(), 0)
	equal(t, "games", len(r.games.Rows()), 1)
}

func TestACommentOnAMoveThatWasUndoneMeanwhileIsDropped(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.changeBy("Study board")
	r.playOut("h8")
	r.changes(func() {
		r.doc().Session.Undo()
		r.menu("Comment…") // before the window has heard of that
	})
	r.frame.Canvas().Focused().TypedRune('x')
	r.dialogs.Top().Accept()
	r.wantDialogs(0)
	r.playOut("i9")
	equal(t, "comment", r.timeline().Snapshot.Record.Note(r.timeline().Node()).Comment, "")
}
