package train

import (
	"context"
	"math/rand/v2"

	"gomoku/ai/engine"
	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/search"
	"gomoku/core"
)

const (
	// lopsided is the score beyond which an opening teaches too little.
	lopsided engine.Score = 400
	// centralOneIn is how seldom a game starts as people start them. Those starts favour Black, and are kept all the same.
	centralOneIn = 5
	// strayOneIn is how seldom a move is played by a careless search. A search
	// meets many careless positions, so the tables must know some.
	strayOneIn = 12
	// longestGame ends games that have nothing more to teach.
	longestGame = 110
	// rivalMargin is how far below the best a move may score and still be recorded.
	rivalMargin engine.Score = 150
)

// SelfPlay plays one game, which the seed decides. It fails only if ctx ends.
func SelfPlay(ctx context.Context, models *eval.Models, rules core.Rules, nodes int64, seed uint64) (Game, error) {
	random := rand.New(rand.NewPCG(seed, 0))
	careful := search.New(search.Options{HashBytes: int(nodes) * 32, Noise: 10, Seed: random.Uint64(), Models: models, RivalMargin: rivalMargin})
	careless := search.New(search.Options{HashBytes: 1 << 10, Noise: 500, Seed: random.Uint64(), Models: models})
	think := func(e engine.Engine, pos *core.Position, nodes int64) (engine.Result, error) {
		return e.Search(ctx, engine.Request{Position: *pos, Limits: engine.Limits{Nodes: nodes}})
	}
	var game Game
	var pos core.Position
	central := random.IntN(centralOneIn) == 0
	for fair := false; !fair && ctx.Err() == nil; {
		game, pos = scatter(rules, central, random)
		result, err := think(careful, &pos, nodes/4+1)
		fair = err == nil && (central || max(result.Score, -result.Score) < lopsided)
	}
	for !pos.Result.Over() && len(game.Moves) < longestGame && ctx.Err() == nil {
		result, err := think(careful, &pos, nodes)
		if err != nil {
			break // every point is forbidden
		}
		move := Move{Played: result.Move, Choices: []Choice{{result.Move, result.Score}}}
		for _, rival := range result.Others {
			move.Choices = append(move.Choices, Choice{rival.Move, rival.Score})
		}
		if _, decided := result.Score.Distance(); !decided && random.IntN(strayOneIn) == 0 {
			stray, _ := think(careless, &pos, 1)
			move.Played = stray.Move
		}
		if err := pos.Play(move.Played); err != nil {
			return game, err
		}
		game.Moves = append(game.Moves, move)
	}
	game.Winner = pos.Result.Winner
	return game, ctx.Err()
}

// scatter lays a few stones around a point that may be anywhere, or else around a stone in the centre.
func scatter(rules core.Rules, central bool, random *rand.Rand) (Game, core.Position) {
	game, pos := Game{Rules: rules}, core.NewPosition(rules, core.Black)
	around := func(centre, reach int) int { return centre - reach + random.IntN(2*reach+1) }
	middle := rules.Centre().X
	x, y, stones := around(middle, middle-1), around(middle, middle-1), 2+random.IntN(7)
	if central {
		x, y, stones = middle, middle, 2+random.IntN(4)
	}
	for widest := 2 + random.IntN(2); len(game.Moves) < stones; {
		reach := widest
		if central {
			reach = len(game.Moves) // as Renju's opening rules allow
		}
		if p := (core.Point{X: around(x, reach), Y: around(y, reach)}); pos.Play(p) == nil {
			game.Moves = append(game.Moves, Move{Played: p})
		}
	}
	return game, pos
}
