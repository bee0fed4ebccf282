package search

import (
	"cmp"
	"context"
	"time"

	"gomoku/ai/engine"
)

// pollNodes is how many nodes pass between looks at the clock: well under a millisecond.
const pollNodes = 512

// budget counts nodes and says when the search must stop.
type budget struct {
	limits    engine.Limits
	cancelled <-chan struct{}
	started   time.Time
	nodes     int64
	// spent, once set, makes every score on the way back meaningless.
	spent bool
	// answered holds the node limit off until there is a searched move to play.
	answered bool
	glancing bool
}

func newBudget(ctx context.Context, limits engine.Limits) budget {
	return budget{limits: limits, cancelled: ctx.Done(), started: time.Now()}
}

func (b *budget) countNode() {
	b.nodes++
	if b.answered && b.limits.Nodes > 0 && b.nodes >= b.limits.Nodes {
		b.spent = true
	}
	if b.nodes%pollNodes == 0 {
		b.poll()
	}
}

func (b *budget) poll() {
	select {
	case <-b.cancelled:
		b.spent = true
	default:
		b.spent = b.spent || b.limits.Time > 0 && time.Since(b.started) >= b.limits.Time
	}
}

// allowGlance is for a search with one move left. If only time limits it, it may
// go on for a moment, since the score still matters: the move may force a win.
func (b *budget) allowGlance() bool {
	const share, longest = 20, 50 * time.Millisecond
	if b.limits.Time == 0 || b.limits.Nodes > 0 {
		return false
	}
	if !b.glancing {
		glance := min(cmp.Or(b.limits.Aim, b.limits.Time)/share, longest)
		b.glancing, b.limits.Time = true, min(b.limits.Time, time.Since(b.started)+glance)
	}
	return true
}

// worthAnotherDepth applies Limits.Aim. steady is for how many depths the best move has stayed, with no fall in its score.
func (b *budget) worthAnotherDepth(steady int) bool {
	// A depth takes about as long as all before it, so on average the last starts at 2/3 of the aim.
	percent := max(130-15*steady, 40)
	return b.limits.Aim == 0 || time.Since(b.started) < b.limits.Aim*time.Duration(percent)/100
}
