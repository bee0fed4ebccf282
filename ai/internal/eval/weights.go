package eval

import "gomoku/ai/internal/pattern"

type (
	// byShape: no room, faint; closed and open one; closed, open, wide and
	// widest two; closed, open and wide three; closed and open four; line.
	byShape = [pattern.ShapeCount]int
	// byThreat: dead, quiet, three, double three, four, four plus, four-three, unstoppable, five.
	byThreat = [pattern.ThreatCount]int
)

// tempo is the worth of having the move.
const tempo = 115

// builtIn's values come from a logistic fit to the results of the engine's own
// games, in which 400 multiplies the odds of winning by e. The weights that
// order the moves are estimates.
var builtIn = weights{
	mover: terms{
		shape:  byShape{-1, 0, 0, 0, 2, 8, 10, 6, 18, 19, 24, 40, 40, 0},
		link:   byShape{0, 0, 0, 0, 2, 11, 18, 21, 12, 14, 29, 56, 22, 0},
		threat: byThreat{0, 0, 38, 32, 42, 36, 95, 0, 0},
	},
	waiter: terms{
		shape:  byShape{-1, 0, 0, 0, 0, 4, 5, 2, 14, 17, 16, 39, 82, 0},
		link:   byShape{0, 0, 0, 0, 5, 12, 20, 22, 17, 37, 45, 70, 18, 0},
		threat: byThreat{0, 0, 27, 7, 47, 43, 43, 72, 0},
	},
	attack: terms{
		shape:  byShape{0, 1, 1, 2, 5, 12, 15, 17, 16, 32, 40, 24, 120, 255},
		link:   byShape{0, 0, 0, 0, 2, 6, 7, 8, 8, 14, 14, 18, 18, 0},
		threat: byThreat{0, 0, 0, 40, 0, 0, 60, 60, 0},
	},
	defence: terms{
		shape:  byShape{0, 0, 1, 1, 3, 6, 8, 9, 8, 20, 28, 18, 60, 255},
		link:   byShape{0, 0, 0, 0, 2, 5, 6, 6, 7, 12, 12, 14, 14, 0},
		threat: byThreat{0, 0, 0, 20, 0, 0, 30, 0, 0},
	},
}
