package ai

import (
	"gomoku/ai/glicko"
	"gomoku/core/game"
)

// Strength is a place on the scale of playing ratings, where 400 points are odds of ten to one.
type Strength int

// The range of the adapting opponent, and where it meets a new player.
const (
	MinStrength   Strength = 200
	FirstStrength Strength = 900
	MaxStrength   Strength = 3650
)

// levelStrengths lie as far apart as the matches in docs/strength.md say.
var levelStrengths = [...]Strength{1: 100, 1000, 1750, 2100, 2370, 2690, 3020, 3280, 3650, 4120}

// Strength returns the level's rating.
func (l Level) Strength() Strength { return levelStrengths[l.clamped()] }

// Level returns the nearest level.
func (s Strength) Level() Level {
	level := MinLevel
	for level < MaxLevel && s > (level.Strength()+(level+1).Strength())/2 {
		level++
	}
	return level
}

// BetweenLevels returns s as a level with a fraction: 2.5 is halfway from 2 to 3.
func (s Strength) BetweenLevels() float64 {
	below := MinLevel
	for below < MaxLevel-1 && s >= (below+1).Strength() {
		below++
	}
	return float64(below) + float64(s-below.Strength())/float64((below+1).Strength()-below.Strength())
}

// Rating returns s as an anchor: a computer's strength is measured, and does not drift.
func (s Strength) Rating() glicko.Rating { return glicko.Rating{Value: float64(s), Deviation: 50} }

// NewcomerRating returns the playing rating of someone who has played no rated game.
func NewcomerRating() glicko.Rating { return glicko.Unrated(float64(Level(2).Strength())) }

// Player returns the adapting opponent at this strength, as a game records it.
func (s Strength) Player() game.Player {
	return game.Player{Level: int(s.Level()), Strength: int(s)}
}

// StrengthOf returns the rating of a built-in opponent. A person and another program have none.
func StrengthOf(player game.Player) (strength Strength, builtIn bool) {
	switch {
	case !player.IsComputer() || player.External:
		return 0, false
	case player.Adapts():
		return Strength(player.Strength).clamped(), true
	default:
		return Level(player.Level).Strength(), true
	}
}

func (s Strength) clamped() Strength { return min(max(s, MinStrength), MaxStrength) }
