// Package ai provides the computer's players, in ten levels of strength.
package ai

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"gomoku/ai/engine"
	"gomoku/ai/internal/classic"
	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/search"
	"gomoku/core"
	"gomoku/core/session"
)

// Level is a computer player's strength.
type Level int

// The range of the levels, and the one that is offered first where a level must be named.
const (
	MinLevel     Level = 1
	DefaultLevel Level = 3
	MaxLevel     Level = 10
)

// strength is what sets one searching level apart from the next.
type strength struct {
	nodes int64 // for each move; 0 leaves it to the clock
	noise engine.Score
	// hastyOneIn is how seldom a move gets only a glance, in which a deep threat is overlooked. 0 is never.
	hastyOneIn int
}

var strengths = [...]strength{
	4:        {nodes: 30, noise: 2200, hastyOneIn: 5},
	5:        {nodes: 85, noise: 730, hastyOneIn: 5},
	6:        {nodes: 190, noise: 205, hastyOneIn: 5},
	7:        {nodes: 1_300, noise: 70, hastyOneIn: 6},
	8:        {nodes: 5_000, noise: 35, hastyOneIn: 7},
	9:        {nodes: 19_000, noise: 15},
	MaxLevel: {noise: 6},
}

const (
	fullHashBytes    = 32 << 20
	hashBytesPerNode = 64
	// glance divides the nodes of a hasty move.
	glance = 100
	// defaultThink is for a turn that names no time.
	defaultThink = time.Second
)

func (l Level) clamped() Level { return min(max(l, MinLevel), MaxLevel) }

// EngineOptions adjust an engine. The zero value is one thread and the level's usual memory.
type EngineOptions struct {
	// Seed decides between moves of like worth.
	Seed uint64
	// Threads applies at MaxLevel only, so that the other levels play the same everywhere.
	Threads int
	// HashBytes sizes the hash table at MaxLevel.
	HashBytes int
	// Models, unless nil, replace the default weights. They are for the lab.
	Models *eval.Models
}

// NewEngine returns the engine of a level, which never searches more than that level does.
func NewEngine(level Level, options EngineOptions) engine.Engine {
	level = level.clamped()
	random := rand.New(rand.NewPCG(options.Seed, uint64(level)))
	s := strengths[level]
	switch level {
	case 1:
		return classic.NewRandom(random)
	case 2:
		return classic.NewBlocker(random)
	case 3:
		return classic.NewTable(random)
	case MaxLevel:
		return search.New(search.Options{
			HashBytes: cmp.Or(options.HashBytes, fullHashBytes), Threads: options.Threads, Noise: s.noise, Seed: random.Uint64(),
			Models: options.Models,
		})
	default:
		e := search.New(search.Options{HashBytes: int(s.nodes) * hashBytesPerNode, Noise: s.noise, Seed: random.Uint64(), Models: options.Models})
		return nodeLimited{e, s, random}
	}
}

// nodesUnder makes up for the network where it does not apply.
func nodesUnder(rules core.Rules, nodes int64) int64 {
	const networkWorth = 3
	if eval.HasNetwork(rules) {
		return nodes
	}
	return networkWorth * nodes
}

type nodeLimited struct {
	engine.Engine
	strength
	random *rand.Rand
}

func (e nodeLimited) Search(ctx context.Context, request engine.Request) (engine.Result, error) {
	nodes := nodesUnder(request.Position.Rules, e.nodes)
	if e.hastyOneIn > 0 && e.random.IntN(e.hastyOneIn) == 0 {
		nodes = max(1, nodes/glance)
	}
	request.Limits.Nodes = min(cmp.Or(request.Limits.Nodes, nodes), nodes)
	return e.Engine.Search(ctx, request)
}

// newJudge returns the engine that weighs openings and draw offers, for every level.
func newJudge(seed uint64) engine.Engine {
	return search.New(search.Options{HashBytes: 4 << 20, Noise: 6, Seed: seed})
}

// limits are for a move. Below MaxLevel only a clock limits the time.
func (l Level) limits(turn *session.Turn) engine.Limits {
	if l < MaxLevel {
		return engine.Limits{Time: turn.Limit}
	}
	return engine.Limits{Time: cmp.Or(turn.Think, defaultThink)}
}

// From the exacting level up, a lopsided opening would decide the game.
const exacting Level = 7

// OpeningNodes is the size of the search for one choice in an opening, below MaxLevel.
func (l Level) OpeningNodes() int64 {
	if l >= exacting {
		return 1_000_000
	}
	return 20_000
}

// judging limits all the searches for one choice in an opening, together.
func (l Level) judging(turn *session.Turn) engine.Limits {
	limits := l.limits(turn)
	limits.Time = limits.Time * 4 / 5 // each of many short searches may overrun a little
	if l < MaxLevel {
		limits.Nodes = l.OpeningNodes()
	}
	return limits
}
