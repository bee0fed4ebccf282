package app_test

import (
	"context"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
	"weak"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/app"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/settings"
)

const twoSGFs = "(;GM[4]SZ[15]RU[freestyle]PB[Mei]PW[Ivan];B[hh];W[ig])(;GM[4]SZ[15]RU[freestyle]PB[Ada]PW[Bo];B[aa])"

// wantTabs compares each tab's line, with a star for the one in front and "study" before a study.
func wantTabs(r *apptest.Rig, want string) {
	r.T.Helper()
	var tabs []string
	for _, d := range r.App.Tabs.All() {
		var words []string
		if d.Timeline.Studying() {
			words = append(words, "study")
		}
		for _, step := range d.Timeline.Steps {
			words = append(words, step.Action.String())
		}
		if d == r.Doc() {
			words = append(words, "*")
		}
		tabs = append(tabs, strings.Join(words, " "))
	}
	apptest.Equal(r.T, "tabs", strings.Join(tabs, " | "), want)
}

// playInTabs plays each game in a tab of its own.
func playInTabs(r *apptest.Rig, games ...string) {
	r.T.Helper()
	for i, moves := range games {
		if i > 0 {
			r.ChangeBy("New tab")
		}
		r.PlayOut(moves)
	}
}

func showTab(r *apptest.Rig, place int) { r.App.Perform(r.Shown.Tabs[place].Show) }

func awaitJobs(r *apptest.Rig) {
	r.T.Helper()
	r.Await("the jobs", func() bool { return r.App.Tabs.Restored() && !r.App.Jobs.Running() })
}

func open(r *apptest.Rig, path string) {
	r.T.Helper()
	r.App.Dispatch(func() { r.App.Files.Open(path) })
	awaitJobs(r)
}

func wantInLibrary(r *apptest.Rig, want int) {
	r.T.Helper()
	games, _ := filepath.Glob(r.Path("data/games/*.gomoku"))
	apptest.Equal(r.T, "games in the library", len(games), want)
}

func TestEachTabHasItsOwnUndoFileAndAnalysis(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	apptest.Equal(t, "tabs shown for one document", len(r.Shown.Tabs), 0)
	playInTabs(r, "h8 h9", "a1 a2 a3")
	saveAndWait(r, func() { r.App.Files.SaveTo(r.Doc(), r.Path("second.gomoku")) })
	r.Menu("Analysis")
	r.Menu("Next tab")
	apptest.Equal(t, "title", r.Shown.Title, "Gomoku")
	apptest.Equal(t, "analysis", r.Shown.Record.Analysis.On, false)
	r.ChangeBy("Undo")
	wantTabs(r, "h8 * | a1 a2 a3")
	wantSaveToAskForAName(r)

	r.Menu("Previous tab")
	apptest.Equal(t, "title", r.Shown.Title, "second.gomoku - Gomoku")
	apptest.Equal(t, "redo", r.Shown.Commands.Enabled(command.Redo), false)
	r.Await("the analysis", func() bool { return len(r.Shown.Board.Candidates) > 0 })
}

func TestAHiddenGamesClockStands(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, func(s *settings.Settings) { s.Game.Clock.Main = 3_600_000 })
	r.PlayOut("h8")
	first := r.Timeline()
	running := func() bool {
		settle(r)
		before := first.Left(core.SeatB)
		time.Sleep(20 * time.Millisecond)
		return first.Left(core.SeatB) < before
	}
	apptest.Equal(t, "running in front", running(), true)
	r.Menu("New tab")
	apptest.Equal(t, "running when hidden", running(), false)
	r.Menu("Next tab")
	apptest.Equal(t, "running again", running(), true)
}

// watched thinks until it is stopped, and tells of both.
type watched struct{ thinking chan bool }

func (w *watched) Act(ctx context.Context, _ session.Turn) (core.Action, error) {
	w.thinking <- true
	<-ctx.Done()
	w.thinking <- false
	return core.Action{}, ctx.Err()
}

func wantFreed[T any](t *testing.T, what string, pointer weak.Pointer[T]) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); pointer.Value() != nil; time.Sleep(time.Millisecond) {
		apptest.Equal(t, what+" is still held", time.Now().After(deadline), false)
		runtime.GC()
	}
}

func TestAHiddenGamesComputerStopsAndIsFreed(t *testing.T) {
	r, thinking, made := apptest.New(t), make(chan bool, 9), make(chan weak.Pointer[watched], 9)
	r.Adapt = func(c *app.Config) {
		c.Computer = func(ai.Level, func() int) session.Player {
			computer := &watched{thinking}
			made <- weak.Make(computer)
			return computer
		}
	}
	r.Relaunch("")
	r.PlayOut("h8")
	apptest.Equal(t, "thinking", <-thinking, true)
	r.Menu("New tab")
	apptest.Equal(t, "thinking when hidden", <-thinking, false)
	wantFreed(t, "the computer", <-made)
	r.Menu("Next tab")
	apptest.Equal(t, "thinking again", <-thinking, true)
}

func TestAClosedTabIsFreed(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	playInTabs(r, "h8", "a1")
	r.Menu("Analysis")
	saveAndWait(r, func() { r.App.Files.SaveTo(r.Doc(), r.Path("a.gomoku")) })
	closed := weak.Make(r.Doc().Session)
	r.Menu("Close the tab")
	settle(r)
	wantFreed(t, "its session", closed)
}

func TestOpeningDisplacesNothingThatWasPlayedOrChanged(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	a, b := r.File("a.txt", "a1 a2 [freestyle]"), r.Store("b.gomoku", apptest.Tree(r.T, "b1"))
	open(r, a)
	wantTabs(r, "a1 a2 *")
	open(r, b)
	for _, again := range []string{b, a} {
		open(r, again)
	}
	wantTabs(r, "a1 a2 * | b1")
	r.PlayOut("a3")
	open(r, a)
	open(r, b)
	r.PlayOut("b2")
	open(r, b)
	wantTabs(r, "a1 a2 a3 | b1 b2 | a1 a2 | b1 *")
}

func TestOpeningSparesMovesThatCanBeRedone(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8")
	r.ChangeBy("Undo")
	r.Paste("a1 a2")
	showTab(r, 0)
	r.ChangeBy("Redo")
	wantTabs(r, "h8 * | a1 a2")
}

func TestFilesFromOutsideWaitForTheTabsForADialogAndForEachOther(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	arrive := func(names ...string) {
		for _, name := range names {
			r.App.Dispatch(func() { r.App.Files.OpenFromOutside(r.Store(name+".gomoku", apptest.Tree(r.T, name))) })
		}
	}
	r.PlayOut("h8")
	r.Stop()
	r.LaunchAtOnce("")
	arrive("a1", "b1")
	awaitJobs(r)
	r.Menu("Save as…")
	arrive("c1", "d1")
	settle(r)
	wantTabs(r, "h8 | a1 | b1 *")
	r.AnswerFile(r.Path("copy.gomoku"))
	awaitJobs(r)
	settle(r)
	wantTabs(r, "h8 | a1 | b1 | c1 | d1 *")
	wantSaved(r, "copy.gomoku", "0 1b1")
}

func TestClosingTheLastTabKeepsItsGameAndGivesANewOne(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8")
	r.Menu("Close the tab")
	r.AwaitBanner("The tab is closed")
	wantTabs(r, "*")
	r.Relaunch("")
	wantTabs(r, "*")
	wantInLibrary(r, 1)
}

func TestAStudyOutlivesItsGame(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8")
	r.ChangeBy("Study board")
	r.PlayOut("a1")
	showTab(r, 0)
	r.ChangeBy("Study board") // which stays a mere copy
	r.App.Perform(r.Shown.Tabs[0].Close)
	wantTabs(r, "study h8 * | study h8 a1")
	r.Relaunch("")
	wantTabs(r, "study h8 a1 *")
	r.ChangeBy("Close the tab")
	wantTabs(r, "*")
	wantInLibrary(r, 2)
}

func TestATabThatIsClosedDuringASaveIsSavedOnceAndStaysClosed(t *testing.T) {
	r, stall := apptest.New(t, apptest.TwoPlayers), make(chan struct{})
	playInTabs(r, "h8", "a1")
	r.App.Disk.Add(func() { <-stall })
	r.App.Files.SaveTo(r.Doc(), r.Path("a.gomoku"))
	r.Menu("Close the tab")
	r.AwaitBanner("The tab is closed")
	close(stall)
	r.Relaunch("")
	wantSaved(r, "a.gomoku", "0 1a1")
	wantTabs(r, "h8 *")
	wantInLibrary(r, 2)
}

func TestTwoTabsSavingInTurnAskNothing(t *testing.T) {
	r, stall := apptest.New(t, apptest.TwoPlayers), make(chan struct{})
	r.Open(r.Store("a.gomoku", apptest.Tree(r.T, "a1")))
	r.Open(r.Store("b.gomoku", apptest.Tree(r.T, "b1")))
	r.App.Disk.Add(func() { <-stall })
	for _, move := range []string{"a2", "b2", "a3"} {
		r.Menu("Next tab")
		r.PlayOut(move)
		r.Menu("Save")
	}
	close(stall)
	r.Stop()
	wantSaved(r, "a.gomoku", "0 1a1 2a2 3a3")
}

func TestATabIsClosedDuringItsReview(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	playInTabs(r, "a1", "h8 i9 j8 g8 i7")
	r.Menu("Review this game")
	apptest.Equal(t, "no review running", r.Item("Cancel the review").Disabled, false)
	r.Menu("Close the tab")
	r.AwaitBanner("The tab is closed")
	apptest.Equal(t, "no review running", r.Item("Cancel the review").Disabled, true)
	r.Relaunch("")
	wantTabs(r, "a1 *")
	wantInLibrary(r, 2)
}

func TestAFailingDiskLosesNoClosedOrHiddenTab(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	mend := playWithoutDisk(r, "h8")
	r.ChangeBy("New tab")
	playInTabs(r, "a1", "b1")
	r.Menu("Close the tab")
	settle(r)
	apptest.Equal(t, "the closed game is called kept", saysKept(r), false)
	r.ChangeBy("Study board")
	r.PlayOut("a2")
	r.ChangeBy("Start again")
	settle(r)
	apptest.Equal(t, "the study is called kept", saysKept(r), false)
	r.Menu("Quit")
	r.AwaitDialog("not saved: 4.")
	r.Cancel()

	mend()
	r.Menu("Quit")
	awaitClosed(r)
	r.Relaunch("")
	wantTabs(r, "h8 | a1 | study a1 a2 | *")
	wantInLibrary(r, 4)
}
