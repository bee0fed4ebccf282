package openingrule_test

import (
	"slices"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

func TestAPersonIsLedThroughSoosorv(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, apptest.Under(core.Renju, opening.Soosorv8))
	r.PlayOut("h8")
	apptest.Equal(t, "shaded", len(r.Shown.Board.Shaded), 9)
	r.Tap("a1")
	r.AwaitBanner("A1 is outside the allowed area")
	r.PlayOut("h9 h10")
	apptest.Equal(t, "name", r.Shown.Record.Heading, "Kansei (direct opening 1)")
	r.AwaitBanner("Player 2: Choose your colour")
	r.Changes(func() { r.Click("Play Black") })
	r.PlayOut("h7")
	r.Changes(func() { r.TypeLine("2") })
	r.Changes(func() { r.Click("Play Black") })
	r.PlayOut("g8")
	r.Tap("i8")
	r.AwaitBanner("I8 is symmetrical to G8, which is offered already")
	r.PlayOut("g9")

	r.Relaunch("")
	r.AwaitBanner("Player 1: Pick move 5 for Black")
	r.Press(command.PageUp)
	apptest.Equal(t, "offers one step back", len(r.Shown.Board.Offers), 1)
	r.Press(command.End)
	r.PlayOut("g9")
	apptest.Equal(t, "stones", r.Timeline().State.Board.Stones(), 5)
	apptest.Equal(t, "top card", r.Shown.Record.Cards[0].Color, core.White)
}

func TestLayingStonesIsCountedAndSurvivesARefusal(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, apptest.Under(core.Renju, opening.RIF))
	r.PlayOut("h8")
	r.AwaitBanner("Player 1: Lay 3 stones: this is 2 of 3")
	apptest.Equal(t, "colour", r.Shown.Record.Cards[0].Color, core.Empty)
	r.Tap("a1")
	r.AwaitBanner("A1 is outside the allowed area")
	r.BannerHas("", "Place a stone for White in the shaded 3×3 square")
	r.PlayOut("h9 i9")
	r.Changes(func() { r.Click("Play Black") })
	apptest.Equal(t, "card after a swap", r.Shown.Record.Cards[1].Status, "Black")
	r.PlayOut("g7")
	apptest.Equal(t, "card", r.Shown.Record.Cards[0].Status, "White · played G7")
}

func TestTenOffersAreOneRowAndArePickedByLetter(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, apptest.Under(core.Renju, opening.Taraguchi10), func(s *settings.Settings) { s.Game.Clock.Main = 3_600_000 })
	for _, move := range []string{"h8", "h9", "i9"} {
		r.PlayOut(move)
		r.Changes(func() { r.Click("Play Black") })
	}
	r.PlayOut("g8")
	apptest.Equal(t, "Pause is there", slices.Contains(r.Shown.Choices[1], command.Pause), true)
	r.Changes(func() { r.Click("Make ten offers") })
	r.PlayOut("a1 b1 c1 d1 e1 f1 g1 h1 i1 j1")
	rows := slices.DeleteFunc(slices.Clone(r.Shown.Record.Moves), func(m view.Move) bool { return m.Joined })
	apptest.Equal(t, "rows", len(rows), 9)
	apptest.Equal(t, "last row", strings.HasSuffix(rows[8].Text, "offered 10 points"), true)
	r.Changes(func() { r.TypeLine("c") })
	apptest.Equal(t, "picked", r.Timeline().State.Board.At(r.Point("c1")), core.Black)
}
