package profile_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/app"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/settings"
	"gomoku/replay"
	"gomoku/replay/library"
	"gomoku/replay/rating"
)

func TestAGameCountsOnceWhateverIsDoneWithIt(t *testing.T) {
	r := newRig(t)
	r.win()
	r.BannerHas("", "Your first rating")
	r.ChangeBy("Start again")
	before := rating.Figure(r.current().History.Rating())
	r.win()
	after := r.current().History.Rating()
	line := "Your rating: " + strconv.Itoa(rating.Figure(after)) + " (+" + strconv.Itoa(rating.Figure(after)-before) + ")"
	r.BannerHas("", line)
	r.ChangeBy("Undo")
	r.ChangeBy("Redo")
	r.Relaunch("")
	r.BannerHas("", line)
	r.ChangeBy("Undo")
	r.play("h7")
	r.BannerHas("", "Only the first ending")
	r.ChangeBy("Start again")
	for _, e := range r.listed() {
		r.Open(e.Path)
	}
	r.App.Profiles.CatchUp(r.listed())
	for _, e := range r.listed() {
		r.must(os.Remove(e.Path))
	}
	r.Relaunch("")
	r.wantRated("", 2)
	apptest.Equal(t, "rating", r.current().History.Rating(), after)
}

func TestAResultThatAKillKeptFromTheDiskIsCountedAtTheNextLaunch(t *testing.T) {
	r := newRig(t)
	path := r.fileOf(r.current(), "results.jsonl")
	before, err := os.ReadFile(path)
	r.must(err)
	r.win()
	r.Stop()
	r.overwrite(path, string(before))
	r.Launch("")
	r.wantRated("", 1)
}

func TestThePlayerIsToldWhyAGameIsNotRated(t *testing.T) {
	r := newRig(t)
	r.play("a15")
	r.ChangeBy("Undo")
	r.win()
	r.BannerHas("", "Not rated: played with help.")
	r.Changes(func() { r.App.Games.New(func(g *settings.Game) { g.SetBoard(12, 5) }) })
	r.win()
	r.BannerHas("", "Not rated on this board.")
	r.wantRated("", 0)
	apptest.Equal(t, "games for the adapting opponent", len(r.current().History.AgainstComputer(func(core.Rules) bool { return true })), 2)
}

func TestAGameThatIsLeftCountsWhenItIsFinishedFromTheLibrary(t *testing.T) {
	r := newRig(t)
	r.play("h8", "h9", "h10", "h11")
	r.ChangeBy("Start again")
	r.wantRated("", 0)
	r.Open(r.listed()[0].Path)
	r.play("h12")
	r.wantRated("", 1)
}

func TestAnalysingAGameThatWasLeftIsHelp(t *testing.T) {
	r := newRig(t)
	r.play("h8", "h9", "h10", "h11")
	r.ChangeBy("Start again")
	r.Open(r.listed()[0].Path)
	r.App.Perform(command.Analyse)
	r.App.Perform(command.Analyse)
	r.play("h12")
	r.BannerHas("", "Not rated: played with help.")
}

func TestPlayingOutAResignationCountsNoSecondTime(t *testing.T) {
	r := newRig(t)
	r.Adapt = func(c *app.Config) { c.Computer = func(ai.Level, func() int) session.Player { return resigning{} } }
	r.Relaunch("")
	r.play("h8")
	r.BannerHas("", "Your first rating")
	won := r.current().History.Rating()
	r.Changes(func() { r.Doc().Session.PlayOut() })
	r.Await("the answer", r.Timeline().PersonToAct)
	r.Changes(func() { r.Doc().Session.Act(core.Action{Kind: core.Resign, Seat: core.SeatA}) })
	r.BannerHas("", "Only the first ending")
	r.App.Profiles.CatchUp(r.listed())
	apptest.Equal(t, "rating", r.current().History.Rating(), won)
	apptest.Equal(t, "record", library.StandingsOf(r.listed(), r.current().ID).All[3], library.Standing{Won: 1})
}

func TestAGameFromAFileIsNeverRated(t *testing.T) {
	r := newRig(t)
	r.play("h8", "h9", "h10")
	r.must(replay.Save(r.Path("a friend's.gomoku"), r.Timeline().Snapshot.Record))
	r.ChangeBy("Start again")
	r.Open(r.Path("a friend's.gomoku"))
	r.play("h11")
	r.Relaunch("")
	r.play("h12")
	r.BannerHas("", "Not rated: it came from a file.")
	r.App.Profiles.CatchUp(r.listed())
	r.wantRated("", 0)
}

func TestHiddenRatingsGoOnCounting(t *testing.T) {
	r := newRig(t)
	r.Menu("Hide my ratings")
	r.Await("the tick", func() bool { return r.Item("Hide my ratings").Checked })
	r.Relaunch("")
	r.win()
	apptest.Equal(t, "a word of it", strings.Contains(r.Banner().Detail, "rat"), false)
	r.wantRated("", 1)
}

func TestAGameBetweenTwoProfilesBelongsToBothAndAMatchIsRated(t *testing.T) {
	r := newRig(t)
	r.add("Cal")
	r.add("Ben")
	for _, match := range []bool{false, true} {
		r.Changes(func() {
			r.App.Games.New(func(g *settings.Game) { g.TwoPlayers, g.Match, g.People[1].Name = true, match, " ANN" })
		})
		r.PlayOut("h8 a1 h9 a2 h10 a3 h11 a4 h12")
		if !match {
			r.BannerHas("", "Not rated: it was not a match.")
		}
	}
	r.BannerHas("", "Ben 1162 · Ann 838")
	shared := r.Doc()
	r.Menu("Ann")
	apptest.Equal(t, "the game stays in sight", r.Doc(), shared)
	for name, games := range map[string]int{"Ann": 2, "Ben": 2, "Cal": 0} {
		r.Menu(name)
		apptest.Equal(t, name+"'s games", len(r.listed()), games)
		r.wantRated(name, games/2)
	}
}
