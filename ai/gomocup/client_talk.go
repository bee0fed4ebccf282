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

// conversation is what one run of a program has been told.
type conversation struct {
	*child
	patience clientPatience
	size     int
	// starting says that START has no answer yet.
	starting bool
	options  clientOptions
	// probed says that it has been asked whether it knows the Yixin extensions, and analysed that they have been used.
	probed, analysed bool
	// The rest is set once it has been asked for a move.
	asked  bool
	rules  core.Rules
	limits engine.Limits
	// stones is the program's board, or nil if that is empty or in doubt.
	stones []sentStone
	moved  time.Time
}

// afterMove is left between a move and the next command. Rapfi drops what it
// reads until it has noted that its search is over.
const afterMove = 10 * time.Millisecond

func (t *conversation) start(size int) {
	t.send(fmt.Sprint("START ", size))
	t.size, t.starting = size, true
}

// awaitStart waits for the answer to START, if that is still due, and returns the plain lines that came before it.
func (t *conversation) awaitStart(ctx context.Context) (before []string, err error) {
	for t.starting {
		if len(before) == childBacklog {
			return nil, ErrFlood
		}
		line, err := t.reply(ctx)
		if err != nil {
			return before, err
		}
		switch word, rest := replyWord(line); word {
		case "OK":
			t.starting = false
		case "ERROR":
			return before, quotedReply(ErrRule, rest)
		case "UNKNOWN":
		default:
			before = append(before, line)
		}
	}
	return before, nil
}

func (t *conversation) suits(rules core.Rules) bool {
	return t.size == rules.Size && (!t.asked || t.rules == rules)
}

// prepare makes the program ready for the request, or reports that a fresh run is needed.
func (t *conversation) prepare(ctx context.Context, request *engine.Request, stones []sentStone) bool {
	time.Sleep(afterMove - time.Since(t.moved))
	switch {
	case !t.suits(request.Position.Rules) || t.lifts(request.Limits) || t.analysed: // barred points would stay so
		return false
	case !t.asked || t.life.Err() != nil: // a failure between moves is reported by the next
		return true
	case t.follows(stones) && len(t.replies) == 0:
		return true
	}
	t.stones = nil
	ctx, cancel := context.WithTimeout(ctx, t.patience.restart)
	defer cancel()
	// Whatever comes before the answer is left over from earlier.
	t.send("RESTART")
	for {
		line, err := t.reply(ctx)
		if word, _ := replyWord(line); err != nil || word == "OK" || word == "UNKNOWN" || word == "ERROR" {
			return word == "OK"
		}
	}
}

// lifts reports whether limits lack one that the program has been told. The protocol has no agreed way to lift it.
func (t *conversation) lifts(limits engine.Limits) bool {
	return t.limits.Nodes > 0 && limits.Nodes <= 0 || t.limits.Depth > 0 && limits.Depth <= 0
}

// follows reports whether stones is the program's board and one move of its opponent.
func (t *conversation) follows(stones []sentStone) bool {
	known := len(t.stones)
	return known > 0 && len(stones) == known+1 && !stones[known].own && slices.Equal(stones[:known], t.stones)
}

func (t *conversation) inform(rule int, options clientOptions) {
	if !t.asked {
		t.send("INFO timeout_match 0", fmt.Sprint("INFO rule ", rule))
	}
	if options.threads != t.options.threads {
		t.send(fmt.Sprint("INFO thread_num ", options.threads))
	}
	if options.memory != t.options.memory {
		t.send(fmt.Sprint("INFO max_memory ", options.memory))
	}
	t.options = options
}

// move asks for a move and judges it.
func (t *conversation) move(ctx context.Context, request *engine.Request, stones []sentStone) (core.Point, error) {
	position := &request.Position
	question := sentBoard(stones, t.size)
	if t.follows(stones) {
		question = []string{"TURN " + sentPoint(stones[len(stones)-1].point, t.size)}
	}
	t.send(append(clientLimits(request.Limits), question...)...)
	complaint := t.complaint(position.Rules)
	t.asked, t.rules, t.limits, t.stones = true, position.Rules, request.Limits, nil

	p, err := t.awaitMove(ctx, t.allowance(request.Limits), ErrHung, complaint)
	if err == nil && (len(stones) == 0 || !stones[len(stones)-1].own) {
		t.stones = slices.Concat(stones, []sentStone{{p, true}})
	}
	if err != nil && errors.Is(err, context.Cause(ctx)) {
		t.send("YXSTOP")
		p, err = t.awaitMove(context.WithoutCancel(ctx), t.patience.stop, err, err)
	}
	if err != nil {
		return p, err
	}
	t.moved = time.Now()
	if p == sentPass(t.size) && position.CanPass() {
		t.stones = nil
		return p, engine.ErrNoMove
	}
	if err := position.Check(p); err != nil {
		return p, fmt.Errorf("%w: %w", ErrIllegalMove, err)
	}
	return p, nil
}

// complaint is what ERROR means. A program may keep its complaint about the rule until it is asked to move.
func (t *conversation) complaint(rules core.Rules) error {
	if !t.asked && rules.Variant != core.Freestyle {
		return ErrRule
	}
	return ErrReported
}

// allowance is how long a move may take before the program is taken to hang.
func (t *conversation) allowance(limits engine.Limits) time.Duration {
	allowed := clientTurnTime(engine.Limits{Time: limits.Time})
	return allowed + allowed/2 + t.patience.overrun
}

// awaitMove fails with silence if the wait runs out, and with complaint if the program says ERROR.
func (t *conversation) awaitMove(ctx context.Context, wait time.Duration, silence, complaint error) (core.Point, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, wait, silence)
	defer cancel()
	// Other lines are passed over: some programs answer UNKNOWN to a key of INFO.
	for range childBacklog {
		line, err := t.reply(ctx)
		if err != nil {
			return core.Point{}, err
		}
		if p, ok := repliedPoint(line, t.size); ok {
			return p, nil
		}
		word, rest := replyWord(line)
		if word == "UNKNOWN" && t.analysed {
			return core.Point{}, ErrNoAnalysis
		}
		if word == "ERROR" {
			return core.Point{}, quotedReply(complaint, rest)
		}
		if p, ok := repliedPoint(rest, t.size); ok && word == "SUGGEST" {
			t.send("PLAY " + sentPoint(p, t.size))
		}
	}
	return core.Point{}, ErrFlood
}
