package replay

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// reviewedPath is frozen, like samplePath.
const reviewedPath = "testdata/version1-reviewed.gomoku"

// reviewedSample uses every key. Its reviewed line has become a variation.
func reviewedSample(t *testing.T) *game.Record {
	r := played(t, "h8", "i9", "g8", "a1")
	at := func(name string) core.Point { return action(name).Point }
	r.Help = game.Help{Hints: 2, TakeBacks: 1}
	r.Review = &game.Review{Course: r.CourseTo(r.End), Start: 0.6, Outdated: true, Moves: []game.Judgement{
		{Action: action("h8"), Color: core.Black, Class: game.ClassGood, Unrated: true, BlackWin: 0.625},
		{Action: action("i9"), Seat: core.SeatB, Color: core.White, Class: game.ClassBest, BlackWin: 0.7},
		{
			Action: action("g8"), Color: core.Black, Class: game.ClassMistake, BlackWin: 0.4, Cost: 0.3, Better: at("g9"),
			Reason: game.ReasonFoul, Foul: core.Overline,
		},
		{
			Action: action("a1"), Seat: core.SeatB, Color: core.White, Class: game.ClassLosing, BlackWin: 1, Cost: 0.6, Better: at("i8"),
			Reason: game.ReasonAllowedWin, Win: game.Win{
				Kind: game.WinForbiddenBlock, Line: []core.Point{at("f8"), at("e8"), at("i8")}, Fours: 1,
				Stones: []core.Point{at("g8"), at("h8")}, Block: at("j8"), Foul: core.DoubleThree,
			},
		},
	}}
	r.End = r.Parent(r.End)
	check(t, r.Play(action("i8")))
	return r
}

func TestAReviewAndTheHelpAreKept(t *testing.T) {
	want, path := reviewedSample(t), fileWith(t, "")
	check(t, Save(path, want))
	if got := contents(t, path); got != contents(t, reviewedPath) {
		t.Errorf("saved:\n%s", got)
	}
	got, err := Open(reviewedPath)
	check(t, err)
	if sameGame(t, got, want); got.Help != want.Help || !reflect.DeepEqual(got.Review, want.Review) {
		t.Errorf("got %+v and %+v", got.Help, got.Review)
	}
}

// currentPath is frozen too. It holds each key that version 2 added to a review.
const currentPath = "testdata/version2-reviewed.gomoku"

func TestAReviewKeepsItsIdeasAndChoices(t *testing.T) {
	record, path := game.New(game.Setup{Rules: core.Gomoku(15), First: core.Black, Opening: opening.SwapFirst}), fileWith(t, "")
	for _, name := range []string{"h8", "keep", "a1"} {
		check(t, record.Play(action(name)))
	}
	h8, i9 := []core.Point{action("h8").Point}, []core.Point{action("i9").Point}
	record.Review = &game.Review{Course: record.CourseTo(record.End), Start: 0.8, Moves: []game.Judgement{
		{
			Action: action("h8"), Color: core.Black, Class: game.ClassMistake, BlackWin: 0.8, Cost: 0.3, Slip: 0.75, Better: action("b2").Point,
			Purpose: game.PurposeBalance, Reason: game.ReasonLopsided, Line: i9,
		},
		{
			Action: action("a1"), Seat: core.SeatB, Color: core.White, Class: game.ClassInaccuracy, BlackWin: 0.99, Slip: 0.5, Lost: true, Better: i9[0],
			Purpose: game.PurposeCutLine, PurposeStones: h8, Reason: game.ReasonWeakDefence, Line: i9, Idea: game.IdeaBuilds, Stones: h8,
		},
	}, Choices: []game.Choice{{
		Step: 1, Number: 1, Action: action("keep"), Seat: core.SeatB, Class: game.ClassMistake, BlackWin: 0.8, Cost: 0.6,
		Reason: game.ReasonWrongColour, Better: action("swap"), Line: i9,
	}}}
	check(t, Save(path, record))
	sample := contents(t, currentPath)
	if got := contents(t, path); got != sample {
		t.Errorf("saved:\n%s", got)
	}
	got, err := Open(currentPath)
	if check(t, err); !reflect.DeepEqual(got.Review, record.Review) {
		t.Errorf("got %+v", got.Review)
	}
	for old, damaged := range map[string]string{`"turn":2`: `"turn":9`, `"better":"swap",`: ``, `"builds"`: `"dreams"`, `"line":["i9"],"idea"`: `"idea"`} {
		got, err := Open(fileWith(t, strings.Replace(sample, old, damaged, 1)))
		if check(t, err); got.Review != nil {
			t.Errorf("the review was kept with %s in place of %s", damaged, old)
		}
	}
}

func TestAReviewOfOtherPositionsIsNotWritten(t *testing.T) {
	record, path := reviewedSample(t), fileWith(t, "")
	record.SetNote(game.Root, game.Note{Setup: []game.Stone{{Point: action("d4").Point, Color: core.Black}}})
	if check(t, Save(path, record)); strings.Contains(contents(t, path), "review") {
		t.Error(contents(t, path))
	}
}

func TestADamagedReviewIsDroppedAndTheGameOpens(t *testing.T) {
	sample := contents(t, reviewedPath)
	for old, damaged := range map[string]string{
		`"end": 5`: `"end": 3`, `{"end": 5`: `{"end": 99`, `"start": 0.6`: `"start": "high"`, `"cost":0.3`: `"cost":3`,
		`"best"`: `"brilliant"`, `"class":"good",`: ``, `"better":"g9"`: `"better":"z26"`, `"better":"i8",`: ``,
		`["f8","e8","i8"]`: `[]`, `,"foul":"double-three"`: ``, `"overline"`: `"rude"`, `"do":"a1","class"`: `"do":"a2","class"`,
		`"freestyle", "start"`: `"renju", "start"`,
	} {
		record, err := Open(fileWith(t, strings.Replace(sample, old, damaged, 1)))
		if check(t, err); record.Review != nil {
			t.Errorf("the review was kept with %s in place of %s", damaged, old)
		}
	}
}

func TestAStoredGameGainsAReviewUnlessAnotherCopyPlaysIt(t *testing.T) {
	dir, record := t.TempDir(), reviewedSample(t)
	review := record.Review
	record.Review = nil
	player, viewer := NewAutosave(dir), NewAutosave(dir)
	check(t, player.Write(record))
	path := player.Path()
	if err := viewer.KeepReview(path, review); !errors.Is(err, ErrInPlay) {
		t.Fatalf("got %v", err)
	}
	player.Close()
	check(t, viewer.KeepReview(path, review))
	got, err := Open(path)
	if check(t, err); !reflect.DeepEqual(got.Review, review) {
		t.Errorf("got %+v", got.Review)
	}
}
