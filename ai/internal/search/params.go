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
	// gapLag, in 256ths, takes from the lag for each point that the estimate is below alpha.
	gapLag int
	// lostCount is added to the count while every move has lost.
	lostCount int

	// Depths, in parts of onePly.
	defenceCost, threeCost, fourCost int
	// singularBonus is for a move that no other comes near.
	singularBonus int
	// lateFactor and lagFactor scale the reductions by a move's place and by its rank.
	lateFactor, lagFactor                                                                   int
	principalReduction, threatenedReduction, fourReduction, unknownReduction, passReduction int
	threatBonus, raisedReduction                                                            int

	// What history adds to a move's rank.
	meritWeight, theirMeritWeight, replyBonus, killerBonus int
	// urge is added for the point that has just refuted another move, and lostUrge if that move lost.
	urge, lostUrge int
	// correctionWeight, in 32nds, is how far history corrects an estimate.
	correctionWeight int

	// foursPerLeaf bounds the search for a win by fours, which can otherwise explode on a crowded board.
	foursPerLeaf int
}

// DefaultParams are as `gomoku-lab tune` prints them. Change them only by a match.
func DefaultParams() Params {
	return Params{
		razorBase:           129,
		razorStep:           381,
		futilityBase:        35,
		futilityStep:        150,
		passMargin:          18,
		aspiration:          58,
		countBase:           20,
		countStep:           11,
		lagBase:             50,
		lagStep:             12,
		defenceLag:          34,
		rootLag:             40,
		lostCount:           36,
		defenceCost:         7,
		fourCost:            6,
		lateFactor:          59,
		lagFactor:           73,
		principalReduction:  9,
		threatBonus:         4,
		threatenedReduction: 1,
		fourReduction:       7,
		unknownReduction:    2,
		raisedReduction:     9,
		passReduction:       54,
		meritWeight:         14,
		replyBonus:          21,
		theirMeritWeight:    6,
		killerBonus:         12,
		urge:                17,
		lostUrge:            20,
		correctionWeight:    5,
		gapLag:              18,
		threeCost:           15,
		singularBonus:       12,
		foursPerLeaf:        53,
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
		{"theirMeritWeight", &p.theirMeritWeight, 5, 0},
		{"killerBonus", &p.killerBonus, 8, 0},
		{"urge", &p.urge, 12, 0},
		{"lostUrge", &p.lostUrge, 30, 0},
		{"correctionWeight", &p.correctionWeight, 3, 0},
		{"gapLag", &p.gapLag, 16, 0},
		{"threeCost", &p.threeCost, 3, 2},
		{"singularBonus", &p.singularBonus, 5, 0},
		{"foursPerLeaf", &p.foursPerLeaf, 12, 4},
	}
}
