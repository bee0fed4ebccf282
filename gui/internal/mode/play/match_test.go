package play_test

import (
	"slices"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/sound"
	"gomoku/gui/internal/view"
)

func match(s *settings.Settings) { s.Game.TwoPlayers, s.Game.Match = true, true }

const openThree = "h8 a1 i8 a3 j8"

func wantNoHelp(t *testing.T, r *apptest.Rig) {
	t.Helper()
	r.Escape()
	r.BannerHas("to move", "This is a match")
	board := r.Shown.Board
	apptest.Equal(t, "marks", len(board.Alarm)+len(board.Ringed)+len(board.Candidates)+len(board.Forbidden), 0)
	apptest.Equal(t, "page", r.Shown.Record.Page, view.MovesPage)
	apptest.Equal(t, "help on record", r.Timeline().Snapshot.Record.Help, game.Help{})
}

func TestAMatchRefusesAllHelpUntilItEnds(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, apptest.Coached)
	r.Menu("Analysis")
	r.Set(match)
	r.ChangeBy("Start again")
	r.PlayOut(openThree + " a5") // which loses by force
	r.Relaunch("")
	r.PlayOut("o1")
	wantNoHelp(t, r)
	doc := r.Doc()
	for _, label := range []string{
		"Undo", "Undo a whole round", "Redo", "Hint", "Analysis", "Built-in engine", "Find a forced win for Black", "Review this game",
		"Study board", "Rotate right", "Show the analysis", "Show the review", "Copy the moves",
	} {
		apptest.Equal(t, label+" is disabled", r.Item(label).Disabled, true)
		r.Menu(label)
		r.AwaitBanner("Not during a match")
		wantNoHelp(t, r)
	}
	r.Seek(2)
	r.Menu("Play on from here")
	r.Tap("m13")
	r.Press(command.End)
	r.Sync()
	r.WantShown(openThree + " a5 o1")
	apptest.Equal(t, "the tab", r.Doc(), doc)
	apptest.Equal(t, "an alarm sounded", slices.Contains(r.Sounds, sound.Alarm), false)

	r.PlayOut("o3 g8 o5 f8")
	apptest.Equal(t, "the review is barred", r.Item("Review this game").Disabled, false)
	r.ChangeBy("Undo")
	r.ChangeBy("Undo")
	apptest.Equal(t, "the alarm", r.Banner().Tone, view.Alarm)
	r.ChangeBy("Rematch, changing sides")
	r.PlayOut(openThree)
	wantNoHelp(t, r)
}

func TestAMatchSilencesWhatWasAtWorkBefore(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, apptest.Coached)
	r.PlayOut(openThree)
	r.Menu("Analysis")
	r.Menu("Hint")
	r.Set(match)
	r.ChangeBy("Start again")
	r.PlayOut(openThree + " a5")
	wantNoHelp(t, r)
	apptest.Equal(t, "analysis", r.Item("Analysis").Checked, false)
	apptest.Equal(t, "a passing mode", r.Doc().Top(), nil)
}

func TestAClickCannotTestAPointInARenjuMatch(t *testing.T) {
	r := apptest.New(t, match, apptest.Under(core.Renju, opening.None))
	r.PlayOut(doubleThreeAtH8)
	wantNoHelp(t, r)
	r.Set(func(s *settings.Settings) { s.ConfirmMoves = true })
	r.Tap("h8")
	r.AwaitBanner("Play H8?")
	r.Tap("h8")
	r.AwaitBanner("H8 is forbidden: a double three")
	apptest.Equal(t, "marks", len(r.Shown.Board.Lines)+len(r.Shown.Board.Forbidden), 0)
}

func TestADrawInAMatchIsOfferedAndAnswered(t *testing.T) {
	r := apptest.New(t, match)
	r.PlayOut("h8 h9")
	r.Click("Offer a draw")
	r.Click("Accept the draw")
	r.AwaitBanner("A draw")
	r.BannerHas("A draw", "Both players agreed.")
}

func TestADrawIsSuggestedAndThenDeclared(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, func(s *settings.Settings) { s.Game.SetBoard(4, 4) })
	r.PlayOut("a1 b2 b3 c3 c2 d1 a4 a2 d3")
	r.BannerHas("to move", "Nobody can force a win")
	apptest.Equal(t, "the offer has a button", r.Button("Offer a draw") != nil, true)
	r.PlayOut("c4")
	r.BannerHas("A draw", "Nobody can make a line of four any more.")
}

func TestStartingStonesAreTheChildsUntilTheBoardHasNoRoom(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, func(s *settings.Settings) {
		s.Game.HeadStart = settings.HeadStart{For: settings.SecondPerson, Stones: 3}
	})
	for _, color := range []core.Color{core.White, core.Black} {
		apptest.Equal(t, "the centre", r.Shown.Board.Board.At(r.Point("h8")), color)
		apptest.Equal(t, "Player 2", r.Shown.Record.Cards[1].Color, color)
		apptest.Equal(t, "said", strings.Contains(r.Shown.Setup, "3 starting stones"), true)
		r.ChangeBy("Rematch, changing sides")
	}
	r.ChangeBy("Tic-tac-toe")
	r.Await("the notice", func() bool { return strings.Contains(r.Banner().Detail, "taken off the head start") })
	apptest.Equal(t, "stones", r.Shown.Board.Board.Stones(), 0)
}
