package record

import (
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/width"
)

// dateSeparators end with the Chinese and the Korean words for year, month and day.
const dateSeparators = " -/.年月日년월일"

// parseDate tidies a typed year, month or day, which starts with the year: 2026/3/14 becomes 2026-03-14. It may be empty.
func parseDate(typed string) (date string, valid bool) {
	parts := strings.FieldsFunc(width.Narrow.String(typed), func(r rune) bool { return strings.ContainsRune(dateSeparators, r) })
	if strings.TrimSpace(typed) == "" {
		return "", true
	}
	for _, layout := range [][2]string{{"2006-1-2", time.DateOnly}, {"20060102", time.DateOnly}, {"2006-1", "2006-01"}, {"2006", "2006"}} {
		if day, err := time.Parse(layout[0], strings.Join(parts, "-")); err == nil {
			return day.Format(layout[1]), true
		}
	}
	return "", false
}

// parseLeft reads a clock's time, such as 0:09.5, 5:00 or 1:30:00, or whole minutes, from a second up to a day.
func parseLeft(typed string) (left time.Duration, valid bool) {
	parts := strings.Split(width.Narrow.String(typed), ":")
	if len(parts) == 1 {
		parts = append(parts, "0")
	}
	for i, part := range parts {
		n, err := strconv.ParseFloat(strings.TrimSpace(part), 64)
		if fits := n >= 0 && (n < 60 || i == 0 && n <= 24*60); err != nil || !fits || i > 2 {
			return 0, false
		}
		left = 60*left + time.Duration(n*float64(time.Second))
	}
	return left, left >= time.Second && left <= 24*time.Hour
}
