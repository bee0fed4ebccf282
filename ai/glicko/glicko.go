// Package glicko is Mark Glickman's Glicko-2 rating system, as in his "Example of the Glicko-2 system".
package glicko

import "math"

// Rating is an estimate of a player's strength, on a scale where 400 points are odds of ten to one.
type Rating struct {
	Value float64
	// Deviation is the doubt about Value: the truth is within two of them, 19 times in 20.
	Deviation float64
	// Volatility is how much the strength is expected to change in one rating period.
	Volatility float64
}

// Game is one result: a Score of 1 is a win, 0.5 a draw and 0 a loss.
type Game struct {
	Opponent Rating
	Score    float64
}

const (
	// MaxDeviation is that of a player of whom nothing is known.
	MaxDeviation    = 350
	usualVolatility = 0.06
	// tau limits how fast the volatility changes.
	tau = 0.5
	// scale converts points to the natural logarithm of odds.
	scale = 400 / math.Ln10
)

// Unrated returns the rating of a new player, who is guessed to be at value.
func Unrated(value float64) Rating { return Rating{value, MaxDeviation, usualVolatility} }

// Expected returns r's mean score against opponent.
func (r Rating) Expected(opponent Rating) float64 {
	return 1 / (1 + math.Exp(-opponent.weight()*(r.Value-opponent.Value)/scale))
}

// weight is the paper's g: a result says less, the less is known of the opponent.
func (r Rating) weight() float64 {
	phi := r.Deviation / scale
	return 1 / math.Sqrt(1+3*phi*phi/(math.Pi*math.Pi))
}

// Rested returns r after rating periods without a game, which add doubt.
func (r Rating) Rested(periods float64) Rating {
	r.Deviation = min(math.Hypot(r.Deviation, r.Volatility*scale*math.Sqrt(max(periods, 0))), MaxDeviation)
	return r
}

// After returns r after the games of one rating period.
func (r Rating) After(games ...Game) Rating {
	if len(games) == 0 {
		return r.Rested(1)
	}
	// Without a limit, one upset across a huge gap sends the volatility and the rating out of all bounds.
	const leastChance = 0.001
	var information, surprise float64
	for _, game := range games {
		g, expected := game.Opponent.weight(), r.Expected(game.Opponent)
		information += g * g * max(expected*(1-expected), leastChance)
		surprise += g * (game.Score - expected)
	}
	r.Volatility = r.nextVolatility(1/information, surprise/information)
	before := r.Rested(1).Deviation / scale
	phi := 1 / math.Sqrt(1/(before*before)+information)
	r.Value, r.Deviation = r.Value+scale*phi*phi*surprise, scale*phi
	return r
}

// nextVolatility is the paper's step 5, which finds a root by the Illinois method.
func (r Rating) nextVolatility(variance, delta float64) float64 {
	const tolerance = 1e-6
	phi := r.Deviation / scale
	spread, start := phi*phi+variance, math.Log(r.Volatility*r.Volatility)
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(delta*delta-spread-e)/(2*(spread+e)*(spread+e)) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if delta*delta > spread {
		b = math.Log(delta*delta - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
