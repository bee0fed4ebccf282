package search

type Params struct {
	razorBase, razorStep, futilityBase, futilityStep, passMargin, passReduction            int
	countBase, countStep, lagBase, lagStep, lostCount, defenceCost                         int
	lateFactor, lagFactor, principalBonus, threatenedReduction, fourReduction, threatBonus int
	unknownReduction, meritWeight, replyBonus, foursPerLeaf, fourCost, aspiration          int
}

var Default = Params{
	razorBase: 100, razorStep: 240, futilityBase: 0, futilityStep: 160, passMargin: 0, passReduction: 48,
	countBase: 24, countStep: 16, lagBase: 32, lagStep: 10, lostCount: 48, defenceCost: 6,
	lateFactor: 70, lagFactor: 32, principalBonus: 8, threatenedReduction: 0, fourReduction: 12, threatBonus: 6,
	unknownReduction: 8, meritWeight: 16, replyBonus: 16, foursPerLeaf: 40, fourCost: 16, aspiration: 60,
}
