// Package whatif answers "what if I had played here?" with the reply and what follows.
package whatif

import (
	"context"

	"gomoku/ai"
	"gomoku/ai/engine"
	"gomoku/ai/proof"
	"gomoku/core"
	"gomoku/replay/review/story"
)

const (
	searchNodes, hashBytes = 160_000, 8 << 20
	// proofNodes is as long as the review's longest try, so that a win which it has proven is seldom lost here.
	proofNodes = 4 * 80_000
	// promising is the chance from which a long proof is worth trying.
	promising = 0.85
	// doubt keeps a chance that is not proven away from 0 and 1.
	doubt = 0.01
	// foreseen is how much of a line without a proof is told. The engine is less sure of the rest.
	foreseen = 4
)

// Answer is what comes of a move.
type Answer struct {
	Try story.Stone
	// Winner is the side that the proof checker has accepted a win for, or that has won at once. Otherwise it is Empty.
	Winner core.Color
	// Chance is that of the side that tried, a draw counting half.
	Chance float64
	// Story starts with the try. It is the winner's, or else the replying side's.
	Story story.Story
}

// Ask searches on the caller's goroutine, for up to a few seconds. The rule must be known.
// The error is the context's, or core's for an illegal move.
func Ask(ctx context.Context, pos core.Position, try core.Point) (Answer, error) {
	tried, err := story.Read(pos, try)
	if err != nil {
		return Answer{}, err
	}
	answer := Answer{Try: tried, Winner: tried.After.Result.Winner, Chance: 0.5}
	line := []core.Point{try}
	if !tried.After.Result.Over() {
		line = answer.foresee(ctx, pos)
	}
	if answer.Winner == tried.Color || len(line) == 1 {
		answer.Story = story.Tell(pos, line)
	} else {
		answer.Story = story.Tell(tried.After, line[1:])
		answer.Story[0].Before = &tried
	}
	if answer.Winner != core.Empty {
		answer.Chance = 0
	}
	if answer.Winner == tried.Color {
		answer.Chance = 1
	}
	return answer, ctx.Err()
}

// foresee sets the winner or the chance, and returns the line from the try on.
func (a *Answer) foresee(ctx context.Context, pos core.Position) []core.Point {
	try, then := a.Try.Point, a.Try.After
	short, long := proof.Limits{Nodes: proofNodes / 8}, proof.Limits{Nodes: proofNodes}
	lost := func(win proof.Result) []core.Point {
		a.Winner = then.ToMove
		return append([]core.Point{try}, win.Line...)
	}
	for _, kind := range []proof.Kind{proof.VCF, proof.VCT} { // fours are the easier to follow
		if win := proof.Solve(ctx, then, kind, short); win.Verdict == proof.Proven {
			return lost(win)
		}
	}
	expected := a.estimate(ctx)
	if len(expected) > 0 && a.Chance <= 1-promising {
		if win, _ := proof.SolveMove(ctx, then, expected[0], proof.VCT, long); win.Verdict == proof.Proven {
			return lost(win)
		}
	}
	if a.Chance >= promising {
		for _, kind := range []proof.Kind{proof.VCF, proof.VCT} {
			if win, _ := proof.SolveMove(ctx, pos, try, kind, long); win.Verdict == proof.Proven {
				a.Winner = a.Try.Color
				return win.Line
			}
		}
	}
	return append([]core.Point{try}, expected[:min(len(expected), foreseen)]...)
}

// estimate sets the chance, and returns the play that the engine expects after the try.
func (a *Answer) estimate(ctx context.Context) (line []core.Point) {
	judge, pos := ai.NewEngine(ai.MaxLevel, ai.EngineOptions{HashBytes: hashBytes}), a.Try.After
	for len(line) < 2*foreseen && !pos.Result.Over() {
		result, err := judge.Search(ctx, engine.Request{Position: pos, Limits: engine.Limits{Nodes: searchNodes}})
		if err != nil {
			break // no point may be played
		}
		if a.Chance = max(doubt, min(result.Score.Chance(), 1-doubt)); pos.ToMove != a.Try.Color {
			a.Chance = 1 - a.Chance
		}
		// The engine does not think long about its only move, so the next position must tell.
		if forced := result.Nodes < searchNodes/2 && !result.Score.IsWin() && !result.Score.IsLoss(); !forced {
			return append(line, result.Line...)
		}
		line = append(line, result.Move)
		_ = pos.Play(result.Move) // the engine's moves are legal
	}
	if result := pos.Result; result.Over() && result.Winner == core.Empty {
		a.Chance = 0.5
	}
	return line
}
