package proof_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gomoku/ai/proof"
	"gomoku/core"
)

// successors lists the position after each legal move.
func successors(pos core.Position) map[core.Point]core.Position {
	all := map[core.Point]core.Position{}
	for p := range pos.Board.Points() {
		if !pos.Board.Free(p) {
			continue
		}
		if next := pos; next.Play(p) == nil {
			all[p] = next
		}
	}
	return all
}

func passed(pos core.Position) core.Position {
	pos.ToMove = pos.ToMove.Other()
	return pos
}

// brute solves by the definitions alone, trying every move of both sides.
type brute map[bruteKey]bool

type bruteKey struct {
	board core.Board
	kind  proof.Kind
}

func (b brute) wins(pos core.Position, kind proof.Kind) bool {
	key := bruteKey{pos.Board, kind}
	won, known := b[key]
	if !known {
		won = winsAtOnce(&pos)
		for _, next := range successors(pos) {
			won = won || !next.Result.Over() && b.loses(next, kind)
		}
		b[key] = won
	}
	return won
}

func (b brute) loses(pos core.Position, kind proof.Kind) bool {
	if again := passed(pos); !winsAtOnce(&again) && (kind == proof.VCF || !b.wins(again, proof.VCF)) {
		return false
	}
	for _, next := range successors(pos) {
		if next.Result.Over() || !b.wins(next, kind) {
			return false
		}
	}
	return true
}

func winsAtOnce(pos *core.Position) bool {
	for p := range pos.Board.Points() {
		if pos.Board.Free(p) && pos.Wins(p, pos.ToMove) {
			return true
		}
	}
	return false
}

// replays is Check with no reasoning: it plays the proof against every legal defence.
func replays(pos core.Position, p *proof.Proof) bool {
	attacker := pos.ToMove
	if p == nil || pos.Play(p.Move) != nil {
		return false
	}
	if pos.Result.Over() {
		return pos.Result.Winner == attacker
	}
	for defence, next := range successors(pos) {
		if !replays(next, p.Answer(defence)) {
			return false
		}
	}
	return replays(passed(pos), p.Threat)
}

// crowded draws a small board with few empty points and no winning point on it.
func crowded(t *rapid.T, empties int) core.Position {
	rules := core.Rules{Line: 5, Variant: rapid.SampledFrom(variants).Draw(t, "variant")}
	if rules.Variant == core.Freestyle {
		rules.Line = rapid.IntRange(core.MinLine, core.MaxLine).Draw(t, "line")
	}
	rules.Size = rules.Line + rapid.IntRange(1, 2).Draw(t, "margin")
	pos := core.NewPosition(rules, rapid.SampledFrom([]core.Color{core.Black, core.White}).Draw(t, "mover"))
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	points := slices.Collect(pos.Board.Points())
	random.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
	for _, p := range points[min(empties, len(points)):] {
		// The attacker gets more stones, or wins would be rare.
		for _, color := range []core.Color{pos.ToMove, pos.ToMove, pos.ToMove.Other()}[random.IntN(3):] {
			next := pos
			next.Board.Set(p, color)
			if next.ToMove = color; !winsAtOnce(&next) {
				pos.Board = next.Board
				break
			}
		}
	}
	return pos
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	for kind, empties := range map[proof.Kind]int{proof.VCF: 14, proof.VCT: 8} {
		rapid.Check(t, func(t *rapid.T) {
			pos := crowded(t, empties)
			result, want := proof.Solve(t.Context(), pos, kind, proof.Limits{}), proof.Refuted
			if (brute{}).wins(pos, kind) {
				want = proof.Proven
				requireWin(t, pos, result)
			}
			if result.Verdict != want {
				t.Fatalf("kind %v: verdict %v, want %v", kind, result.Verdict, want)
			}
		})
	}
}

func TestSolveMoveAgreesWithBruteForce(t *testing.T) {
	for kind, empties := range map[proof.Kind]int{proof.VCF: 12, proof.VCT: 7} {
		rapid.Check(t, func(t *rapid.T) {
			pos, known := crowded(t, empties), brute{}
			for move, next := range successors(pos) {
				result, err := proof.SolveMove(t.Context(), pos, move, kind, proof.Limits{})
				want := proof.Refuted
				if next.Result.Winner == pos.ToMove || !next.Result.Over() && known.loses(next, kind) {
					want = proof.Proven
					requireWin(t, pos, result)
				}
				if err != nil || result.Verdict != want || want == proof.Proven && result.Line[0] != move {
					t.Fatalf("kind %v, %v: %+v, %v, want %v", kind, move, result, err, want)
				}
			}
		})
	}
}

// One more stone of either colour spoils some proofs and not others.
func TestCheckAcceptsOnlyWhatReplays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pos := crowded(t, 14)
		result := proof.Solve(t.Context(), pos, proof.VCT, proof.Limits{})
		if result.Verdict == proof.Unknown {
			t.Fatal("no verdict, and no limit")
		}
		if result.Verdict == proof.Refuted || len(result.Line) > 5 {
			return
		}
		for p := range pos.Board.Points() {
			changed := pos
			changed.Board.Set(p, (pos.Board.At(p)+1)%3)
			if proof.Check(changed, result.Proof) == nil && !replays(changed, result.Proof) {
				t.Fatalf("accepted with %v changed", p)
			}
		}
	})
}
