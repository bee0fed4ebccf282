package gomocup

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"gomoku/ai/engine"
	"gomoku/core"
)

// lullAfter is the silence that is taken for the end of a run of INFO lines.
const lullAfter = 20 * time.Millisecond

func (b *brain) rules() (core.Rules, error) {
	variant, known := servedVariants[b.info.rule]
	switch {
	case b.board.size == 0:
		return core.Rules{}, errNotStarted
	case !known:
		return core.Rules{}, fmt.Errorf("rule %d is not supported", b.info.rule)
	}
	return core.Rules{Size: b.board.size, Line: 5, Variant: variant}, nil
}

// rulesForMove also brings up what INFO could not complain of.
func (b *brain) rulesForMove() (core.Rules, error) {
	if err := b.info.complaint(); err != nil {
		return core.Rules{}, err
	}
	return b.rules()
}

// warmUp has every rule's tables built before a clock runs, since the rule is told only after START.
func (b *brain) warmUp(ctx context.Context) {
	if b.warm {
		return
	}
	b.warm = true
	small := b.NewEngine(Resources{Threads: 1, HashBytes: leastServedHash})
	for _, variant := range servedVariants {
		rehearse(ctx, small, core.Rules{Size: b.board.size, Line: 5, Variant: variant})
	}
}

// rehearse makes an engine take the memory that it puts off until its first search.
func rehearse(ctx context.Context, e engine.Engine, rules core.Rules) {
	// Whatever fails here fails again, and is reported, when a move is asked for.
	_, _ = e.Search(context.WithoutCancel(ctx), engine.Request{
		Position: core.NewPosition(rules, core.Black), Limits: engine.Limits{Depth: 1, Nodes: 1},
	})
}

func (b *brain) equipped() bool { return b.engine != nil && b.resources == b.info.resources() }

// lull fires if the engine has to be replaced and the manager leaves time for it.
func (b *brain) lull() <-chan time.Time {
	if b.board.size == 0 || b.equipped() {
		return nil
	}
	return time.After(lullAfter)
}

func (b *brain) equip(ctx context.Context) {
	if b.equipped() {
		return
	}
	b.engine = nil // two hash tables might not fit
	b.resources = b.info.resources()
	b.engine = b.NewEngine(b.resources)
	rehearse(ctx, b.engine, core.Gomoku(b.board.size))
}

// answer plays a move on board, which becomes the game's unless that fails.
func (b *brain) answer(o order, board brainBoard, lines int) error {
	rules, err := b.rulesForMove()
	if err != nil {
		return err
	}
	b.equip(o.ctx)
	request := board.request(rules)
	request.Lines, request.Limits = lines, b.info.limits(time.Since(o.arrived))
	request.Barred = b.bars.at(board)
	request.Progress = func(r engine.Result) { b.report(o, r) }
	result, err := b.engine.Search(o.ctx, request)
	// With every move barred a pass is the answer under any rule, for Yixin-Board would wait on after an error.
	mayPass := request.Position.CanPass() || len(request.Barred) > 0
	if errors.Is(err, engine.ErrNoMove) && mayPass && !request.Position.Board.Full() {
		result, err = engine.Result{Move: servedPass}, nil
	}
	if err == nil {
		board, err = board.with(result.Move, true)
	}
	if err != nil {
		return err
	}
	b.board = board
	b.report(o, result)
	b.conclude(o, board.spell(result.Move))
	return nil
}

func (b *brain) conclude(o order, reply string) {
	b.say(reply)
	b.info.charge(time.Since(o.arrived))
}

// report writes the lesser lines first, so that the last Depth line is always the best move's.
func (b *brain) report(o order, r engine.Result) {
	for i, other := range r.Others {
		b.say(fmt.Sprintf("MESSAGE Rank %d | Eval %v | %s", i+2, other.Score, reportedLine(other)))
	}
	b.say(fmt.Sprintf("MESSAGE Depth %d | Eval %v | Time %dms | %s", r.Depth, r.Score, time.Since(o.arrived).Milliseconds(), reportedLine(r)))
}

func reportedLine(r engine.Result) string {
	switch {
	case r.Move == servedPass:
		return "pass"
	case len(r.Line) == 0:
		return r.Move.String()
	}
	names := make([]string, len(r.Line))
	for i, p := range r.Line {
		names[i] = p.String()
	}
	return strings.Join(names, " ")
}
