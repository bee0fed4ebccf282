package eval

import "gomoku/ai/internal/pattern"

type (
	// byShape: no room, faint; closed and open one; closed, open, wide and
	// widest two; closed, open and wide three; closed and open four; line.
	byShape = [pattern.ShapeCount]int
	// byThreat: dead, quiet, three, double three, four, four plus, four-three, unstoppable, five.
	byThreat = [pattern.ThreatCount]int
)

// builtIn is estimated, not fitted to data. A threat is worth more to the
// side that can carry it out now than to the side that must wait.
var builtIn = weights{
	mover: terms{
		shape:  byShape{-1, 0, 0, 0, 1, 2, 3, 4, 4, 12, 16, 12, 40, 0},
		link:   byShape{0, 0, 0, 0, 2, 6, 7, 8, 9, 20, 22, 22, 22, 0},
		threat: byThreat{0, 0, 0, 80, 0, 0, 100, 0, 0},
	},
	waiter: terms{
		shape:  byShape{-1, 0, 0, 0, 1, 2, 3, 3, 3, 8, 10, 10, 20, 0},
		link:   byShape{0, 0, 0, 0, 2, 5, 6, 7, 8, 16, 17, 18, 18, 0},
		threat: byThreat{0, 0, 0, 10, 0, 0, 20, 0, 0},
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
