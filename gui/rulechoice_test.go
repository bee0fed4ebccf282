//go:build unported

package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/core"
	"gomoku/gui/internal/panel"
)

// doubleThree is played at move 9, and the line goes on.
const doubleThree = "h8 a1 i8 a3 j9 a5 j10 a7 j8 k8 g8"


func TestAnUnknownRuleIsAskedForOnceBeforeAnyVerdict(t *testing.T) {
	verdicts := map[string]func(*rig) bool{
		"Analysis":                    func(r *rig) bool { return len(r.viewNow().Candidates) > 0 },
		"Hint":                        func(r *rig) bool { return r.screen.banner.Message().Title == "Hint" },
		"Review this game":            func(r *rig) bool { return r.coach.line.whole },
		"Find a forced win for White": func(r *rig) bool { return strings.HasPrefix(r.screen.banner.Message().Title, "White has") },
	}
	for command, given := range verdicts {
		r := newRig(t, twoPlayers)
		r.openUnjudged("h8 a1 i8 a15 j8")
		r.menu(command)
		r.awaitDialog("does not say which rule")
		r.press(fyne.KeyEscape)
		equal(t, command+" after Cancel", r.thinking.on || r.thinking.hunt != nil || r.coach.hint.asked() || r.coach.run.running(), false)
		equal(t, "the alarm", len(r.viewNow().Alarm), 0)

		r.menu(command)
		r.chooseRule("Standard")
		r.await(command, func() bool { return given(r) })
		for other := range verdicts {
			r.menu(other)
			equal(t, "dialogs for "+other, len(r.dialogs), 0)
		}
	}
}

func TestARuleChosenByASlipIsChangedAndUndone(t *testing.T) {
	for _, studying := range []bool{false, true} {
		r := newRig(t, twoPlayers)
		r.openUnjudged(doubleThree, "o15")
		if studying {
			r.changeBy("Study board")
		}
		want := func(variant core.Variant, winner core.Color) {
			t.Helper()
			r.wantShown(doubleThree)
			equal(t, "rule", r.timeline.state.Rules.Variant, variant)
			equal(t, "winner", r.timeline.state.Result.Winner, winner)
			equal(t, "moves", r.timeline.snapshot.Record.Count(), 12)
			equal(t, "studying", r.timeline.studying(), studying)
		}
		r.menu("Choose the rule…")
		r.chooseRule("Renju")
		want(core.Renju, core.White)
		r.menu("Choose the rule…")
		r.chooseRule("Standard")
		want(core.Standard, core.Empty)
		r.changeBy("Undo")
		want(core.Renju, core.White)
		r.changeBy("Undo")
		want(core.Unjudged, core.Empty)
		r.changeBy("Redo")
		want(core.Renju, core.White)
		if studying {
			r.changeBy("Study board")
			equal(t, "the rule after the study", r.timeline.state.Rules.Variant, core.Renju)
		}
	}
}

func TestAVerdictEndsWithItsRule(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.openUnjudged("h8 a1 i8 a15")
	r.menu("Review this game")
	r.chooseRule("Freestyle")
	r.await("the review", func() bool { return r.timeline.snapshot.Record.Review != nil })
	r.menu("Analysis")
	r.await("the analysis", func() bool { return len(r.thinking.report.Moves) > 0 })

	r.menu("Choose the rule…")
	r.chooseRule("Renju")
	equal(t, "review", r.coach.line.Review, nil)
	equal(t, "analysed rule", r.thinking.subject.Rules.Variant, core.Renju)
	r.changeBy("Undo")
	equal(t, "the review is back", r.coach.line.whole, true)
	r.changeBy("Undo")
	equal(t, "verdicts with no rule", r.thinking.on || r.coach.line.Review != nil, false)
}

func TestAGamePlayedHereKeepsItsRule(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8")
	r.menu("Choose the rule…")
	r.chooseRule("Renju")
	equal(t, "studying", r.timeline.studying(), true)
	r.changeBy("Study board")
	equal(t, "rule", r.timeline.state.Rules.Variant, core.Freestyle)
}

func TestAFoulIsNamedAtItsMoveAndBeyond(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.openUnjudged(doubleThree)
	r.menu("Choose the rule…")
	r.chooseRule("Renju")
	for move := 11; move >= 9; move-- {
		r.seek(move)
		r.wantDetail("J8 is forbidden: a double three")
		equal(t, "past the end", strings.Contains(r.screen.banner.Message().Detail, "ended at move 9"), move > 9)
		equal(t, "the foul's lines", len(r.viewNow().Lines), 2)
	}
}
