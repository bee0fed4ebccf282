package app_test

import (
	"os"
	"strings"
	"testing"

	"gomoku/core/game"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/replay"
)

func wantSaved(r *apptest.Rig, name, outline string) {
	r.T.Helper()
	record, err := replay.Open(r.Path(name))
	apptest.Equal(r.T, "error", err, nil)
	apptest.Equal(r.T, name, outlineOf(record), outline)
}

func saveAndWait(r *apptest.Rig, save func()) {
	r.T.Helper()
	r.App.Dispatch(r.Doc().ClearNotice)
	save()
	r.AwaitBanner("Saved")
	r.Await("the session to know", func() bool { return !r.Timeline().Snapshot.File.Behind })
}

func wantSaveToAskForAName(r *apptest.Rig) {
	r.T.Helper()
	r.Menu("Save")
	r.AwaitDialog("Save the game")
	r.Cancel()
}

func TestAStudyIsNotSavedOverItsGame(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.Open(r.Store("a.gomoku", apptest.Tree(r.T, "h8 h9 h10")))
	r.ChangeBy("Study board")
	r.Seek(2)
	r.Changes(func() { r.Press(command.Delete) })
	wantSaveToAskForAName(r)
	r.ChangeBy("Study board")
	apptest.Equal(t, "title", r.Shown.Title, "a.gomoku - Gomoku")
	r.PlayOut("a1")
	saveAndWait(r, func() { r.Menu("Save") })
	wantSaved(r, "a.gomoku", "0 1h8 2h9 3h10 4a1")
}

func TestAResumedRecordKnowsItsOwnFileAndNoOther(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8")
	r.ChangeBy("Study board")
	r.PlayOut("a1")
	saveAndWait(r, func() { r.App.Files.SaveTo(r.Doc(), r.Path("a.gomoku")) })
	r.ChangeBy("Study board")
	r.ChangeBy("Study board")
	r.PlayOut("o15")
	r.Relaunch("")
	wantSaveToAskForAName(r)
	wantSaved(r, "a.gomoku", "0 1h8 2a1")

	r.App.Files.SaveTo(r.Doc(), r.Path("b.gomoku"))
	r.Relaunch("")
	apptest.Equal(t, "title", r.Shown.Title, "b.gomoku - Gomoku")
	r.PlayOut("b2")
	saveAndWait(r, func() { r.Menu("Save") })
	wantSaved(r, "b.gomoku", "0 1h8 2o15 3b2")
}

func TestSaveKeepsAChangeThatWasMadeElsewhere(t *testing.T) {
	for _, relaunch := range []bool{false, true} {
		r := apptest.New(t, apptest.TwoPlayers)
		r.Open(r.Store("a.gomoku", apptest.Tree(r.T, "h8")))
		r.PlayOut("a1")
		r.Store("a.gomoku", apptest.Tree(r.T, "h8 o15"))
		if relaunch {
			r.Relaunch("")
		}
		r.Menu("Save")
		r.AwaitDialog("was changed by another program")
		saveAndWait(r, func() { r.Answer("Keep both") })
		wantSaved(r, "a.gomoku", "0 1h8 2o15")
		wantSaved(r, "a (2).gomoku", "0 1h8 2a1")
		apptest.Equal(t, "title", r.Shown.Title, "a (2).gomoku - Gomoku")

		r.File("a (2).gomoku", "notes")
		r.Menu("Save")
		r.AwaitDialog("was changed by another program")
		saveAndWait(r, func() { r.Answer("Replace") })
		wantSaved(r, "a (2).gomoku", "0 1h8 2a1")
	}
}

func TestSavingTwiceAtOnceOrToAFileThatHasGoneAsksNothing(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.Open(r.Store("a.gomoku", apptest.Tree(r.T, "h8")))
	apptest.Equal(t, "error", os.Remove(r.Path("a.gomoku")), nil)
	stalled := make(chan struct{})
	r.App.Disk.Add(func() { <-stalled })
	for name := range strings.FieldsSeq("a1 b2") {
		r.PlayOut(name)
		r.Menu("Save")
	}
	close(stalled)
	r.Relaunch("")
	wantSaved(r, "a.gomoku", "0 1h8 2a1 3b2")
}

func TestSaveAfterGoingBackKeepsAnEndedGamesResult(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8 a1 i8 a2 j8 a3 k8 a4 l8")
	saveAndWait(r, func() { r.App.Files.SaveTo(r.Doc(), r.Path("won.gomoku")) })
	r.ChangeBy("Undo")
	apptest.Equal(t, "title", r.Shown.Title, "won.gomoku - Gomoku")
	saveAndWait(r, func() { r.Menu("Save") })
	record, err := replay.Open(r.Path("won.gomoku"))
	apptest.Equal(t, "error", err, nil)
	apptest.Equal(t, "result", record.Outcome(), game.BlackWon)
	apptest.Equal(t, "help", record.Help, game.Help{})
	r.ChangeBy("Redo")
	apptest.Equal(t, "title at the end", r.Shown.Title, "won.gomoku - Gomoku")
}

func TestAStudyIsNotOfferedItsGamesFile(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	suggested := func() string {
		return r.App.Files.SuggestPath(r.Timeline().Snapshot.Record, r.Doc().Origin, replay.Extension)
	}
	r.PlayOut("h8")
	path := r.Path(suggested())
	saveAndWait(r, func() { r.App.Files.SaveTo(r.Doc(), path) })
	r.ChangeBy("Study board")
	apptest.Equal(t, "the study's name", suggested(), strings.TrimSuffix(path, replay.Extension)+" (2).gomoku")
}
