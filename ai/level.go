// Package ai provides the computer's players, in ten levels of strength.
package ai

import (
	"cmp"
	"math/rand/v2"
	"time"

	"gomoku/ai/engine"
	"gomoku/ai/internal/classic"
	"gomoku/ai/internal/search"
)

// Level is a computer player's strength.
type Level int

// The range of the levels, and the one that suits a first game.
const (
	MinLevel     Level = 1
	DefaultLevel Level = 3
	MaxLevel     Level = 10
)

// strength is what sets one searching level apart from the next.
type strength struct {
	nodes int64 // for each move; 0 leaves it to the clock
	noise engine.Score
}

var strengths = [...]strength{
	4:        {nodes: 60, noise: 350},
	5:        {nodes: 160, noise: 220},
	6:        {nodes: 600, noise: 130},
	7:        {nodes: 2_500, noise: 70},
	8:        {nodes: 12_000, noise: 35},
	9:        {nodes: 80_000, noise: 15},
	MaxLevel: {noise: 6},
}

const (
	fullHashBytes    = 32 << 20
	hashBytesPerNode = 32
	// defaultThink is for a turn that names no time.
	defaultThink = time.Second
)

func (l Level) newEngine(seed uint64) engine.Engine {
	random := rand.New(rand.NewPCG(seed, uint64(l)))
	switch l {
	case 1:
		return classic.NewRandom(random)
	case 2:
		return classic.NewBlocker(random)
	case 3:
		return classic.NewTable(random)
	default:
		s := strengths[l]
		hashBytes := cmp.Or(int(s.nodes)*hashBytesPerNode, fullHashBytes)
		return search.New(search.Options{HashBytes: hashBytes, Noise: s.noise, Seed: random.Uint64()})
	}
}

func (l Level) limits(think time.Duration) engine.Limits {
	switch {
	case l < MaxLevel:
		return engine.Limits{Nodes: strengths[l].nodes}
	case think > 0:
		return engine.Limits{Time: think}
	default:
		return engine.Limits{Time: defaultThink}
	}
}
