package search

// The search's parameters. Change them only by a match.

// Margins, in score. A step is added for each ply of depth.
const (
	razorBase, razorStep       = 100, 240
	futilityBase, futilityStep = 0, 160
	// passMargin is how far above beta an estimate must be for a pass to be tried.
	passMargin = 0
	// aspiration is the first window's half-width.
	aspiration = 60
)

// How far down the order moves are searched. A step is added for each ply of depth.
const (
	countBase, countStep = 24, 16 // in eighths of a move
	lagBase, lagStep     = 32, 10 // in rank below the first move
	// lostCount is added to the count while every move has lost.
	lostCount = 48
)

// Depths, in parts of onePly.
const (
	defenceCost = 6
	fourCost    = 16
	// lateFactor and lagFactor scale the reductions by a move's place and by its rank.
	lateFactor, lagFactor = 70, 32
	principalBonus        = 8
	threatBonus           = 6
	threatenedReduction   = 0
	fourReduction         = 12
	unknownReduction      = 8
	passReduction         = 48
)

// What history adds to a move's rank.
const (
	meritWeight = 16
	replyBonus  = 16
)

// foursPerLeaf bounds the search for a win by fours, which can otherwise explode on a crowded board.
const foursPerLeaf = 40
