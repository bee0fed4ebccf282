package analysis

import (
	"context"
	"time"

	"gomoku/ai/proof"
	"gomoku/core"
)

// WinTime is how long the window looks for each kind of win.
const WinTime = 20 * time.Second

// Win is the answer of FindWin. It is proof.Proven only if the checker has accepted the proof.
type Win struct {
	Verdict proof.Verdict
	Cause   proof.Cause
	Kind    proof.Kind
	Line    []core.Point // both sides' moves, the winner's first
	Proof   *proof.Proof
}

// Moves counts the winner's moves.
func (w Win) Moves() int { return (len(w.Line) + 1) / 2 }

// FindWin looks for a forced win for attacker, as if it were that side's turn. It prefers a win by fours.
// each bounds the search for either kind, unless it is 0.
func FindWin(ctx context.Context, position core.Position, attacker core.Color, each time.Duration) (win Win) {
	position.ToMove, position.Passed = attacker, position.Passed && attacker == position.ToMove
	for _, kind := range []proof.Kind{proof.VCF, proof.VCT} {
		result := proof.Solve(ctx, position, kind, proof.Limits{Time: each})
		win = Win{result.Verdict, result.Cause, kind, result.Line, result.Proof}
		if win.Verdict == proof.Proven {
			break
		}
	}
	return win
}
