package arena

import (
	"fmt"
	"math"

	"gomoku/core"
)

// Tally is a match's result, seen from seat A.
type Tally struct {
	Wins, Draws, Losses int
	// Pairs counts the pairs by the half points, from 0 to 4, that A took in them.
	Pairs   [5]int
	Conduct [2]Conduct // by seat
}

// Add counts a pair.
func (t *Tally) Add(pair Pair) {
	halves := 0
	for _, g := range pair {
		switch {
		case g.Winner == core.Empty:
			t.Draws++
			halves++
		case g.SeatOf(g.Winner) == core.SeatA:
			t.Wins++
			halves += 2
		default:
			t.Losses++
		}
		for seat, c := range g.Conduct {
			sum := &t.Conduct[seat]
			*sum = Conduct{sum.Moves + c.Moves, sum.Late + c.Late, sum.Crashes + c.Crashes, sum.Illegal + c.Illegal}
		}
	}
	t.Pairs[halves]++
}

// Games returns how many games were counted.
func (t Tally) Games() int { return t.Wins + t.Draws + t.Losses }

// Score returns A's share of the points, from 0 to 1.
func (t Tally) Score() float64 {
	if t.Games() == 0 {
		return 0.5
	}
	return (float64(t.Wins) + float64(t.Draws)/2) / float64(t.Games())
}

// scoreVariance is the variance of Score. The sample is the pairs, because two
// games from one opening are not independent. Half a pair won and half a pair
// lost are added to the spread, or a few like results would seem a certainty.
func (t Tally) scoreVariance() float64 {
	mean, pairs := t.Score(), float64(t.Games()/2)
	squares := (mean*mean + (1-mean)*(1-mean)) / 2
	for halves, count := range t.Pairs {
		off := float64(halves)/4 - mean
		squares += float64(count) * off * off
	}
	return squares / (pairs + 1) / pairs
}

// Elo returns A's lead and its 95% interval. Each may be infinite.
func (t Tally) Elo() (lead, low, high float64) {
	score, reach := t.Score(), 1.96*math.Sqrt(t.scoreVariance())
	return eloOf(score), eloOf(score - reach), eloOf(score + reach)
}

// Superiority returns how sure it is that A is the stronger, from 0 to 1.
func (t Tally) Superiority() float64 {
	return (1 + math.Erf((t.Score()-0.5)/math.Sqrt(2*t.scoreVariance()))) / 2
}

// String gives A's wins, draws and losses, its score, and its lead with the interval.
func (t Tally) String() string {
	lead, low, high := t.Elo()
	return fmt.Sprintf("+%d =%d -%d  %.1f%%  Elo %+.0f [%+.0f, %+.0f]", t.Wins, t.Draws, t.Losses, 100*t.Score(), lead, low, high)
}

func eloOf(score float64) float64 {
	score = min(max(score, 0), 1)
	return 400 * math.Log10(score/(1-score))
}

func scoreOf(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }

// SPRT is a sequential test of whether A leads by Elo1 rather than by Elo0.
type SPRT struct {
	Elo0, Elo1 float64
	// Risk is the chance of accepting either when the other is true.
	Risk float64
}

// Verdict is where a test stands.
type Verdict uint8

// The verdicts.
const (
	Undecided Verdict = iota
	AcceptElo0
	AcceptElo1
)

// Ratio returns the log-likelihood ratio of Elo1 to Elo0, taking the score to be normally distributed.
func (s SPRT) Ratio(t Tally) float64 {
	score0, score1 := scoreOf(s.Elo0), scoreOf(s.Elo1)
	return (score1 - score0) * (2*t.Score() - score0 - score1) / (2 * t.scoreVariance())
}

// Bound returns how far from 0 the ratio must go for a verdict.
func (s SPRT) Bound() float64 { return math.Log((1 - s.Risk) / s.Risk) }

// Verdict judges a tally.
func (s SPRT) Verdict(t Tally) Verdict {
	switch ratio := s.Ratio(t); {
	case ratio >= s.Bound():
		return AcceptElo1
	case ratio <= -s.Bound():
		return AcceptElo0
	default:
		return Undecided
	}
}
