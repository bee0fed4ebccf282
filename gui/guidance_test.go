//go:build unported

package gui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
)

func (r *rig) wantDetail(part string) {
	r.t.Helper()
	if message := r.screen.banner.Message(); !strings.Contains(message.Detail, part) {
		r.t.Fatalf("the banner says %+v, without %q", message, part)
	}
}

func TestTheAlarmAdvisesOnlyABlockThatCanBePlayed(t *testing.T) {
	for _, c := range []struct {
		variant       core.Variant
		moves, advice string
	}{
		{core.Renju, "g8 i7 f8 j6 h9 k5 h10 a1 m3 l4", "H8 is forbidden"},
		{core.Freestyle, "g8 i7 f8 j6 h9 k5 h10 a1 m3 l4", "Block it now"},
		{core.Freestyle, "b8 a1 c8 a3 d8 a5 e8", "One stone cannot stop it"},
		{core.Caro, "b8 g8 c8 a3 d8 a5 e8", "Block it now"},
	} {
		r := newRig(t, twoPlayers, under(c.variant, opening.None))
		r.playOut(c.moves)
		r.wantDetail(c.advice)
	}
}

func TestAWinningSixIsCalledSix(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("a8 a1 b8 a3 c8 a5 e8 c1 f8 c3 d8")
	r.wantDetail("A line of six.")
}

func TestADoubleFourInOneLineShowsBothFives(t *testing.T) {
	r := newRig(t, twoPlayers, under(core.Renju, opening.None))
	r.playOut("b8 a1 d8 a3 f8 a5 h8 c1")
	r.tap("e8")
	r.awaitBanner("E8 is forbidden: a double four")
	equal(t, "points", slices.Equal(r.boardView(nil).Fives, []core.Point{r.point("c8"), r.point("g8")}), true)
}

func TestASecondPassIsWarnedOfAndNeedsItsOwnClick(t *testing.T) {
	r := newRig(t, twoPlayers, under(core.Renju, opening.None))
	r.playOut("h8 h9 h10")
	r.changes(func() { r.answer("Pass") })
	r.wantDetail("the game is a draw")
	guard := &doubleClickGuard{}
	pass, undo := r.commands.pass, r.commands.undo
	equal(t, "clicks on Pass", [2]bool{guard.allows(pass), guard.allows(pass)}, [2]bool{true, false})
	guard = &doubleClickGuard{}
	equal(t, "clicks on Undo", [2]bool{guard.allows(undo), guard.allows(undo)}, [2]bool{true, true})
}

func TestADialogStopsTheClock(t *testing.T) {
	r := newRig(t, twoPlayers, func(s *settings.Settings) { s.Game.Clock.Main = 60 * minute })
	r.playOut("h8")
	r.menu("Rules")
	r.await("the clock to stop", func() bool { return !r.timeline.snapshot.Ticking })
	r.press(fyne.KeyEscape)
	r.await("the clock to run", func() bool { return r.timeline.snapshot.Ticking })
}

func TestLayingStonesIsCountedAndSurvivesARefusal(t *testing.T) {
	r := newRig(t, twoPlayers, under(core.Renju, opening.RIF))
	r.playOut("h8")
	r.awaitBanner("Player 1: Lay 3 stones: this is 2 of 3")
	equal(t, "colour", r.screen.cards[0].Player().Color, core.Empty)
	r.tap("a1")
	r.awaitBanner("A1 is outside the allowed area")
	r.wantDetail("Place a stone for White in the shaded 3×3 square")
	r.playOut("h9 i9")
	r.changes(func() { r.answer("Play Black") })
	equal(t, "card after a swap", r.screen.cards[1].Player().Status, "Black")
	r.playOut("g7")
	equal(t, "card", r.screen.cards[0].Player().Status, "White · played G7")
}

func TestTenOffersAreOneRowAndArePickedByLetter(t *testing.T) {
	r := newRig(t, twoPlayers, under(core.Renju, opening.Taraguchi10), func(s *settings.Settings) { s.Game.Clock.Main = 60 * minute })
	for _, move := range []string{"h8", "h9", "i9"} {
		r.playOut(move)
		r.changes(func() { r.answer("Play Black") })
	}
	r.playOut("g8")
	equal(t, "Pause is there", slices.Contains(r.screen.choices[1].shown, r.commands.pause), true)
	r.changes(func() { r.answer("Make ten offers") })
	r.playOut("a1 b1 c1 d1 e1 f1 g1 h1 i1 j1")
	rows := slices.DeleteFunc(r.moveList(), func(m panel.Move) bool { return m.Joined })
	equal(t, "rows", len(rows), 9)
	equal(t, "last row", strings.HasSuffix(rows[8].Text, "offered 10 points"), true)
	r.changes(func() { r.typeLine("c") })
	equal(t, "picked", r.timeline.state.Board.At(r.point("c1")), core.Black)
}

func TestADrawOfferNeverVanishesSilently(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8")
	r.menu("Offer a draw")
	r.answer("Decline")
	r.awaitBanner("Player 1 declines the draw")
	r.menu("Offer a draw")
	r.playOut("h9")
	r.awaitBanner("The draw offer is withdrawn")
}

func TestWhatANewBoardRulesOutIsNamed(t *testing.T) {
	r := newRig(t, twoPlayers, under(core.Renju, opening.RIF))
	r.changes(func() { r.menu("16×16") })
	r.wantDetail("switched off: RIF.")
	r.changes(func() { r.newGameOn(5, 5) })
	r.wantDetail("switched off: Renju.")
}

func TestAnAddedEngineIsNotSeatedUnderARuleThatItCannotBeTold(t *testing.T) {
	r := newRig(t, under(core.Omok, opening.None), func(s *settings.Settings) {
		s.Game.PlayAgainst(settings.Added(s.AddEngine("Other", "unused")))
	})
	equal(t, "seated", r.timeline.player(core.SeatB).External, false)
	r.wantDetail("Other cannot play this rule")
	r.menu("New game…")
	equal(t, "listed", slices.Contains(inDialog[*panel.Select](r)[0].Options, "Other"), false)
}

func TestASingleOpenedGameShowsNoScore(t *testing.T) {
	r := newRig(t)
	r.changes(func() { r.load(source{text: "h8 i9 j10"}) })
	equal(t, "score", r.screen.score.Text()+r.screen.cards[0].Player().Figure, "")
	equal(t, "status under the name Black", r.screen.cards[0].Player().Status, "played J10")
}

func TestARecordOfUnknownRuleRaisesNoAlarm(t *testing.T) {
	r := newRig(t)
	r.changes(func() { r.load(source{text: "h8 a1 h9 a3 h10 a5 h11"}) })
	r.awaitBanner("This game has no result")
}
