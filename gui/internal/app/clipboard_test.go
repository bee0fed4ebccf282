package app_test

import (
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/apptest"
)

func TestAWinByWhiteMovingFirstPastesBackAsWhites(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.Changes(func() { r.Menu("White moves first") })
	r.PlayOut("h8 h9 i8 i9 j8 j9 k8 k9 l8")
	r.Menu("Copy the moves")
	r.Paste(r.Copied)
	record := r.Timeline().Snapshot.Record
	apptest.Equal(t, "outcome", record.Outcome(), game.WhiteWon)
	apptest.Equal(t, "rules", record.Rules, core.Gomoku(15))
}

func TestCopyingKeepsTheRuleAndTheResult(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	for _, text := range []string{
		"h8 i9 j10 [renju, fouls lose, white resigns]", "19×19 [add black a1] j10 [standard, black wins]",
		"h8 i9 j10 swap g7 [freestyle, swap2 opening]",
	} {
		r.Paste(text)
		r.Menu("Copy the moves")
		apptest.Equal(t, "copied", r.Copied, text)
	}
}

func TestAPastedAddressOpensItsFile(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	path := "/" + strings.TrimPrefix(filepath.ToSlash(r.File("my game.txt", "h8 i9")), "/")
	r.Paste((&url.URL{Scheme: "file", Path: path}).String())
	r.WantShown("h8 i9")
}
func TestCopyAndPaste(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.Open(r.Store("study.gomoku", apptest.Tree(r.T, "h8 h9 h10", "h8 i9 j10 k11")))
	r.Seek(1)
	r.Tap("i9")
	r.Menu("Copy the moves")
	apptest.Equal(t, "copied", r.Copied, "h8 i9 j10 k11 [freestyle]")
	r.Changes(func() { r.Menu("Paste a game") })
	r.WantShown("h8 i9 j10 k11")
	apptest.Equal(t, "title", r.Shown.Title, "Gomoku")

	r.Copied = "see you tomorrow"
	r.Menu("Paste a game")
	r.AwaitDialog("No moves were found")
	r.Cancel()
	r.WantShown("h8 i9 j10 k11")

	r.Copied = r.Path("study.gomoku") + "\n"
	r.Paste(r.Copied)
	apptest.Equal(t, "title", r.Shown.Title, "study.gomoku - Gomoku")
}

func TestANewGameLeavesPastedTextInItsTab(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.Paste("h8 i9")
	r.ChangeBy("Start again")
	r.ChangeBy("Previous tab")
	r.WantShown("h8 i9")
}
