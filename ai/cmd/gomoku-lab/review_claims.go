package main

import (
	"fmt"

	"gomoku/ai/proof"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
	"gomoku/replay/review"
)

// claimTally counts what reviews have stated.
type claimTally struct{ wins, refuted, escapes, lost int }

// claims reviews engine games, and lets a longer search defend against each forced win that is stated.
func (a *auditor) claims(games int) error {
	var tally claimTally
	for n := range games {
		record, _, err := a.engineGame()
		if err != nil {
			return err
		}
		result, err := a.review(record)
		if err != nil {
			return err
		}
		positions, err := review.Positions(record, record.End, result.Variant)
		if err != nil {
			return err
		}
		for i := range result.Moves {
			fault := a.testClaims(&tally, result, i, positions[i])
			if err := a.ctx.Err(); err != nil {
				return err
			}
			if fault != "" {
				fmt.Fprintf(a.log, "  ply %d: %s in: %s\n", i+1, fault, replay.MoveText(record))
			}
		}
		fmt.Fprintf(a.log, "game %d: %d forced wins so far, %d refuted\n", n+1, tally.wins, tally.refuted)
	}
	_, err := fmt.Fprintf(a.out, "%d forced wins stated in %d games, %d refuted\n%d losing moves, for %d of which the better move loses too\n",
		tally.wins, games, tally.refuted, tally.escapes, tally.lost)
	return err
}

// testClaims tests what a review says of one move, and names a fault if it finds one.
func (a *auditor) testClaims(tally *claimTally, result *game.Review, i int, before core.Position) (fault string) {
	j := result.Moves[i]
	then := played(before, j.Action.Point)
	test := func(pos core.Position, winner core.Color, line []core.Point) {
		if tally.wins++; !a.winsAgainstReferee(pos, winner, line) {
			tally.refuted++
			fault = "the forced win fails"
		}
	}
	if j.Class == game.ClassLosing {
		escape := played(before, j.Better)
		answer, _ := a.search(escape) // with no move there is no win
		if tally.escapes++; answer.Score.IsWin() || a.solve(escape).Verdict == proof.Proven {
			tally.lost++
			fault = "the better move loses too"
		}
	}
	if j.Reason == game.ReasonMissedWin {
		test(before, j.Color, j.Win.Line)
	}
	// A chance of exactly 0 or 1 states a forced win too. It is tested where it first appears.
	winner := map[float64]core.Color{0: core.White, 1: core.Black}[j.BlackWin]
	switch {
	case j.Win.Kind != 0 && j.Reason != game.ReasonMissedWin:
		test(then, j.Color.Other(), j.Win.Line)
	case winner != core.Empty && !then.Result.Over() && (i == 0 || result.Moves[i-1].BlackWin != j.BlackWin):
		test(then, winner, nil)
	}
	return fault
}

// winsAgainstReferee plays a win out. The winner keeps to the stated line for
// as long as the referee does, and then to the solver's proof.
func (a *auditor) winsAgainstReferee(pos core.Position, winner core.Color, line []core.Point) bool {
	var plan *proof.Proof
	for !pos.Result.Over() {
		if pos.ToMove == winner && len(line) == 0 && plan == nil {
			plan = a.solve(pos).Proof
		}
		var move core.Point
		switch {
		case pos.ToMove == winner && len(line) > 0:
			move = line[0]
		case pos.ToMove == winner && plan != nil:
			move = plan.Move
		default:
			result, err := a.search(pos)
			if err != nil {
				return false
			}
			if move = result.Move; plan != nil {
				plan = plan.Answer(move)
			}
		}
		if len(line) > 0 && line[0] == move {
			line = line[1:]
		} else {
			line = nil
		}
		if pos.Play(move) != nil {
			return false
		}
	}
	return pos.Result.Winner == winner
}
