package gomocup

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"gomoku/ai/engine"
	"gomoku/core"
)

// Analyse is Search for a program that speaks the Yixin extensions: it is told the request's Lines and Barred, and
// Progress hears of its own lines as it thinks. Each has a Rating. A cancelled analysis may return no move.
// Any other program gives ErrNoAnalysis, and is left to Search.
func (c *Client) Analyse(ctx context.Context, request engine.Request) (engine.Result, error) {
	rule, err := clientRule(request.Position.Rules)
	if err != nil {
		return engine.Result{}, err
	}
	if _, found := spareMove(&request.Position); !found {
		return engine.Result{}, engine.ErrNoMove
	}
	if c.plain {
		return engine.Result{}, ErrNoAnalysis
	}
	result, err := c.analyse(ctx, &request, rule)
	if errors.Is(err, ErrNoAnalysis) {
		if c.talk.analysed || c.talk.life.Err() != nil { // it has failed at the extensions, so they are not tried again
			c.plain = true
			c.drop()
		}
	} else if err != nil {
		err = c.settle(ctx, err)
	}
	return result, err
}

func (c *Client) analyse(ctx context.Context, request *engine.Request, rule int) (engine.Result, error) {
	if c.talk != nil && c.talk.analysed && (c.talk.lifts(request.Limits) || !c.talk.awaitIdle()) {
		c.drop()
	}
	if err := c.startFor(ctx, request.Position.Rules); err != nil {
		return engine.Result{}, err
	}
	if !c.talk.speaksYixin() {
		return engine.Result{}, ErrNoAnalysis
	}
	if ctx.Err() != nil {
		return engine.Result{}, nil //nolint:nilerr // being stopped is how an analysis ends
	}
	c.talk.inform(rule, c.currentOptions())
	return c.talk.analyse(ctx, request)
}

// speaksYixin asks once. An answer that comes too late counts from the next request on.
func (t *conversation) speaksYixin() bool {
	if !t.probed {
		t.probed = true
		t.send("YXSHOWINFO")
		select {
		case <-t.reports.greeted:
		case <-t.replies: // UNKNOWN, ERROR or a complaint in its own words
		case <-t.life.Done():
		case <-time.After(t.patience.probe):
		}
	}
	return t.reports.yixin.Load()
}

// awaitIdle repeats a harmless question until it is answered, since Rapfi drops what it reads just after a move.
func (t *conversation) awaitIdle() bool {
	const again = 50 * time.Millisecond
	select {
	case <-t.reports.greeted: // an answer to an earlier repetition
	default:
	}
	for giveUp := time.After(t.patience.restart); ; {
		t.send("YXSHOWINFO")
		select {
		case <-t.reports.greeted:
			return len(t.replies) == 0
		case <-t.life.Done():
			return false
		case <-giveUp:
			return false
		case <-time.After(again):
		}
	}
}

func (t *conversation) analyse(ctx context.Context, request *engine.Request) (engine.Result, error) {
	complaint := t.complaint(request.Position.Rules)
	t.asked, t.analysed, t.rules, t.limits, t.stones = true, true, request.Position.Rules, request.Limits, nil
	t.effort.take() // what it has said so far is about another position
	t.reports.begin(t.size)
	t.send(analysisCommands(request)...)

	thinking, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	// A program whose reports mean nothing to us would show nothing for minutes.
	mute := time.AfterFunc(t.patience.overrun, func() {
		if !t.reports.understood.Load() {
			giveUp(ErrNoAnalysis)
		}
	})
	defer mute.Stop()

	var move core.Point
	ended := make(chan error, 1)
	go func() {
		var err error
		move, err = t.awaitAnalysis(thinking, request.Limits, complaint)
		ended <- err
	}()
	for {
		select {
		case <-t.reports.fresh:
			if result, ok := t.reports.result(request); ok && ctx.Err() == nil && request.Progress != nil {
				request.Progress(result)
			}
		case err := <-ended:
			if result, ok := t.reports.result(request); ok || err != nil {
				return result, err
			}
			return t.lastWord(request, move)
		}
	}
}

// awaitAnalysis waits for the move that ends an analysis, and stops the program when ctx ends.
func (t *conversation) awaitAnalysis(ctx context.Context, limits engine.Limits, complaint error) (core.Point, error) {
	p, err := t.awaitMove(ctx, t.allowance(limits), ErrHung, complaint)
	if err != nil && !errors.Is(err, ErrNoAnalysis) && errors.Is(err, context.Cause(ctx)) {
		t.send("YXSTOP")
		// It has promised to heed that, so it is worth a longer wait than a fresh start would be.
		return t.awaitMove(context.WithoutCancel(ctx), t.patience.restart, err, err)
	}
	return p, err
}

// lastWord judges the move of a program that has reported no line, as Rapfi does on an empty board.
func (t *conversation) lastWord(request *engine.Request, move core.Point) (engine.Result, error) {
	if move == sentPass(t.size) || slices.Contains(request.Barred, move) || request.Position.IsForbidden(move, request.Position.ToMove) {
		return engine.Result{}, engine.ErrNoMove
	}
	if err := request.Position.Check(move); err != nil {
		return engine.Result{}, fmt.Errorf("%w: %w", ErrIllegalMove, err)
	}
	result := t.effort.take()
	result.Move, result.Line = move, []core.Point{move}
	return result, nil
}

func analysisCommands(request *engine.Request) []string {
	position := &request.Position
	size := position.Rules.Size
	// 1 asks for Yixin's REALTIME messages, and 2 for Rapfi's INFO lines, in which it crashes if it has no move to search.
	detail := "INFO show_detail 3"
	if allowed, forbidden := position.Blocks(); len(allowed) == 0 && len(forbidden) > 0 {
		detail = "INFO show_detail 1"
	}
	lines := append(clientLimits(request.Limits), detail, "YXBOARD")
	lines = append(lines, sentStones(stonesToSend(request), size)...)
	lines = append(lines, "DONE", "YXBLOCKRESET")
	if len(request.Barred) > 0 {
		lines = append(lines, "YXBLOCK")
		for p := range position.Board.Points() {
			if slices.Contains(request.Barred, p) {
				lines = append(lines, sentPoint(p, size))
			}
		}
		lines = append(lines, "DONE")
	}
	return append(lines, fmt.Sprint("YXNBEST ", max(request.Lines, 1)))
}
