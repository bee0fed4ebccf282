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
}

// puzzleSeams has the rare themes first, since a game serves only once.
var puzzleSeams = []puzzleSeam{
	{puzzle.FoulTrap, 12, 3, 25, false},
	{puzzle.DoubleFour, 4, 3, 3, true},
	{puzzle.DoubleThree, 6, 5, 7, true},
	{puzzle.LongVCF, 10, 9, 99, false},
	{puzzle.LongVCT, 11, 11, 99, false},
	{puzzle.ShortVCF, 12, 5, 9, false},
	{puzzle.ShortVCT, 12, 5, 9, false},
	{puzzle.FourThree, 9, 5, 5, true},
	{puzzle.OpenFour, 6, 3, 3, true},
	{puzzle.MakeFive, 5, 1, 1, true},
	{theme: puzzle.Defence, percent: 14},
	{theme: puzzle.StopThree, percent: 6, sparse: true},
	{theme: puzzle.StopFour, percent: 5, sparse: true},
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
			if ply <= mostStones && seam.admits(move) {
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
