package warning_test

import (
	"slices"
	"testing"

	"gomoku/core/game"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/sound"
)

func TestTheCoachOffersToTakeBackALosingMove(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, apptest.Coached)
	r.PlayOut("h8 h9 i8 i9 j8 a1")
	r.AwaitBanner("Coach: A1 loses by force")
	r.BannerHas("", "Black had an open three, and A1 did not block it.")
	r.Click("Show why")
	r.BannerHas("How Black wins after A1", "White cannot block both ends.")
	r.Tap("b2") // a question, and no move
	r.AwaitBanner("What if White plays B2?\nThen Black wins.")
	apptest.Equal(t, "hints", r.Timeline().Snapshot.Record.Help.Hints, 0)
	r.Changes(func() { r.Click("Take it back") })
	apptest.Equal(t, "moves", r.Timeline().State.Moves, 5)
	apptest.Equal(t, "take-backs", r.Timeline().Snapshot.Record.Help.TakeBacks, 1)

	r.PlayOut("a2")
	r.AwaitBanner("Coach: A2 loses by force")
	r.Click("Keep it")
	apptest.Equal(t, "the offer", r.Button("Take it back"), nil)
	apptest.Equal(t, "moves", r.Timeline().State.Moves, 6)
}

// beforeABlunder leaves a coached person, as White, facing the computer's open three.
func beforeABlunder(t *testing.T) *apptest.Rig {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8 h9 i8 i9 j8")
	r.Changes(func() { r.Doc().Session.SetPlayers([2]game.Player{{Level: 3}, {}}) })
	r.Set(apptest.Coached)
	return r
}

func TestTheComputerWaitsForTheCoachsOfferToBeAnswered(t *testing.T) {
	r := beforeABlunder(t)
	r.Tap("a15")
	r.AwaitBanner("Coach: A15 loses by force")
	apptest.Equal(t, "thinking", r.Timeline().Snapshot.Thinking, false)
	apptest.Equal(t, "moves", r.Timeline().State.Moves, 6)
	r.Tap("b15")
	r.BannerHas("The computer is waiting", "")
	r.Changes(func() { r.Click("Take it back") })
	apptest.Equal(t, "moves", r.Timeline().State.Moves, 5)

	r.Tap("a14")
	r.AwaitBanner("Coach: A14 loses by force")
	r.Escape()
	r.AwaitMoves(7)
}

func TestTheComputerRepliesToAMoveThatTheCoachPasses(t *testing.T) {
	r := apptest.New(t, apptest.Coached)
	r.Tap("h8")
	r.AwaitMoves(2)
	apptest.Equal(t, "the offer", r.Button("Take it back"), nil)
}

func TestTheCoachIsSilentUnlessAskedFor(t *testing.T) {
	r := beforeABlunder(t)
	r.Set(func(s *settings.Settings) { s.Coach = false })
	r.Tap("a15")
	r.AwaitMoves(7)
	apptest.Equal(t, "warned", slices.Contains(r.Sounds, sound.Refused), false)
}

func TestTheComputersCardSaysThinkingWhileTheCoachChecks(t *testing.T) {
	r := beforeABlunder(t)
	status := func() string { return r.Shown.Record.Cards[1].Status }
	r.PlayOut("a15")
	apptest.Equal(t, "while checking", status(), "Black · level 3 · thinking…")
	r.AwaitBanner("Coach: A15 loses by force")
	apptest.Equal(t, "while the offer stands", status(), "Black · level 3 · to move")
}

func TestTheComputerIsNeverLeftWaiting(t *testing.T) {
	for name, goOn := range map[string]func(*apptest.Rig){
		"keep it":            func(r *apptest.Rig) { r.Click("Keep it") },
		"keep it, shown why": func(r *apptest.Rig) { r.Click("Show why"); r.Click("Keep it") },
		"Esc after the line": func(r *apptest.Rig) {
			r.Click("Show why")
			r.Escape()
			r.BannerHas("Coach: A15", "")
			r.Escape()
		},
		"a review over the line": func(r *apptest.Rig) { r.Click("Show why"); r.Press("F5") },
		"a review while typing":  func(r *apptest.Rig) { r.Type("a"); r.Press("F5") },
		"after another tab":      func(r *apptest.Rig) { r.Menu("New tab"); r.Menu("Previous tab"); r.Click("Keep it") },
		"after looking back":     func(r *apptest.Rig) { r.Press(command.Home, command.End); r.Click("Keep it") },
		"a relaunch":             func(r *apptest.Rig) { r.Relaunch("") },
		"undo and a taken point": func(r *apptest.Rig) {
			r.ChangeBy("Undo")
			r.Tap("h8")
			r.AwaitBanner("H8 is already taken")
			r.Set(func(s *settings.Settings) { s.Coach = false })
			r.Tap("k8")
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := beforeABlunder(t)
			r.Tap("a15")
			r.AwaitBanner("Coach: A15 loses by force")
			goOn(r)
			r.AwaitMoves(7)
			apptest.Equal(t, "the offer", r.Button("Keep it"), nil)
		})
	}
}
