package main

import (
	"context"
	"errors"
	"slices"

	"gomoku/ai/internal/train"
	"gomoku/core"
	"gomoku/replay/puzzle"
)

// puzzleSeam says where in the games a theme is looked for.
type puzzleSeam struct {
	theme   puzzle.Theme
	percent int
	// soonest and latest bound the plies to the win that the engine announced.
	soonest, latest int
	// sparse takes the emptiest boards first.
	sparse bool
	// fewest is the least number of stones. A busy board hides an easy idea, which makes the step to the next theme.
	fewest int
}

// puzzleSeams has the rare themes first, since a game serves only once.
var puzzleSeams = []puzzleSeam{
	{theme: puzzle.FoulTrap, percent: 10, soonest: 3, latest: 25},
	{theme: puzzle.DoubleFour, percent: 5, soonest: 3, latest: 3, sparse: true},
	{theme: puzzle.DoubleThree, percent: 6, soonest: 5, latest: 7, sparse: true},
	{theme: puzzle.LongVCF, percent: 5, soonest: 9, latest: 99},
	{theme: puzzle.LongVCT, percent: 5, soonest: 11, latest: 99},
	{theme: puzzle.ShortVCF, percent: 10, soonest: 5, latest: 9},
	{theme: puzzle.ShortVCT, percent: 8, soonest: 5, latest: 9},
	{theme: puzzle.FourThree, percent: 10, soonest: 5, latest: 5, sparse: true},
	{theme: puzzle.OpenFour, percent: 5, soonest: 3, latest: 3, sparse: true},
	{theme: puzzle.OpenFour, percent: 5, soonest: 3, latest: 3, fewest: 36},
	{theme: puzzle.MakeFive, percent: 6, soonest: 1, latest: 1, sparse: true},
	{theme: puzzle.Defence, percent: 14},
	{theme: puzzle.StopThree, percent: 6, sparse: true},
	{theme: puzzle.StopThree, percent: 5, fewest: 16},
	{theme: puzzle.StopFour, percent: 4, sparse: true},
	{theme: puzzle.StopFour, percent: 4, fewest: 20},
}

// mostStones keeps out boards that are tiring to read.
const mostStones = 64

func (s puzzleSeam) admits(move train.Move) bool {
	plies, forced := move.Score().Distance()
	if s.theme.Goal() == puzzle.Defend {
		return move.Searched() && !forced
	}
	return move.Score().IsWin() && plies >= s.soonest && plies <= s.latest
}

// quarry holds games. Each gives one attack and one defence at most, so that no puzzle is part of another.
type quarry struct {
	games []train.Game
	spent map[gameUse]bool
	found map[puzzle.ID]puzzle.Puzzle
}

type gameUse struct {
	game int
	goal puzzle.Goal
}

// gameSpot is the position before a move.
type gameSpot struct {
	game, ply int
	// wonBefore counts the mover's earlier moves that announced a win. The more there
	// were, the likelier it is that almost anything wins by now.
	wonBefore int
}

// dig looks for wanted puzzles, and returns how many it has found and how many positions it has tried.
func (q *quarry) dig(ctx context.Context, variant core.Variant, seam puzzleSeam, wanted int) (found, tried int, err error) {
	for _, spot := range q.spots(seam) {
		use := gameUse{spot.game, seam.theme.Goal()}
		if q.spent[use] {
			continue
		}
		pos, legal := q.position(spot, variant)
		if !legal {
			continue
		}
		tried++
		p, err := puzzle.Compose(ctx, pos, seam.theme)
		if _, known := q.found[p.ID]; known || errors.Is(err, puzzle.ErrUnsuitable) {
			continue
		} else if err != nil {
			return found, tried, err
		}
		q.spent[use], q.found[p.ID] = true, p
		if found++; found == wanted {
			break
		}
	}
	return found, tried, nil
}

func (q *quarry) spots(seam puzzleSeam) []gameSpot {
	var spots []gameSpot
	for i, game := range q.games {
		var won [2]int
		for ply, move := range game.Moves {
			if ply >= seam.fewest && ply <= mostStones && seam.admits(move) {
				spots = append(spots, gameSpot{i, ply, won[ply%2]})
			}
			if move.Score().IsWin() {
				won[ply%2]++
			}
		}
	}
	slices.SortStableFunc(spots, func(a, b gameSpot) int {
		if seam.sparse {
			return a.ply - b.ply
		}
		return a.wonBefore - b.wonBefore
	})
	return spots
}

// position replays a game under any rule. Games played without fouls hold the most foul traps.
func (q *quarry) position(spot gameSpot, variant core.Variant) (pos core.Position, legal bool) {
	game := q.games[spot.game]
	game.Rules.Variant = variant
	pos = core.NewPosition(game.Rules, core.Black)
	for _, move := range game.Moves[:spot.ply] {
		if pos.Play(move.Played) != nil {
			return pos, false
		}
	}
	return pos, !pos.Result.Over()
}
