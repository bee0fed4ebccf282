package replay

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// legalActions asks the rules about everything that a player could try, giving up aside.
func legalActions(state *game.State) []core.Action {
	actions := []core.Action{{Kind: core.Swap}, {Kind: core.Keep}, {Kind: core.Defer}}
	for count := range 30 {
		actions = append(actions, core.Action{Kind: core.Declare, Count: count})
	}
	for p := range state.Board.Points() {
		if state.Board.Free(p) {
			actions = append(actions, state.Opening.ActionAt(p))
		}
	}
	actions = append(actions, core.Action{Kind: core.Pass})
	return slices.DeleteFunc(actions, func(a core.Action) bool { return state.Allows(a) != nil })
}

func TestEveryRuleAndOpeningPlaysToTheEnd(t *testing.T) {
	for _, variant := range []core.Variant{core.Freestyle, core.Standard, core.Renju, core.Omok, core.Caro, core.CaroOverline} {
		// A small board crowds the stones, which brings out fouls and full boards.
		rules := core.Rules{Size: 9, Line: 5, Variant: variant}
		for _, rule := range opening.Fitting(rules) {
			t.Run(fmt.Sprint(variant, " ", rule), func(t *testing.T) {
				path := fileWith(t, "")
				rapid.Check(t, func(t *rapid.T) {
					setup := game.Setup{Rules: rules, Opening: rule, First: core.Black, Clock: game.Clock{Main: time.Hour}}
					setup.Rules.FoulsLose = variant == core.Renju && rapid.Bool().Draw(t, "fouls lose")
					playToTheEnd(t, game.New(setup), path)
				})
			})
		}
	}
}

func playToTheEnd(t *rapid.T, record *game.Record, path string) {
	saveAt := rapid.IntRange(0, 20).Draw(t, "save at")
	for turn := 0; ; turn++ {
		state, err := record.StateAt(record.End)
		check(t, err)
		if turn == saveAt {
			check(t, Save(path, record))
			opensAs(t, path, record)
			record, err = Open(path)
			check(t, err)
		}
		if state.Result.Over() {
			return
		}
		actions := legalActions(&state)
		if len(actions) == 0 {
			t.Fatalf("stuck after %d moves", state.Moves)
		}
		if rapid.IntRange(0, 9).Draw(t, "undo") == 9 {
			record.End = record.Parent(record.End)
			continue
		}
		record.Spent = time.Second
		check(t, record.PlayTimed(rapid.SampledFrom(actions).Draw(t, "action")))
	}
}
