package ai

import (
	"context"
	"errors"
	"math/rand/v2"

	"gomoku/ai/engine"
	"gomoku/ai/internal/opener"
	"gomoku/core"
	"gomoku/core/session"
)

// NewPlayer returns a computer player. A level out of range is taken as the
// nearest one. The seed decides between moves of like worth, and a player that
// is kept for another game goes on to new choices. The call is cheap: memory
// for searching is taken at the first move.
func NewPlayer(level Level, seed uint64) session.Player {
	level = level.clamped()
	return newPlayer(NewEngine(level, EngineOptions{Seed: seed}), level, seed)
}

// NewAdaptingPlayer returns the adapting opponent for one game. It is otherwise like NewPlayer.
func NewAdaptingPlayer(strength Strength, seed uint64) session.Player {
	return newPlayer(NewAdaptingEngine(strength, EngineOptions{Seed: seed}), strength.clamped().Level(), seed)
}

// PlayerOf makes a player of any engine, for its moves. The choices of an
// opening rule, and answers to draw offers, come from the built-in engine at full strength.
func PlayerOf(mover engine.Engine, seed uint64) session.Player {
	return newPlayer(mover, MaxLevel, seed)
}

func newPlayer(mover engine.Engine, level Level, seed uint64) *player {
	return &player{level: level, mover: mover, opener: opener.Opener{
		Engine: newJudge(seed), Random: rand.New(rand.NewPCG(seed, 0)), Exacting: level >= exacting,
	}}
}

type player struct {
	level  Level
	mover  engine.Engine
	opener opener.Opener
}

func (p *player) Act(ctx context.Context, turn session.Turn) (core.Action, error) {
	action, err := p.choose(ctx, &turn)
	if err == nil {
		err = ctx.Err()
	}
	return action, err
}

func (p *player) choose(ctx context.Context, turn *session.Turn) (core.Action, error) {
	state := &turn.State
	state.Rules.FoulsLose = false // no level may play a foul
	if p.level.resigns(ctx, turn) {
		return core.Action{Kind: core.Resign, Seat: state.Actor()}, nil
	}
	if !state.Result.Over() && !opener.PlaysFreely(state) {
		return p.opener.Act(ctx, state, p.level.judging(turn)), nil
	}
	request := engine.Request{Position: state.Position, Limits: p.level.limits(turn)}
	for _, step := range turn.Line {
		if step.Action.PutsStone() {
			request.Played = append(request.Played, step.Action.Point)
		}
	}
	result, err := p.mover.Search(ctx, request)
	if errors.Is(err, engine.ErrNoMove) && state.CanPass() {
		return core.Action{Kind: core.Pass}, nil
	}
	return core.PlaceAt(result.Move), err
}

// AcceptsDraw agrees when the computer stands worse, or when a long game is about level.
func (p *player) AcceptsDraw(ctx context.Context, turn session.Turn) bool {
	const worse, level, longGame = 300, -60, 40
	state := &turn.State
	if state.Opening.Active() {
		return false
	}
	result, err := p.opener.Engine.Search(ctx, engine.Request{Position: state.Position, Limits: engine.Limits{Nodes: 100_000}})
	long := state.Board.Stones() >= min(longGame, state.Rules.Size*state.Rules.Size/3)
	return err == nil && (result.Score >= worse || long && result.Score >= level)
}
