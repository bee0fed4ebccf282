package replay

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// drawPlayed draws a game under any rules, which often gets through its opening and often ends.
func drawPlayed(t *rapid.T) *game.Record {
	setup := game.Setup{First: core.Black}
	setup.Rules = core.Rules{
		Size: rapid.SampledFrom([]int{3, 5, 6, 9, 15, 15, 15, 20, 26}).Draw(t, "size"), Line: 5,
		Variant: core.Variant(rapid.IntRange(0, int(core.CaroOverline)).Draw(t, "variant")),
	}
	if setup.Rules.Size < 5 {
		setup.Rules.Variant %= core.Standard
	}
	if setup.Rules.Variant <= core.Unjudged && (setup.Rules.Size < 5 || rapid.Bool().Draw(t, "other line")) {
		setup.Rules.Line = rapid.IntRange(core.MinLine, min(core.MaxLine, setup.Rules.Size)).Draw(t, "line")
	}
	setup.Rules.FoulsLose = setup.Rules.Variant == core.Renju && rapid.Bool().Draw(t, "fouls lose")
	if setup.Opening = rapid.SampledFrom(opening.Fitting(setup.Rules)).Draw(t, "opening"); setup.Opening == opening.None {
		setup.First = rapid.SampledFrom([]core.Color{core.Black, core.White}).Draw(t, "first")
	}
	record := game.New(setup)
	near := func() core.Point {
		offset := rapid.IntRange(-3, 3)
		return core.Point{X: max(0, setup.Rules.Size/2+offset.Draw(t, "x")), Y: max(0, setup.Rules.Size/2+offset.Draw(t, "y"))}
	}
	// A refused action changes nothing, so its error does not matter.
	for range rapid.IntRange(0, 120).Draw(t, "steps") {
		switch step, point := rapid.IntRange(0, 29).Draw(t, "step"), near(); {
		case step < 5:
			_ = record.Play(action([]string{"swap", "keep", "defer", "declare 2", "pass"}[step]))
		case step == 5:
			before := record.Note(record.End)
			note := game.Note{Setup: append(slices.Clone(before.Setup), game.Stone{Point: point, Color: anyColor.Draw(t, "stone")}), ToMove: anyColor.Draw(t, "to move")}
			if record.SetNote(record.End, note); record.Validate() != nil {
				record.SetNote(record.End, before)
			}
		case step == 6:
			_ = record.Play(core.PlaceAt(drawPoint(t, setup.Rules.Size)))
		default:
			for _, kind := range []core.ActionKind{core.Place, core.Offer, core.Pick} {
				if record.Play(core.Action{Kind: kind, Point: point}) == nil {
					break
				}
			}
		}
	}
	if record.Play(action(rapid.SampledFrom([]string{"resign A", "resign B", "timeout A", "timeout B", "draw", "swap", "swap"}).Draw(t, "ending"))) != nil &&
		record.Outcome() == game.NoOutcome {
		record.Info.Stated = game.Outcome(rapid.IntRange(0, int(game.Drawn)).Draw(t, "stated"))
	}
	return record
}

func TestWhatIsCopiedPastesBackAsTheSameGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		record := drawPlayed(t)
		if losses := Losses(record, FormatText); losses != nil {
			t.Fatalf("would lose %v", losses)
		}
		text := GameText(record)
		file, err := loadNamed("", text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		got, warnings := file.Game(0)
		if len(file.Games) != 1 || len(warnings)+len(file.Warnings) > 0 {
			t.Fatalf("%s: %d games, with warnings %v %v", text, len(file.Games), file.Warnings, warnings)
		}
		if record.Rules.Variant == core.Unjudged && record.Outcome() == game.NoOutcome {
			got.Info.Stated = game.NoOutcome // a final five is noted
		}
		gotState, _ := got.StateAt(got.End)
		state, _ := record.StateAt(record.End)
		if got.Setup != record.Setup || got.Outcome() != record.Outcome() || sketch(got, game.Root) != sketch(record, game.Root) || !reflect.DeepEqual(gotState, state) {
			t.Fatalf("%s came back as %s: %+v", text, told(file, 0), got.Setup)
		}
	})
}

// sameOrListed fails if the two differ in a part that losses does not name.
func sameOrListed(t failer, got, want *game.Record, losses []Loss) {
	t.Helper()
	gotParts, wantParts := partsOf(got), partsOf(want)
	for part := range wantParts {
		if wantParts[part] && !gotParts[part] && !slices.Contains(losses, Loss(part)) {
			t.Fatalf("%s lost %v in silence", GameText(want), Loss(part))
		}
	}
	if GameText(got) != GameText(want) || got.Info.Rule != want.Info.Rule && !slices.Contains(losses, LossRule) {
		t.Fatalf("%s (%s) came back as %s (%s)", GameText(want), want.Info.Rule, GameText(got), got.Info.Rule)
	}
}

func TestTextGivesBackWhatWasReadFromItOrListsTheRest(t *testing.T) {
	texts := []string{"Rule: House rules\nh8 i9", "Swap2\nh8 i9 j10 g7 g8 g9"}
	for _, cases := range typedCases {
		for _, c := range cases {
			texts = append(texts, c.text)
		}
	}
	for _, text := range texts {
		record := firstGame(t, text)
		sameOrListed(t, firstGame(t, GameText(record)), record, Losses(record, FormatText))
	}
}
