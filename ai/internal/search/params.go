package search

// The search's parameters, tuned together by matches (docs/engine.md). Change them only by a match.

// Margins, in score. A step is added for each ply of depth.
const (
	razorBase, razorStep       = 140, 360
	futilityBase, futilityStep = 38, 162
	// passMargin is how far above beta an estimate must be for a pass to be tried.
	passMargin = 0
	// aspiration is the first window's half-width.
	aspiration = 60
)

// How far down the order moves are searched. A step is added for each ply of depth.
const (
	countBase, countStep = 19, 13 // in eighths of a move
	lagBase, lagStep     = 55, 14 // in rank below the first move
	// lostCount is added to the count while every move has lost.
	lostCount = 32
)

// Depths, in parts of onePly.
const (
	defenceCost = 7
	fourCost    = 10
	// lateFactor and lagFactor scale the reductions by a move's place and by its rank.
	lateFactor, lagFactor = 59, 76
	principalReduction    = 9
	threatBonus           = 8
	threatenedReduction   = 4
	fourReduction         = 5
	unknownReduction      = 5
	passReduction         = 50
)

// What history adds to a move's rank.
const (
	meritWeight = 20
	replyBonus  = 14
)

// foursPerLeaf bounds the search for a win by fours, which can otherwise explode on a crowded board.
const foursPerLeaf = 48
