package app_test

import (
	"fmt"
	"os"
	"testing"

	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/settings"
	"gomoku/replay"
)

// launchWith starts the app on a copy of a data folder, with another tabs.json unless that is empty.
func launchWith(t *testing.T, folder, tabs string) *apptest.Rig {
	t.Helper()
	r := apptest.New(t, apptest.TwoPlayers)
	r.Stop()
	apptest.Equal(t, "clearing", os.RemoveAll(r.Path("data")), nil)
	apptest.Equal(t, "copying", os.CopyFS(r.Path("data"), os.DirFS(folder)), nil)
	if tabs != "" {
		r.File("data/tabs.json", tabs)
	}
	r.Launch("")
	return r
}

const version1Tabs = "testdata/version1-tabs"

func TestEveryKindOfTabComesBackInOrder(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8")
	r.ChangeBy("Study board")
	r.PlayOut("a1")
	r.Open(r.Store("own.gomoku", apptest.Tree(r.T, "b1")))
	r.Open(r.File("foreign.txt", "c1 c2"))
	open(r, r.File("two.sgf", twoSGFs))
	r.Changes(func() { r.AnswerGame(1) })
	r.Paste("d1 d2")
	r.ChangeBy("New tab")
	showTab(r, 1)
	for range 2 {
		r.Relaunch("")
		wantTabs(r, "h8 | study h8 a1 * | b1 | c1 c2 | a15 | d1 d2 | ")
	}
	r.ChangeBy("Study board")
	wantTabs(r, "h8 * | b1 | c1 c2 | a15 | d1 d2 | ")
	showTab(r, 1)
	apptest.Equal(t, "title", r.Shown.Title, "own.gomoku - Gomoku")
	showTab(r, 3)
	apptest.Equal(t, "no other games", r.Item("Games in this file…").Disabled, false)
	wantInLibrary(r, 2)
}

func TestVersion1OfTheTabsOpens(t *testing.T) {
	r := launchWith(t, version1Tabs, "")
	wantTabs(r, "h8 | study h8 a1 * | e5 e6 | ")
	apptest.Equal(t, "the study's game", r.Doc().Parent, r.App.Tabs.All()[0])
}

func TestTheFirstReleasesLastGameResumes(t *testing.T) {
	r := launchWith(t, "../../../replay/testdata/version1-data", "")
	apptest.Equal(t, "the record", outlineOf(r.Timeline().Snapshot.Record), "0 1h8 2h9 3j10 4defer")
	r.PlayOut("a1")
	r.Relaunch("")
	apptest.Equal(t, "tabs", len(r.App.Tabs.All()), 1)
	apptest.Equal(t, "moves", r.Timeline().State.Moves, 4)
	apptest.Equal(t, "a dialog", r.Top(), nil)
	wantInLibrary(r, 1)
}

func TestAnUnreadableFileOfTabsLeavesTheLastGame(t *testing.T) {
	for _, tabs := range []string{`{"version":1,"tabs":[{"game":"game.gom`, `{"version":1,"tabs":[{},7]}`, "[]", "\x00"} {
		r := launchWith(t, version1Tabs, tabs)
		wantTabs(r, "study h8 a1 *")
		r.ChangeBy("New tab")
		r.Relaunch("")
		wantTabs(r, "study h8 a1 | *")
	}
}

func TestALaterReleasesTabsAreLeftAlone(t *testing.T) {
	const newer = `{"version":2,"tabs":[{"room":"club"}]}`
	r := launchWith(t, version1Tabs, newer)
	wantTabs(r, "study h8 a1 *")
	r.Stop()
	left, _ := os.ReadFile(r.Path("data/tabs.json"))
	apptest.Equal(t, "the file", string(left), newer)
}

func TestTabsThatCannotComeBackAreSkipped(t *testing.T) {
	r := launchWith(t, version1Tabs, "")
	r.Stop()
	holder := replay.NewAutosave(r.Path("data"))
	defer holder.Close()
	held, _ := holder.Resume("game.gomoku")
	apptest.Equal(t, "held", held != nil, true)
	r.Store("outside.gomoku", apptest.Tree(r.T, "o1"))
	r.File("data/tabs.json", fmt.Sprintf(`{"version":1,"tabs":[{"game":"gone.gomoku","front":true},{"game":"game.gomoku"},
		{"game":"../../outside.gomoku"},{"game":%q},{"path":%q},{"path":"testdata/version1-tabs/games/game.gomoku"},
		{"game":"study.gomoku","parent":2},{"game":"study.gomoku"},{"text":"e5 e6","index":-4,"parent":99}]}`,
		r.Path("outside.gomoku"), r.Path("gone.sgf")))
	r.Launch("")
	wantTabs(r, "study h8 a1 * | e5 e6")
	apptest.Equal(t, "the study's game", r.Doc().Parent, nil)
}

func TestEndingWhileTheTabsComeBackForgetsNone(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, func(s *settings.Settings) { s.AskBeforeQuit = false })
	playInTabs(r, "a1", "b1", "c1")
	showTab(r, 1)
	for back := range 4 {
		for _, quit := range []bool{false, true} {
			r.Stop()
			r.LaunchAtOnce("")
			r.Await("some tabs", func() bool { return len(r.App.Tabs.All()) >= back })
			if quit {
				r.App.AskToQuit()
				awaitClosed(r)
			}
			r.Relaunch("")
			wantTabs(r, "a1 | b1 * | c1")
		}
	}
}

func TestFilesAndStudiesComeBackAtThePositionThatTheyShowed(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	path := r.Store("book.gomoku", apptest.Tree(r.T, "h8 h9 h10 h11"))
	r.Open(path)
	r.Seek(2)
	r.ChangeBy("Study board")
	r.PlayOut("a1 a2")
	r.Seek(3)
	r.Relaunch("")
	r.WantShown("h8 h9 a1")
	showTab(r, 0)
	r.WantShown("h8 h9")
	r.Store("book.gomoku", apptest.Tree(r.T, "h8 b1 b2"))
	r.Relaunch("")
	r.WantShown("h8 b1 b2")
}

func TestAStudyOfAnotherProgramsFileKeepsItsName(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.Open(r.File("lesson.txt", "c1 c2"))
	r.ChangeBy("Study board")
	r.PlayOut("a1")
	for range 2 {
		apptest.Equal(t, "title", r.Shown.Title, "*lesson.txt - Gomoku")
		r.Relaunch("")
	}
	wantSaveToAskForAName(r)
}
