package i18n

import "time"

// Date prefers the date that a record states to the time at which it was begun here.
func (w Words) Date(stated string, started time.Time) string {
	if day, err := time.Parse(time.DateOnly, stated); err == nil {
		return w.day(day)
	}
	if stated != "" || started.IsZero() {
		return OneLine(stated)
	}
	return w.Moment(started)
}

// Moment writes a local date and time.
func (w Words) Moment(t time.Time) string { return w.day(t.Local()) + t.Local().Format(" 15:04") }

func (w Words) day(t time.Time) string {
	return w.T("{year}-{month}-{day}", t.Format("2006"), t.Format("01"), t.Format("02"))
}

// Day writes a local date.
func (w Words) Day(t time.Time) string { return w.day(t.Local()) }
