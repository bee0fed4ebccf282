package proof_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gomoku/ai/proof"
	"gomoku/core"
)

func played(variant core.Variant, moves string) core.Position {
	pos := core.NewPosition(rule(variant), core.Black)
	for move := range strings.FieldsSeq(moves) {
		if err := pos.Play(point(move)); err != nil {
			panic(err)
		}
	}
	return pos
}

func TestSurveyAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pos, known := crowded(t, 7), brute{}
		survey := proof.NewSurvey(pos)
		if cause := survey.Run(t.Context(), proof.Budget{Threads: 3}); cause != 0 {
			t.Fatal(cause)
		}
		found, legal := survey.Progress().Moves, successors(pos)
		if len(found) != len(legal) {
			t.Fatalf("%d moves, want %d", len(found), len(legal))
		}
		for _, f := range found {
			next, want := legal[f.Move], proof.Refuted
			if next.Result.Winner == pos.ToMove || !next.Result.Over() && known.loses(next, proof.VCT) {
				want = proof.Proven
				requireWin(t, pos, f.Result)
			}
			if f.Verdict != want || want == proof.Proven && f.Line[0] != f.Move {
				t.Fatalf("%+v, want %v", f, want)
			}
		}
	})
}
