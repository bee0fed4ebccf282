package app_test

import (
	"strings"
	"testing"

	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/settings"
)

func TestABranchIsCutAndPastedAtATwinAndBothAreUndone(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	record := apptest.Tree(t, "h8 h9 j10 i9 g7", "f10 h9 h8")
	record.SetComment(4, "!")
	r.Open(r.Store("book.gomoku", record))
	apptest.Equal(t, "pasting nothing is disabled", r.Item("Paste the branch").Disabled, true)
	r.Seek(4)
	r.ChangeBy("Study board")
	whole := r.Outline()
	r.Changes(func() { r.Shortcut(command.ControlShift("X")) })
	r.AwaitBanner("Cut the branch from I9")
	cut := r.Outline()
	r.App.Dispatch(func() { r.Doc().Visit(8) })
	r.ChangeBy("Paste the branch")
	r.AwaitBanner("Moves added: 2")
	r.BannerHas("", "Turned to fit")
	r.WantShown("f10 h9 h8 g9")
	apptest.Equal(t, "the tree", r.Outline(), "0 1h8 2h9 3j10 1f10 2h9 3h8 4g9! 5i7")
	r.Menu("Paste the branch")
	r.AwaitBanner("All of that is here already")
	r.Seek(2)
	r.Menu("Paste the branch")
	r.AwaitDialog("a move of the other side")
	r.Cancel()
	for _, want := range []string{cut, whole} {
		r.ChangeBy("Undo")
		apptest.Equal(t, "the tree", r.Outline(), want)
	}
}

func TestAGameOfAnotherTabIsMergedIntoAStudyAndKept(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.Paste("h8 i8 j6 a1")
	r.Menu("Copy the whole record")
	r.Paste("h8 h9 j10 g7")
	opened := r.Doc()
	r.Menu("Paste the branch")
	r.AwaitBanner("Moves added: 1")
	apptest.Equal(t, "the game's moves", opened.Timeline.Snapshot.Record.Count(), 4)
	r.Sync()
	r.Relaunch("")
	apptest.Equal(t, "the tree", r.Outline(), "0 1h8 2h9 3j10 4g7 4o1")
}

func TestMergingAFileSaysWhatDiffers(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8 h9")
	played := r.Doc()
	for content, want := range map[string]string{"(;GM[4]SZ[19];B[aa])": "Its board is 19×19, and this one is 15×15.", "\x00\x01": "Could not merge"} {
		r.Menu("Merge a file…")
		r.AnswerFile(r.File("bad.sgf", content))
		r.AwaitDialog(want)
		r.Cancel()
		apptest.Equal(t, "the tab in front", r.Doc(), played)
	}
	r.Menu("Merge a file…")
	r.AnswerFile(r.File("three.sgf", "(;GM[4]SZ[15]RU[Renju];B[hh];W[hi]C[x];B[aa])(;GM[4]SZ[19];B[aa])(;GM[4]SZ[15]AB[bb];W[cc])"))
	told := r.AwaitDialog("Moves added: 3").Text
	for _, want := range []string{"another size: 1", "Games that had another: 1", "set-up stones of their own: 1"} {
		apptest.Equal(t, want+" in "+told, strings.Contains(told, want), true)
	}
	r.Cancel()
	r.ChangeBy("Undo")
	apptest.Equal(t, "the tree", r.Outline(), "0 1h8 2h9")
}

func TestAMatchRefusesBranches(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, func(s *settings.Settings) { s.Game.Match = true })
	r.PlayOut("h8")
	for _, label := range []string{"Copy the branch", "Copy the whole record", "Paste the branch", "Merge a file…", "Show the twins", "Search the comments"} {
		r.Escape()
		r.Menu(label)
		r.BannerHas("Not during a match", "")
	}
}

func TestCuttingInAnOpenedFileGoesToTheStudyBoard(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.Open(r.Store("book.gomoku", apptest.Tree(t, "h8 h9 j10 i9", "h8 i9")))
	opened := r.Doc()
	r.Seek(3)
	r.Menu("Cut the branch")
	r.AwaitBanner("Cut the branch from J10")
	r.Sync()
	apptest.Equal(t, "the study", r.Outline(), "0 1h8 2h9 2i9")
	apptest.Equal(t, "the file's moves", opened.Timeline.Snapshot.Record.Count(), 5)
}

func TestQuittingAsksAboutACutBranchUntilItIsBack(t *testing.T) {
	for _, then := range []string{"", "Undo", "Paste the branch"} {
		r := apptest.New(t, apptest.TwoPlayers)
		r.Open(r.Store("book.gomoku", apptest.Tree(t, "h8 h9 j10 i9", "h8 i9")))
		r.Seek(3)
		r.ChangeBy("Study board")
		r.Changes(func() { r.Menu("Cut the branch") })
		r.AwaitBanner("Cut the branch from J10")
		if then != "" {
			r.ChangeBy(then)
		}
		if then == "Paste the branch" {
			r.AwaitBanner("Moves added: 2")
		}
		if r.Menu("Quit"); then == "" {
			r.AwaitDialog("Cut the branch from J10")
			apptest.Equal(t, "closed before the answer", r.Closed, false)
			r.Answer("Quit")
		}
		awaitClosed(r)
	}
}
