package opening

import (
	"slices"

	"gomoku/core"
)

// Task is what an opening asks for next.
type Task uint8

// The tasks.
const (
	// Done means that the opening is over, or that there is none.
	Done Task = iota
	// Place asks for a core.Place action within Stage.Area.
	Place
	// Choose asks for core.Swap or core.Keep, or core.Defer if Stage.CanDefer.
	Choose
	// Declare asks for the number of fifth moves, from 1 to State.MaxCount.
	Declare
	// Offer asks for one of the State.Count fifth moves.
	Offer
	// Pick asks for one of the offered moves to be played.
	Pick
)

// Area is where a stone may go. The zero value is the whole board.
type Area struct {
	// Within and Outside are sides of the central square; 0 is no limit.
	Within, Outside int
}

// Contains reports whether p, a point of the board, lies in the area.
func (a Area) Contains(p core.Point, rules core.Rules) bool {
	centre := rules.Centre()
	side := 2*max(p.X-centre.X, centre.X-p.X, p.Y-centre.Y, centre.Y-p.Y) + 1
	return side > a.Outside && (a.Within == 0 || side <= a.Within)
}

// Stage is one step of an opening.
type Stage struct {
	Task Task
	Area Area
	// ByWaiter gives the step to the seat whose colour is not to move.
	ByWaiter bool
	CanDefer bool
}

type script struct {
	stages []Stage
	// deferred replaces the stages after a Defer.
	deferred []Stage
	// count is the number of fifth moves, where no one declares it.
	count int
}

var (
	anywhere     = Stage{Task: Place}
	forOpponent  = Stage{Task: Place, ByWaiter: true}
	choose       = Stage{Task: Choose}
	chooseOrMore = Stage{Task: Choose, CanDefer: true}
	declare      = Stage{Task: Declare, ByWaiter: true}

	threeStones = []Stage{anywhere, forOpponent, anywhere}
	oneOf26     = []Stage{within(1), {Task: Place, Area: Area{Within: 3}, ByWaiter: true}, within(5)}
	// The sixth move counts as part of the opening, so that it cannot be a pass.
	fifths = []Stage{{Task: Offer}, {Task: Pick, ByWaiter: true}, anywhere}
)

func within(side int) Stage  { return Stage{Task: Place, Area: Area{Within: side}} }
func outside(side int) Stage { return Stage{Task: Place, Area: Area{Outside: side}} }

var scripts = [...]script{
	None:    {},
	Pro:     {stages: []Stage{within(1), anywhere, outside(5)}},
	LongPro: {stages: []Stage{within(1), anywhere, outside(7)}},
	Swap:    {stages: slices.Concat(threeStones, []Stage{choose})},
	Swap2: {
		stages:   slices.Concat(threeStones, []Stage{chooseOrMore}),
		deferred: []Stage{anywhere, forOpponent, {Task: Choose, ByWaiter: true}},
	},
	SwapFirst: {stages: []Stage{anywhere, choose}},
	RIF:       {stages: slices.Concat(oneOf26, []Stage{choose, anywhere}, fifths), count: 2},
	Yamaguchi: {stages: slices.Concat(oneOf26, []Stage{declare, choose, anywhere}, fifths)},
	Soosorv8:  {stages: slices.Concat(oneOf26, []Stage{choose, anywhere, declare, choose}, fifths)},
	Taraguchi10: {
		stages: []Stage{
			within(1), choose, within(3), choose, within(5), choose, within(7), chooseOrMore, within(9), choose, anywhere,
		},
		deferred: fifths,
		count:    10,
	},
}
