//go:build unported

package gui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/sound"
)

func under(variant core.Variant, rule opening.Rule) func(*settings.Settings) {
	return func(s *settings.Settings) { s.Game.SetRules(core.Rules{Size: 15, Line: 5, Variant: variant}, rule) }
}

// answer takes the choice with that label from the buttons under the banner.
func (r *rig) answer(label string) {
	r.t.Helper()
	offered := slices.Concat(r.screen.choices[0].shown, r.screen.choices[1].shown)
	i := slices.IndexFunc(offered, func(c *command) bool { return c.label == label })
	if i < 0 {
		r.t.Fatalf("no button %q under %+v", label, r.screen.banner.Message())
	}
	r.perform(offered[i])
}

const doubleThreeAtH8 = "f8 a1 g8 a3 h9 a5 h10 a7"

func TestAFoulIsMarkedRefusedAndExplained(t *testing.T) {
	r := newRig(t, twoPlayers, under(core.Renju, opening.None))
	r.playOut(doubleThreeAtH8)
	equal(t, "marks", len(r.boardView(nil).Forbidden), 1)
	r.menu("Mark forbidden points")
	equal(t, "marks when off", len(r.boardView(nil).Forbidden), 0)
	r.tap("h8")
	r.awaitBanner("H8 is forbidden: a double three")
	equal(t, "lines", len(r.boardView(nil).Lines), 2)

	r.changes(func() { r.answer("Pass") })
	r.changes(func() { r.answer("Pass") })
	equal(t, "ending", r.screen.banner.Message().Detail, "Both players passed.")
}

func TestATournamentFoulLoses(t *testing.T) {
	r := newRig(t, twoPlayers, under(core.Renju, opening.None), func(s *settings.Settings) { s.Game.FoulsLose = true })
	r.playOut(doubleThreeAtH8 + " h8")
	r.awaitBanner("Player 2 wins")
	equal(t, "lines", len(r.boardView(nil).Lines), 2)
}

func TestTheBannerSaysWhyALineDoesNotWin(t *testing.T) {
	r := newRig(t, twoPlayers, under(core.Standard, opening.None))
	r.playOut("a8 a1 b8 a3 c8 a5 e8 c1 f8 c3 d8")
	r.awaitBanner("A line of six does not win")
	equal(t, "marked stones", r.boardView(nil).Void[0].Length, 6)
	r = newRig(t, twoPlayers, under(core.Caro, opening.None))
	r.playOut("b8 a8 c8 g8 d8 a5 e8 c1 f8")
	r.awaitBanner("That five does not win")
}

func TestTheWindowLeadsThroughSoosorv(t *testing.T) {
	r := newRig(t, twoPlayers, under(core.Renju, opening.Soosorv8))
	r.playOut("h8")
	equal(t, "shaded", len(r.boardView(nil).Shaded), 9)
	r.tap("a1")
	r.awaitBanner("A1 is outside the allowed area")
	r.playOut("h9 h10")
	equal(t, "name", r.screen.heading.Text(), "Kansei (direct opening 1)")
	r.awaitBanner("Player 2: Choose your colour")
	r.changes(func() { r.answer("Play Black") })
	r.playOut("h7")
	r.changes(func() { r.typeLine("2") })
	r.changes(func() { r.answer("Play Black") })
	r.playOut("g8")
	r.tap("i8")
	r.awaitBanner("I8 is symmetrical to G8, which is offered already")
	r.playOut("g9")

	r.relaunch("")
	r.awaitBanner("Player 1: Pick move 5 for Black")
	r.press(fyne.KeyPageUp)
	equal(t, "offers one step back", len(r.boardView(nil).Offers), 1)
	r.press(fyne.KeyEnd)
	r.playOut("g9")
	equal(t, "stones", r.timeline.state.Board.Stones(), 5)
	equal(t, "top card", r.screen.cards[0].Player().Color, core.White)
}

func TestPauseAndADrawOffer(t *testing.T) {
	r := newRig(t, twoPlayers, func(s *settings.Settings) { s.Game.Clock.Main = 60 * minute })
	r.playOut("h8")
	equal(t, "dial", r.screen.cards[0].Player().Figure, "1:00:00")
	r.answer("Pause")
	r.awaitBanner("Paused")
	r.changes(func() { r.answer("Continue") })
	r.answer("Offer a draw")
	r.answer("Decline")
	r.answer("Offer a draw")
	r.awaitBanner("Player 2 offers a draw")
	r.answer("Accept the draw")
	r.awaitBanner("A draw")
}

func TestLowTimeWarnsAndThenLoses(t *testing.T) {
	r := newRig(t, twoPlayers, func(s *settings.Settings) { s.Game.Clock.PerMove = 60 * minute })
	r.playOut("h8")
	record := r.timeline.snapshot.Record.Clone()
	record.Spent = record.Clock.PerMove - (19 * second).Duration()
	r.changes(func() { r.session.Resume(record.Clone()) })
	r.answer("Continue")
	r.awaitBanner("Time is running out")
	equal(t, "red dial and a sound", r.screen.cards[1].Player().Urgent && slices.Contains(r.sounds, sound.Alarm), true)

	record.Spent = record.Clock.PerMove
	r.changes(func() { r.session.Resume(record) })
	r.answer("Continue")
	r.awaitBanner("Player 1 wins")
	equal(t, "ending", r.screen.banner.Message().Detail, "White ran out of time.")
}

func TestTheNewGameDialogOffersOnlyWhatFits(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.menu("New game…")
	for _, button := range inDialog[*panel.Button](r) {
		if button.Text == "Details" {
			test.Tap(button)
		}
	}
	tiles, lists := inDialog[*panel.Tile](r), inDialog[*panel.Select](r)
	rule, openings := lists[2], lists[3]
	test.Tap(tiles[1].Button)
	equal(t, "tic-tac-toe has no rule or opening to choose", rule.Disabled() && openings.Disabled(), true)
	test.Tap(tiles[3].Button)
	equal(t, "Renju's openings", strings.Join(openings.Options, " "), "None RIF Yamaguchi Soosõrv-8 Taraguchi-10")
	rule.SetSelected("Caro")
	r.changes(func() { r.press(fyne.KeyReturn) })
	equal(t, "game", r.screen.setup.Text(), "Caro · 15×15")
}

func TestTheRulesPagesFiguresShowWhatTheySay(t *testing.T) {
	r := newRig(t)
	for _, topic := range r.rulesTopics() {
		for _, f := range topic.figures {
			view := f.view(topic.variant)
			equal(t, f.caption+": stones", view.Board.Stones(), len(strings.Fields(f.black+" "+f.white)))
			forbids := strings.Contains(f.caption, "forbidden") || strings.HasPrefix(f.caption, "So is")
			wins := slices.Contains([]string{"Five wins", "So does a longer line", "The edge does not block"}, f.caption)
			equal(t, f.caption+": forbidden", len(view.Forbidden) > 0, forbids)
			equal(t, f.caption+": red lines", len(view.Lines) > 0, wins || forbids)
		}
	}
}
