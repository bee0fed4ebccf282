package puzzle

import (
	"testing"
	"time"

	"gomoku/core"
)

func TestADayIsTheDateOnTheLocalCalendar(t *testing.T) {
	east, west := time.FixedZone("", 14*60*60), time.FixedZone("", -12*60*60)
	for _, moment := range []time.Time{time.Date(2026, 3, 14, 0, 0, 0, 0, east), time.Date(2026, 3, 14, 23, 59, 59, 0, west)} {
		if text, _ := DayOf(moment).MarshalText(); DayOf(moment) != DayOf(noon) || string(text) != "2026-03-14" {
			t.Errorf("%v is on %s", moment, text)
		}
	}
}

func TestTheDaysPuzzlesAreFreestyleAndDoNotRepeatForTwoYears(t *testing.T) {
	seen := map[ID]Day{}
	for day := DayOf(noon); day < DayOf(noon)+730; day++ {
		p := Daily(day)
		if earlier, known := seen[p.ID]; known || p.Position.Rules != freestyle {
			t.Fatalf("day %d has %v, as had day %d", day, p, earlier)
		}
		if seen[p.ID] = day; day.Time().Weekday() == time.Monday && p.Rating >= 700 {
			t.Errorf("a Monday's is rated %d", p.Rating)
		}
	}
	if p := Daily(-10); p.ID == "" {
		t.Error("a clock that is set before 1970 gets no puzzle")
	}
}

func TestAStreakLastsUntilADayIsMissed(t *testing.T) {
	var p Progress
	for _, day := range []Day{12, 8, 11, 10, 12} {
		p = p.After(SolvedDaily(day))
	}
	for today, want := range map[Day]int{12: 3, 13: 3, 14: 0, 9: 1} {
		if got := p.Streak(today); got != want {
			t.Errorf("on day %d: %d, want %d", today, got, want)
		}
	}
}

func TestARushRisesFromEasyToHardAndKeepsToTheRule(t *testing.T) {
	only := []core.Variant{core.Freestyle}
	rush, other, rating, shared := NewRush(1, only), NewRush(2, only), 0, 0
	for n := 0; ; n++ {
		p, found := rush.Puzzle(n)
		if !found {
			if n < 60 || rating < 2000 || shared > n/2 {
				t.Errorf("%d puzzles up to %d, of which another rush has %d", n, rating, shared)
			}
			return
		}
		if p.Rating <= rating || n < 5 && p.Rating > 500 || p.Position.Rules != freestyle || rush.Theme(n) != p.Theme {
			t.Errorf("puzzle %d, after %d: %v", n, rating, p)
		}
		if rating = p.Rating; other.cards[n].id == p.ID {
			shared++
		}
	}
}
