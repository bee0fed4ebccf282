// Package ai provides the computer's players, in ten levels of strength.
package ai

import (
	"math/rand/v2"

	"gomoku/ai/engine"
	"gomoku/ai/internal/classic"
)

// Level is a computer player's strength.
type Level int

// The range of the levels, and the one that suits a first game.
const (
	MinLevel     Level = 1
	DefaultLevel Level = 3
	MaxLevel     Level = 10
)

func (l Level) newEngine(random *rand.Rand) engine.Engine {
	switch l {
	case 1:
		return classic.NewRandom(random)
	case 2:
		return classic.NewBlocker(random)
	default:
		return classic.NewTable(random)
	}
}
