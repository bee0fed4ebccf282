package ai

import "math"

// Result is how one game against a built-in opponent ended for a person.
type Result struct {
	Opponent Strength
	// Score is 1 for the person's win, 0.5 for a draw and 0 for a loss.
	Score float64
	// TakeBacks counts the person's. Hints need no count: they are part of how strongly that person plays.
	TakeBacks int
}

// The step is what one game between equals moves the adapting opponent.
const (
	firstStep = 180.0
	leastStep = 60.0
	mostStep  = 420.0
)

// NextStrength returns the strength at which the adapting opponent meets someone with these results, oldest first.
// It is a staircase: up after a win and down after a loss, by steps that grow in a streak and shrink when it breaks.
// A rating would take dozens of games to climb from a child to an expert.
func NextStrength(results []Result) Strength {
	const telling = 0.2 // a smaller surprise neither continues a streak nor breaks it
	strength, step, streak := FirstStrength, firstStep, 0
	for _, result := range results {
		surprise := result.earned() - strength.Rating().Expected(result.Opponent.Rating())
		if math.Abs(surprise) > telling {
			step, streak = nextStep(step, streak, int(math.Copysign(1, surprise)))
		}
		strength = (strength + Strength(math.Round(2*step*surprise))).clamped()
	}
	return strength
}

// nextStep takes a streak of wins as positive, and one of losses as negative.
func nextStep(step float64, streak, way int) (float64, int) {
	switch {
	case streak*way < 0:
		return max(step*0.6, leastStep), way
	case streak*way >= 2:
		return min(step*1.5, mostStep), streak + way
	default:
		return step, streak + way
	}
}

// earned is less for a win that needed many take-backs: with five it is worth a draw.
// Or else someone who takes back every loss would be given an ever stronger opponent.
func (r Result) earned() float64 {
	const free, cost, least = 2, 1.0 / 6, 0.25
	return min(r.Score, max(1-cost*float64(r.TakeBacks-free), least))
}
