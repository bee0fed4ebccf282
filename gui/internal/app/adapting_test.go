package app_test

import (
	"path/filepath"
	"testing"
	"time"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

func adapting(s *settings.Settings) { s.Game.Level = settings.Adapting }

func strengthInPlay(r *apptest.Rig) ai.Strength {
	seat, _ := r.Timeline().ComputerSeat()
	return ai.Strength(r.Timeline().Player(seat).Strength)
}

func awaitOwnTurn(r *apptest.Rig) {
	r.Sync()
	r.Await("the person's turn", r.Timeline().PersonToAct)
}

// giveUp resigns after one move.
func giveUp(r *apptest.Rig) {
	awaitOwnTurn(r)
	r.Changes(func() { r.Tap("a1") })
	awaitOwnTurn(r)
	r.Changes(func() { r.Doc().Session.Act(core.Action{Kind: core.Resign, Seat: r.Timeline().Snapshot.Turn}) })
}

func TestTheAdaptingOpponentChangesOnlyBetweenGames(t *testing.T) {
	r := apptest.New(t, adapting)
	apptest.Equal(t, "card", r.Shown.Record.Cards[1].Status, "White · level 1.9 · adapts to you")
	apptest.Equal(t, "face", r.Shown.Record.Cards[1].Face, view.AdaptingFace)
	giveUp(r)
	apptest.Equal(t, "in the ended game", strengthInPlay(r), ai.FirstStrength)

	r.ChangeBy("Rematch, changing sides")
	second := strengthInPlay(r)
	if second >= ai.FirstStrength || r.Timeline().Snapshot.Score().Wins != [2]int{1, 0} {
		t.Fatalf("the rematch is at %d, and the score %v", second, r.Timeline().Snapshot.Score())
	}
	awaitOwnTurn(r)
	r.Menu("Adapts to you: You will win about half the games")
	r.Relaunch("")
	apptest.Equal(t, "resumed", strengthInPlay(r), second)
	apptest.Equal(t, "help", r.Timeline().Snapshot.Record.Help, game.Help{})

	r.Changes(func() { r.Tap("o15") })
	awaitOwnTurn(r)
	r.Changes(func() { r.Doc().Session.Undo() })
	giveUp(r)
	r.Menu("Start again")
	r.Sync()
	if third := strengthInPlay(r); third >= second {
		t.Errorf("after a loss with a take-back it goes from %d to %d", second, third)
	}
	r.Menu("Tic-tac-toe")
	r.Sync()
	apptest.Equal(t, "at another game", strengthInPlay(r), ai.FirstStrength)
}

func TestStartingAgainUnderAttackMakesTheOpponentEasier(t *testing.T) {
	for line, easier := range map[string]bool{"a1 h8 a3 i8 a5 j8": true, "a1 h8 a3 i8": false} {
		r := apptest.New(t, adapting)
		record := apptest.Tree(t, line)
		record.Setup, record.End, record.Started = r.App.Games.Setup(), record.MainEnd(), time.Now()
		r.Changes(func() { r.Doc().Session.Resume(record) })
		r.ChangeBy("Start again")
		r.Relaunch("")
		apptest.Equal(t, "easier after "+line, strengthInPlay(r) < ai.FirstStrength, easier)
		history := &r.App.Profiles.Current().History
		if _, counted := history.Find(record.Started); counted || history.Rating() != ai.NewcomerRating() {
			t.Errorf("%s has been rated", line)
		}
	}
}

func TestAHeadStartIsAdaptedTo(t *testing.T) {
	r := apptest.New(t, adapting)
	setup := r.App.Games.Setup()
	setup.Handicap = game.Handicap{Seat: core.SeatA, Stones: 2}
	r.Changes(func() { r.Doc().Session.NewGame(setup) })
	giveUp(r)
	if r.ChangeBy("Start again"); strengthInPlay(r) >= ai.FirstStrength {
		t.Errorf("after a loss it is at %d", strengthInPlay(r))
	}
}

func TestAResignedGameIsPlayedOutAsOneGame(t *testing.T) {
	r := apptest.New(t)
	record := apptest.Tree(t, "h8 g8 i8 a1 j8 a15 k9 o1 k10 o15")
	record.Players[core.SeatB], record.End = game.Player{Level: 6}, record.MainEnd()
	r.Changes(func() { r.Doc().Session.StartFrom(record) })
	r.Tap("k8")
	r.AwaitBanner("You win!")
	r.Relaunch("")
	r.Click("Play it out")
	r.AwaitMoves(12)
	r.Relaunch("")
	r.Tap("k11")
	r.AwaitMoves(14)
	if r.Timeline().State.Board.Free(r.Point("k7")) {
		r.Tap("k7")
	} else {
		r.Tap("k12")
	}
	r.AwaitMoves(15)
	apptest.Equal(t, "ending", r.Timeline().State.Result, core.Result{Ending: core.ByLine, Winner: core.Black})
	apptest.Equal(t, "results", len(r.App.Profiles.Current().History.Steps()), 1)
	r.Stop()
	files, err := filepath.Glob(r.Path("data/games/*.gomoku"))
	if err != nil || len(files) != 1 {
		t.Errorf("the library holds %v, %v", files, err)
	}
}
