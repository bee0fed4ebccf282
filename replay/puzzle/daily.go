package puzzle

import (
	"cmp"
	"slices"
	"time"

	"gomoku/core"
)

// Day is a date of the calendar, counted from 1 January 1970.
type Day int

const secondsInDay = 24 * 60 * 60

// DayOf returns the date that a clock shows in its own time zone.
func DayOf(t time.Time) Day {
	year, month, day := t.Date()
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsInDay)
}

// Time returns the day's start in UTC.
func (d Day) Time() time.Time { return time.Unix(int64(d)*secondsInDay, 0).UTC() }

// MarshalText writes the date as 2026-03-14.
func (d Day) MarshalText() ([]byte, error) { return d.Time().AppendFormat(nil, time.DateOnly), nil }

// UnmarshalText is the inverse of MarshalText.
func (d *Day) UnmarshalText(text []byte) error {
	t, err := time.Parse(time.DateOnly, string(text))
	*d = DayOf(t)
	return err
}

// dailyBands divide the ratings among the days from Monday to Sunday.
var dailyBands = [...]int{560, 700, 850, 950, 1100, 1200, 1320, 1500}

// Daily returns the puzzle of a day. It depends on the date alone, and is freestyle so that everyone may have it.
// Each day of the week goes through all of its puzzles before it repeats one.
func Daily(day Day) Puzzle {
	const week, monday = 7, 4 // 5 January 1970
	weekday := modulo(int(day)-monday, week)
	var pool []card
	for _, c := range builtin() {
		if c.variant == core.Freestyle && c.rating >= dailyBands[weekday] && c.rating < dailyBands[weekday+1] {
			pool = append(pool, c)
		}
	}
	slices.SortFunc(pool, func(a, b card) int { return cmp.Compare(a.id, b.id) }) // ids are hashes, so this shuffles
	return pool[modulo((int(day)-monday-weekday)/week, len(pool))].puzzle()
}

func modulo(n, by int) int { return (n%by + by) % by }

// SolvedDaily marks a day's puzzle as done. It is not rated and does not come back, since it was not chosen to suit the player.
func SolvedDaily(day Day) Change {
	return func(p *Progress) {
		if i, done := slices.BinarySearch(p.days, day); !done {
			p.days = slices.Insert(p.days, i, day)
		}
	}
}

// DailyDone reports whether a day's puzzle has been solved.
func (p Progress) DailyDone(day Day) bool {
	_, done := slices.BinarySearch(p.days, day)
	return done
}

// Streak counts the days in a row whose puzzle was solved, up to today or, while today's is open, yesterday.
func (p Progress) Streak(today Day) (days int) {
	if !p.DailyDone(today) {
		today--
	}
	for p.DailyDone(today - Day(days)) {
		days++
	}
	return days
}
