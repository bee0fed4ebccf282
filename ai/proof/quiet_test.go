package proof_test

import (
	"testing"

	"gomoku/ai/proof"
	"gomoku/core"
)

// guideTo proposes one move, and gives up once that is taken.
func guideTo(name string) proof.Guide {
	return func(pos core.Position) (core.Point, int64, bool) { return point(name), 0, pos.Board.Free(point(name)) }
}

func TestAWinWithAQuietMoveIsProvenAndChecked(t *testing.T) {
	// Black must first block on a9, which threatens nothing. Then it has a double three in each half of the board.
	pos := diagram(rule(core.Freestyle), core.Black, `
		..........X....
		..........X....
		...........XX..
		...............
		...............
		...............
		...............
		O..............
		O..............
		O..............
		O.........X....
		X.........X....
		...........XX..
		...............
		...............`, 0)
	if plain := proof.Solve(t.Context(), pos, proof.VCT, proof.Limits{Nodes: 100_000}); plain.Verdict != proof.Refuted {
		t.Fatalf("by threats alone: %+v", plain)
	}
	result := proof.SolveGuided(t.Context(), pos, guideTo("a9"), 3_000_000)
	if result.Verdict != proof.Proven || !result.Proof.Quiet {
		t.Fatalf("%+v", result)
	}
	if err := proof.Check(pos, result.Proof); err != nil {
		t.Error(err)
	}
	end := pos
	for _, p := range result.Line {
		_ = end.Play(p)
	}
	if end.Result.Winner != core.Black {
		t.Errorf("the line %v ends in %+v", result.Line, end.Result)
	}
	gapped := *result.Proof
	if gapped.Replies = gapped.Replies[1:]; proof.Check(pos, &gapped) == nil {
		t.Error("a proof that lacks a defence was accepted")
	}
	if wrong := proof.SolveGuided(t.Context(), pos, guideTo("h8"), 3_000_000); wrong.Verdict != proof.Unknown {
		t.Errorf("with a guide that leaves the four: %+v", wrong)
	}
	if starved := proof.SolveGuided(t.Context(), pos, guideTo("a9"), 1000); starved.Verdict != proof.Unknown {
		t.Errorf("with too few nodes: %+v", starved)
	}
}
