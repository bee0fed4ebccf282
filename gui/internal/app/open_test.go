package app_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"gomoku/core/game"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/view"
)

func TestABadFileNamesTheCauseAndTheGameStays(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8")
	for content, want := range map[string]string{"": "is empty", "dear diary": "no game in a format"} {
		if err := os.WriteFile(r.Path("bad.gomoku"), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		r.App.Files.Open(r.Path("bad.gomoku"))
		r.AwaitDialog(want)
		r.Cancel()
	}
	r.Relaunch(r.Path("gone.gomoku"))
	r.AwaitDialog("does not exist")
	apptest.Equal(t, "moves", r.Timeline().State.Moves, 1)
}

func TestAFailedSaveSaysWhy(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.App.Files.SaveTo(r.Doc(), r.Path("gone/game.gomoku"))
	r.AwaitDialog("does not exist")
	apptest.Equal(t, "title", r.Shown.Title, "Gomoku")
}

func TestABookOpensAtItsFirstFork(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.Open(r.File("book.sgf", "(;GM[4]SZ[15];B[hh](;W[ig];B[aa])(;W[hg]))"))
	var letters []string
	for _, b := range r.Shown.Board.Branches {
		letters = append(letters, b.Letter+"="+b.Point.String())
	}
	apptest.Equal(t, "letters", fmt.Sprint(letters), "[A=i9 B=h9]")
}

func TestAnImpossibleMoveIsNamedInTheBanner(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.Open(r.File("end.psq", "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n8,8,0\n"))
	r.WantShown("h8 i9")
	message := r.Banner()
	if message.Tone != view.Warning || !strings.Contains(message.Detail, "Move 3 is impossible: H8 is already taken.") {
		t.Errorf("the banner says %+v", message)
	}
}

func TestAGameThatWasJustLeftOpensInATabOfItsOwn(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8 i9")
	r.Sync()
	path := r.Doc().Autosave.Path()
	stall := make(chan struct{})
	r.Doc().Session.Flush(func([]*game.Record) { <-stall })
	r.Menu("Start again")
	r.App.Dispatch(func() { r.App.Files.Open(path) })
	close(stall)
	r.Await("the old game", func() bool { return r.Doc().Origin.InLibrary == path })
	r.WantShown("h8 i9")
}
