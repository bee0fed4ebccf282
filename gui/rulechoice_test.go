package gui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/core"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/view"
)

// doubleThree is played at move 9, and the line goes on.
const doubleThree = "h8 a1 i8 a3 j9 a5 j10 a7 j8 k8 g8"

func TestAnUnknownRuleIsAskedForOnceBeforeAnyVerdict(t *testing.T) {
	verdicts := map[string]func(*rig) bool{
		"Analysis":                    func(r *rig) bool { return len(r.shown.Board.Candidates) > 0 },
		"Hint":                        func(r *rig) bool { return r.banner().Title == "Hint" },
		"Review this game":            func(r *rig) bool { return r.shown.Commands.Enabled(command.Retry) },
		"Find a forced win for White": func(r *rig) bool { return strings.HasPrefix(r.banner().Title, "White has") },
	}
	reviewing := func(c command.Command) bool { return c.Label == "Cancel the review" && !c.Disabled }
	for item, given := range verdicts {
		r := newRig(t, twoPlayers)
		r.openUnjudged("h8 a1 i8 a15 j8")
		r.menu(item)
		r.awaitDialog("does not say which rule")
		r.press(fyne.KeyEscape)
		equal(t, item+" after Cancel", r.shown.Record.Analysis.On || r.doc().Top() != nil || slices.ContainsFunc(r.shown.Commands, reviewing), false)
		equal(t, "the alarm", len(r.shown.Board.Alarm), 0)

		r.menu(item)
		r.chooseRule("Standard")
		r.await(item, func() bool { return given(r) })
		for other := range verdicts {
			r.menu(other)
			equal(t, "dialogs for "+other, r.dialogs.Len(), 0)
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
			equal(t, "rule", r.timeline().State.Rules.Variant, variant)
			equal(t, "winner", r.timeline().State.Result.Winner, winner)
			equal(t, "moves", r.timeline().Snapshot.Record.Count(), 12)
			equal(t, "studying", r.timeline().Studying(), studying)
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
			r.await("the rule to be passed on", func() bool { return !r.timeline().Unjudged() })
			equal(t, "the rule after the study", r.timeline().State.Rules.Variant, core.Renju)
		}
	}
}

func TestAVerdictEndsWithItsRule(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.openUnjudged("h8 a1 i8 a15")
	r.menu("Review this game")
	r.chooseRule("Freestyle")
	r.await("the review", func() bool { return r.timeline().Snapshot.Record.Review != nil })
	r.menu("Analysis")
	r.await("the analysis", func() bool { return len(r.shown.Board.Candidates) > 0 })

	r.menu("Choose the rule…")
	r.chooseRule("Renju")
	equal(t, "review", r.shown.Commands.Enabled(command.Retry), false)
	equal(t, "moves of the old rule's analysis", len(r.shown.Board.Candidates), 0)
	r.await("the new analysis", func() bool { return len(r.shown.Board.Candidates) > 0 })
	r.changeBy("Undo")
	equal(t, "the review is back", r.shown.Commands.Enabled(command.Retry), true)
	r.changeBy("Undo")
	equal(t, "verdicts with no rule", r.shown.Record.Analysis.On || r.shown.Commands.Enabled(command.Retry), false)
}

func TestAGamePlayedHereKeepsItsRule(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8")
	r.menu("Choose the rule…")
	r.chooseRule("Renju")
	equal(t, "studying", r.timeline().Studying(), true)
	r.changeBy("Study board")
	equal(t, "rule", r.timeline().State.Rules.Variant, core.Freestyle)
}

func TestAFoulIsNamedAtItsMoveAndBeyond(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.openUnjudged(doubleThree)
	r.menu("Choose the rule…")
	r.chooseRule("Renju")
	for move := 11; move >= 9; move-- {
		r.app.Handle(view.Sought{At: move})
		equal(t, "the foul", strings.Contains(r.banner().Detail, "J8 is forbidden: a double three"), true)
		equal(t, "past the end", strings.Contains(r.banner().Detail, "ended at move 9"), move > 9)
		equal(t, "the foul's lines", len(r.shown.Board.Lines), 2)
	}
}
