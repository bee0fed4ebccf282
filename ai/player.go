package ai

import (
	"context"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/session"
)

// NewPlayer returns a computer player. A level out of range is taken as the
// nearest one. The seed decides between moves of like worth, and a player that
// is kept for another game goes on to new choices. The call is cheap: memory
// for searching is taken at the first move.
func NewPlayer(level Level, seed uint64) session.Player {
	level = min(max(level, MinLevel), MaxLevel)
	return &player{level, level.newEngine(seed)}
}

type player struct {
	level  Level
	engine engine.Engine
}

func (p *player) Act(ctx context.Context, turn session.Turn) (core.Action, error) {
	result, err := p.engine.Search(ctx, engine.Request{Position: turn.State.Position, Limits: p.level.limits(turn.Think)})
	if err != nil {
		return core.Action{}, err
	}
	if err := ctx.Err(); err != nil {
		return core.Action{}, err
	}
	return core.PlaceAt(result.Move), nil
}
