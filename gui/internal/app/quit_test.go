package app_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/settings"
	"gomoku/replay"
	"gomoku/replay/puzzle"
)

func saysKept(r *apptest.Rig) bool { return strings.Contains(r.Banner().Detail, "kept") }

// playWithoutDisk returns once the failure has been reported and dismissed.
func playWithoutDisk(r *apptest.Rig, moves string) (mend func()) {
	r.T.Helper()
	settle(r)
	mend = obstruct(r, r.App.DataDir)
	r.PlayOut(moves[:2])
	r.AwaitDialog("not being saved")
	r.Cancel()
	r.PlayOut(moves[2:])
	return mend
}

func TestOnlyWhatIsOnTheDiskIsCalledKept(t *testing.T) {
	for _, failing := range []bool{false, true} {
		r := apptest.New(t, apptest.TwoPlayers)
		if failing {
			playWithoutDisk(r, "h8")
		} else {
			r.PlayOut("h8")
		}
		r.ChangeBy("Study board")
		r.PlayOut("a1")
		r.ChangeBy("Study board")
		settle(r)
		apptest.Equal(t, "the study is called kept", saysKept(r), !failing)
		r.ChangeBy("Start again")
		settle(r)
		apptest.Equal(t, "the game is called kept", saysKept(r), !failing)
	}
}

func TestQuittingOffersToSaveEveryUnsavedGameElsewhere(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	playWithoutDisk(r, "h8")
	r.ChangeBy("Start again")
	r.PlayOut("a1 a2")
	r.ChangeBy("Study board")
	r.PlayOut("a3")
	r.Open(r.File("only opened.txt", "h8 i9 j10 k11"))

	r.Menu("Quit")
	r.AwaitDialog("not saved: 3.")
	r.Cancel()
	apptest.Equal(t, "closed after Cancel", r.Closed, false)
	r.Menu("Quit")
	r.AwaitDialog("not saved: 3.")
	r.Answer("Save elsewhere…")
	r.AnswerFile(r.Path("rescued.gomoku"))
	awaitClosed(r)

	paths, _ := filepath.Glob(r.Path("rescued*"))
	var trees []string
	for _, path := range paths {
		record, err := replay.Open(path)
		apptest.Equal(t, "opening", err, nil)
		trees = append(trees, outlineOf(record))
	}
	slices.Sort(trees)
	apptest.Equal(t, "the rescued games", strings.Join(trees, ", "), "0 1a1 2a2, 0 1a1 2a2 3a3, 0 1h8")
}

func TestQuittingAsksNothingOnceTheGameIsSavedElsewhereOrTheDiskIsBack(t *testing.T) {
	for _, mended := range []bool{false, true} {
		r := apptest.New(t, apptest.TwoPlayers)
		r.Set(func(s *settings.Settings) { s.AskBeforeQuit = false })
		if mend := playWithoutDisk(r, "h8 i9"); mended {
			mend()
		} else {
			r.App.Files.SaveTo(r.Doc(), r.Path("elsewhere.gomoku"))
			r.AwaitBanner("Saved")
		}
		r.Menu("Quit")
		awaitClosed(r)
	}
}

func TestAWriteThatFailsAsQuitIsChosenIsAskedAbout(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8")
	r.Menu("Quit")
	r.AwaitDialog("It will be here")
	obstruct(r, r.App.DataDir)
	r.Doc().Session.Act(core.PlaceAt(r.Point("i9"))) // as the computer does under a dialog
	r.Answer("Quit")
	r.AwaitDialog("not saved: 1.")
	r.Answer("Quit anyway")
	apptest.Equal(t, "closed", r.Closed, true)
}

func TestQuittingAsksAboutAStalledWrite(t *testing.T) {
	r, stall := apptest.New(t), make(chan struct{})
	r.App.Disk.Add(func() { <-stall })
	r.Menu("Quit")
	r.AwaitDialog("has not finished writing")
	close(stall)
	r.Answer("Try again")
	awaitClosed(r)
}

func TestQuittingAsksAboutUnsavedProgress(t *testing.T) {
	r := apptest.New(t)
	mend, solved := solveWithoutDisk(r)
	r.App.AskToQuit()
	r.AwaitDialog("Your progress in puzzles")
	mend()
	r.Answer("Try again")
	awaitClosed(r)
	stored, err := puzzle.NewStore(r.App.DataDir).Load(t.Context())
	apptest.Equal(t, "loading", err, nil)
	apptest.Equal(t, "solutions", stored.History(solved).Solved, 1)
}

func TestQuittingInMidGameAsksUntilToldNotTo(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8")
	r.Menu("Quit")
	r.App.AskToQuit()
	r.AwaitDialog("Quit in the middle")
	r.App.AskToQuit()
	r.Cancel()
	apptest.Equal(t, "closed or covered after Cancel", r.Closed || r.Top() != nil, false)

	r.Menu("Quit")
	r.AwaitDialog("Quit in the middle")
	r.Top().Option.Ticked = true
	r.Answer("Quit")
	awaitClosed(r)

	r.Relaunch("")
	apptest.Equal(t, "resumed moves", r.Timeline().State.Moves, 1)
	r.Menu("Quit")
	awaitClosed(r)
}
