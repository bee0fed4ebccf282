package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"gomoku/ai/engine"
	"gomoku/ai/gomocup"
	"gomoku/core"
)

// Grace is how far past its time a move may come without counting as late.
const Grace = 20 * time.Millisecond

// Game is a finished game.
type Game struct {
	Black core.Seat
	// Moves are stones and passes, the opening's included.
	Moves  []core.Action
	Winner core.Color // Empty in a draw
	// Fault, unless nil, is the crash or the illegal move by which the loser lost.
	Fault   error
	Conduct [2]Conduct // by seat
}

// Conduct counts what an engine did, apart from winning and losing.
type Conduct struct {
	Moves, Late      int
	Crashes, Illegal int
}

// SeatOf returns the seat that played c.
func (g *Game) SeatOf(c core.Color) core.Seat {
	if c == core.Black {
		return g.Black
	}
	return g.Black.Other()
}

// MoveText writes the moves as an opening is written, with "pass" for a pass.
func (g *Game) MoveText() string {
	var text strings.Builder
	for _, move := range g.Moves {
		text.WriteString(move.String())
	}
	return text.String()
}

// playGame fails only for what would spoil every game, or when ctx ends.
func (t *table) playGame(ctx context.Context, opening Opening, black core.Seat) (Game, error) {
	g := Game{Black: black}
	pos, err := opening.Position(t.Rules)
	if err != nil {
		return g, err
	}
	for _, p := range opening {
		g.Moves = append(g.Moves, core.PlaceAt(p))
	}
	played := slices.Clone(opening)
	for !pos.Result.Over() {
		t.watch(g, false)
		seat := g.SeatOf(pos.ToMove)
		move, err := t.ask(ctx, seat, engine.Request{Position: pos, Played: slices.Clip(played)}, &g.Conduct[seat])
		switch {
		case ctx.Err() != nil:
			return g, context.Cause(ctx)
		case errors.Is(err, gomocup.ErrRule):
			return g, &SideError{seat, err}
		case errors.Is(err, gomocup.ErrIllegalMove):
			g.Conduct[seat].Illegal++
		case err != nil:
			g.Conduct[seat].Crashes++
		default:
			if err = apply(&pos, move); err != nil {
				g.Conduct[seat].Illegal++
			}
		}
		if err != nil {
			t.dismiss(seat)
			g.Winner, g.Fault = pos.ToMove.Other(), err
			break
		}
		if g.Moves = append(g.Moves, move); move.PutsStone() {
			played = append(played, move.Point)
		}
	}
	g.Winner = cmp.Or(g.Winner, pos.Result.Winner)
	t.watch(g, true)
	return g, nil
}

func (t *table) watch(g Game, over bool) {
	if t.Watch != nil {
		t.Watch(g, over)
	}
}

func (t *table) ask(ctx context.Context, seat core.Seat, request engine.Request, conduct *Conduct) (move core.Action, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the engine panicked: %v", cause)
		}
	}()
	request.Limits = t.Sides[seat].Limits
	conduct.Moves++
	began := time.Now()
	result, err := t.engines[seat].Search(ctx, request)
	if took := time.Since(began); took > cmp.Or(request.Limits.Time, took)+Grace {
		conduct.Late++
	}
	if errors.Is(err, engine.ErrNoMove) {
		return core.Action{Kind: core.Pass}, nil
	}
	return core.PlaceAt(result.Move), err
}

func apply(pos *core.Position, move core.Action) error {
	if move.PutsStone() {
		return pos.Play(move.Point)
	}
	if err := pos.Pass(); err != nil {
		return fmt.Errorf("pass: %w", err)
	}
	return nil
}
