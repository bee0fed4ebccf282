package train

import (
	"gomoku/ai/engine"
	"gomoku/core"
)

// Outcome is a search's estimate, and how the game ended for the side that made it.
type Outcome struct {
	Score  engine.Score
	Result float64 // 1 for a win, 0.5 for a draw
}

// Outcomes lists the game's estimates, leaving out forced results.
func (g Game) Outcomes() (all []Outcome) {
	for ply, move := range g.Moves {
		if _, forced := move.Score().Distance(); move.Searched() && !forced {
			all = append(all, Outcome{move.Score(), g.resultFor([2]core.Color{core.Black, core.White}[ply%2])})
		}
	}
	return all
}

func (g Game) resultFor(c core.Color) float64 {
	switch g.Winner {
	case c:
		return 1
	case core.Empty:
		return 0.5
	default:
		return 0
	}
}

// ChanceScale returns the likeliest scale of a logistic curve through outcomes.
func ChanceScale(outcomes []Outcome) float64 {
	// The likelihood has one peak, so halving finds where its slope changes sign.
	low, high := 1.0, float64(engine.MaxEstimate)
	for high-low > 0.5 {
		scale, overconfidence := (low+high)/2, 0.0
		for _, o := range outcomes {
			overconfidence += float64(o.Score) * (sigmoid(float64(o.Score)/scale) - o.Result)
		}
		if overconfidence > 0 {
			low = scale
		} else {
			high = scale
		}
	}
	return low
}
