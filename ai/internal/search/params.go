package search

// Params are the search's margins and reductions.
type Params struct {
	// Margins, in score. A step is added for each ply of depth.
	razorBase, razorStep       int
	futilityBase, futilityStep int
	// passMargin is how far above beta an estimate must be for a pass to be tried.
	passMargin int
	// aspiration is the first window's half-width.
	aspiration int

	// How far down the order moves are searched. A step is added for each ply of depth.
	countBase, countStep int // in eighths of a move
	lagBase, lagStep     int // in rank below the first move
	// These stand for lagBase against a threat, and at the root, where the step is half as great.
	defenceLag, rootLag int
	// lostCount is added to the count while every move has lost.
	lostCount int

	// Depths, in parts of onePly.
	defenceCost, fourCost int
	// lateFactor and lagFactor scale the reductions by a move's place and by its rank.
	lateFactor, lagFactor                                                                   int
	principalReduction, threatenedReduction, fourReduction, unknownReduction, passReduction int
	threatBonus, raisedReduction                                                            int

	// What history adds to a move's rank.
	meritWeight, replyBonus int

	// foursPerLeaf bounds the search for a win by fours, which can otherwise explode on a crowded board.
	foursPerLeaf int
}

// DefaultParams are as `gomoku-lab tune` prints them. Change them only by a match.
func DefaultParams() Params {
	return Params{
		razorBase:           140,
		razorStep:           360,
		futilityBase:        20,
		futilityStep:        162,
		passMargin:          0,
		aspiration:          60,
		countBase:           16,
		countStep:           11,
		lagBase:             55,
		lagStep:             14,
		defenceLag:          35,
		rootLag:             40,
		lostCount:           32,
		defenceCost:         7,
		fourCost:            8,
		lateFactor:          59,
		lagFactor:           76,
		principalReduction:  9,
		threatBonus:         8,
		threatenedReduction: 4,
		fourReduction:       5,
		unknownReduction:    5,
		raisedReduction:     12,
		passReduction:       50,
		meritWeight:         12,
		replyBonus:          14,
		foursPerLeaf:        48,
	}
}

// Knob is one of the Params, for a tuner.
type Knob struct {
	Name  string
	Value *int
	// Step is a change that is just large enough to matter. Below Least the search makes no sense.
	Step, Least int
}

// Knobs lists all the parameters.
func (p *Params) Knobs() []Knob {
	return []Knob{
		{"razorBase", &p.razorBase, 40, 0},
		{"razorStep", &p.razorStep, 60, 0},
		{"futilityBase", &p.futilityBase, 20, 0},
		{"futilityStep", &p.futilityStep, 30, 0},
		{"passMargin", &p.passMargin, 30, 0},
		{"aspiration", &p.aspiration, 15, 5},
		{"countBase", &p.countBase, 5, 8},
		{"countStep", &p.countStep, 3, 0},
		{"lagBase", &p.lagBase, 10, 0},
		{"lagStep", &p.lagStep, 3, 0},
		{"defenceLag", &p.defenceLag, 10, 0},
		{"rootLag", &p.rootLag, 15, 0},
		{"lostCount", &p.lostCount, 8, 0},
		{"defenceCost", &p.defenceCost, 2, 2},
		{"fourCost", &p.fourCost, 2, 2},
		{"lateFactor", &p.lateFactor, 10, 0},
		{"lagFactor", &p.lagFactor, 12, 0},
		{"principalReduction", &p.principalReduction, 3, 0},
		{"threatBonus", &p.threatBonus, 3, 0},
		{"threatenedReduction", &p.threatenedReduction, 3, 0},
		{"fourReduction", &p.fourReduction, 3, 0},
		{"unknownReduction", &p.unknownReduction, 3, 0},
		{"raisedReduction", &p.raisedReduction, 4, 0},
		{"passReduction", &p.passReduction, 10, 0},
		{"meritWeight", &p.meritWeight, 6, 0},
		{"replyBonus", &p.replyBonus, 5, 0},
		{"foursPerLeaf", &p.foursPerLeaf, 12, 4},
	}
}
