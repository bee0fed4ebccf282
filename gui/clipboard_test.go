//go:build unported

package gui

import (
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
)


func TestAWinByWhiteMovingFirstPastesBackAsWhites(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.changes(func() { r.menu("White moves first") })
	r.playOut("h8 h9 i8 i9 j8 j9 k8 k9 l8")
	r.menu("Copy the moves")
	record := r.pasteGame(r.app.Clipboard().Content())
	equal(t, "outcome", record.Outcome(), game.WhiteWon)
	equal(t, "rules", record.Rules, core.Gomoku(15))
}

func TestCopyingKeepsTheRuleAndTheResult(t *testing.T) {
	r := newRig(t, twoPlayers)
	for _, text := range []string{
		"h8 i9 j10 [renju, fouls lose, white resigns]", "19×19 [add black a1] j10 [standard, black wins]",
		"h8 i9 j10 swap g7 [freestyle, swap2 opening]",
	} {
		r.pasteGame(text)
		r.menu("Copy the moves")
		equal(t, "copied", r.app.Clipboard().Content(), text)
	}
}

func TestAPastedAddressOpensItsFile(t *testing.T) {
	r := newRig(t, twoPlayers)
	path := "/" + strings.TrimPrefix(filepath.ToSlash(r.file("my game.txt", "h8 i9")), "/")
	r.pasteGame((&url.URL{Scheme: "file", Path: path}).String())
	r.wantShown("h8 i9")
}
