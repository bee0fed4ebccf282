// Package eval says what patterns are worth, to a position and to the order of its moves.
package eval

import (
	"math"
	"sync"

	"gomoku/ai/engine"
	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

// Grades returns the built-in tables for Black and White under rules.
func Grades(rules core.Rules) [2]*pattern.Grades {
	return [2]*pattern.Grades{byBan[pattern.BanOf(rules, pattern.Black)](), byBan[pattern.BanOf(rules, pattern.White)]()}
}

var byBan = [...]func() *pattern.Grades{lazily(pattern.NoBan), lazily(pattern.BanThrees), lazily(pattern.BanAll)}

func lazily(ban pattern.Ban) func() *pattern.Grades {
	return sync.OnceValue(func() *pattern.Grades { return pattern.NewGrades(ban, builtIn.grade) })
}

// Evaluate estimates the position for the side to move, well short of any forced result.
func Evaluate(b *pattern.Board) engine.Score {
	const limit = engine.MaxEstimate / 2
	return min(max(engine.Score(b.Balance())+tempo, -limit), limit)
}

// Priority says how promising an empty cell is for the side to move.
func Priority(b *pattern.Board, c pattern.Cell) int {
	return int(b.Grade(c, b.ToMove()).Attack) + int(b.Grade(c, b.ToMove().Other()).Defence)
}

// weights give each number of a pattern.Grade.
type weights struct{ mover, waiter, attack, defence terms }

// terms give one number for a combination of four shapes.
type terms struct {
	shape  [pattern.ShapeCount]int  // for each line
	link   [pattern.ShapeCount]int  // for each two lines, their product over linkScale
	threat [pattern.ThreatCount]int // once
}

const linkScale = 16

func (w *weights) grade(shapes [4]pattern.Shape, threat pattern.Threat) pattern.Grade {
	return pattern.Grade{
		Mover:   int16(w.mover.sum(shapes, threat)),
		Waiter:  int16(w.waiter.sum(shapes, threat)),
		Attack:  uint8(min(max(w.attack.sum(shapes, threat), 0), math.MaxUint8)),
		Defence: uint8(min(max(w.defence.sum(shapes, threat), 0), math.MaxUint8)),
	}
}

func (t *terms) sum(shapes [4]pattern.Shape, threat pattern.Threat) int {
	sum, links := t.threat[threat], 0
	for i, s := range shapes {
		sum += t.shape[s]
		for _, earlier := range shapes[:i] {
			links += t.link[s] * t.link[earlier]
		}
	}
	return sum + links/linkScale
}
