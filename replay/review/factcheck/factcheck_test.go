package factcheck_test

import (
	"slices"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/review"
	"gomoku/replay/review/factcheck"
)

func TestEachFalseStatementIsFound(t *testing.T) {
	record := game.New(game.Setup{Rules: core.Gomoku(15), First: core.Black})
	at := func(name string) core.Point {
		p, _ := core.ParsePoint(name)
		return p
	}
	for name := range strings.FieldsSeq("o15 h8 o12 i9 a15 j10 a13 k11 a1 l12") {
		if err := record.Play(core.PlaceAt(at(name))); err != nil {
			t.Fatal(err)
		}
	}
	truth, err := review.Game(t.Context(), record, record.End, review.Options{Nodes: 4000})
	if err != nil {
		t.Fatal(err)
	}
	const corner, three = 0, 6
	for name, c := range map[string]struct {
		move    int
		falsify func(*game.Judgement)
	}{
		"":                      {three, func(*game.Judgement) {}},
		"an excused three":      {three, func(j *game.Judgement) { j.Class, j.Reason = game.ClassGood, game.ReasonAlreadyLost }},
		"a wrong reason":        {three, func(j *game.Judgement) { j.Reason = game.ReasonLeftFour }},
		"a wrong ring":          {three, func(j *game.Judgement) { j.Win.Stones = []core.Point{at("h8"), at("o15")} }},
		"a line cut short":      {three, func(j *game.Judgement) { j.Win.Line = j.Win.Line[:1] }},
		"a wrong kind of win":   {three, func(j *game.Judgement) { j.Win.Kind = game.WinFourThree }},
		"no better move":        {three, func(j *game.Judgement) { j.Better = core.Point{} }},
		"a false purpose":       {three, func(j *game.Judgement) { j.Purpose = game.PurposeMakeFour }},
		"a false idea":          {corner, func(j *game.Judgement) { j.Idea = game.IdeaAttack }},
		"a line on a stone":     {corner, func(j *game.Judgement) { j.Line = []core.Point{at("o15")} }},
		"an error with no line": {corner, func(j *game.Judgement) { j.Line, j.Idea = nil, 0 }},
		"a purpose of both moves": {2, func(j *game.Judgement) {
			j.Better, j.Purpose, j.PurposeStones = at("o13"), game.PurposeExtendLine, []core.Point{at("o15")}
		}},
	} {
		told := *truth
		told.Moves = slices.Clone(truth.Moves)
		c.falsify(&told.Moves[c.move])
		if faults, err := factcheck.Review(record, record.End, &told); err != nil || (len(faults) == 0) != (name == "") {
			t.Errorf("%s: %v, %v", name, faults, err)
		}
	}
}
