package glicko

import (
	"math"
	"testing"
)

func TestThePapersExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After(
		Game{Rating{Value: 1400, Deviation: 30}, 1},
		Game{Rating{Value: 1550, Deviation: 100}, 0},
		Game{Rating{Value: 1700, Deviation: 300}, 0},
	)
	// The paper rounds on its way to 1464.06, 151.52 and 0.05999.
	if math.Abs(got.Value-1464.06) > 0.02 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v", got)
	}
}

func TestRestAddsOnlyDoubt(t *testing.T) {
	r := Rating{1500, 200, 0.06}
	if got := r.After(); got.Value != r.Value || math.Abs(got.Deviation-200.27) > 0.01 {
		t.Errorf("after one period: %+v", got)
	}
	if got := r.Rested(1e6).Deviation; got != MaxDeviation {
		t.Errorf("after ages: %v", got)
	}
	if got := r.Rested(-3); got != r {
		t.Errorf("after a clock was set back: %+v", got)
	}
}

func TestUpsetsAcrossAHugeGapKeepARatingInBounds(t *testing.T) {
	r := Unrated(1000)
	for i := range 500 {
		r = r.After(Game{Rating{Value: float64(4000 * (i % 2)), Deviation: 30}, float64(i % 2)})
		if !(r.Value > -1000 && r.Value < 5000 && r.Deviation <= MaxDeviation && r.Volatility < 1) {
			t.Fatalf("game %d: %+v", i, r)
		}
	}
}
