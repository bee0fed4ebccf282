package database

import (
	"fmt"
	"regexp"
	"strconv"

	"golang.org/x/text/width"
)

// Date is a day, such as 20260314. A month is 20260300, a year 20260000, and 0 is unknown.
type Date uint32

var datePattern = regexp.MustCompile(`^\s*(\d{4})(?:\s*[-./年년]\s*(\d\d?)(?:\s*[-./月월]\s*(\d\d?))?|(\d\d)(\d\d))?(?:\D|$)`)

// ParseDate reads a year, a month or a day at the start of a text, with the year first: "2026", "2026-03", "2026.3.14".
func ParseDate(text string) (Date, bool) {
	match := datePattern.FindStringSubmatch(width.Narrow.String(text))
	if match == nil {
		return 0, false
	}
	number := func(digits string) Date {
		n, _ := strconv.Atoi(digits) // none is 0
		return Date(n)
	}
	year, month, day := number(match[1]), number(match[2]+match[4]), number(match[3]+match[5])
	if year == 0 || month > 12 || day > 31 {
		return 0, false
	}
	return year*10000 + month*100 + day, true
}

// String is what ParseDate reads, or "" for an unknown date.
func (d Date) String() string {
	switch {
	case d == 0:
		return ""
	case d%10000 == 0:
		return fmt.Sprintf("%04d", d/10000)
	case d%100 == 0:
		return fmt.Sprintf("%04d-%02d", d/10000, d/100%100)
	default:
		return fmt.Sprintf("%04d-%02d-%02d", d/10000, d/100%100, d%100)
	}
}

// Year leaves out the month and the day.
func (d Date) Year() Date { return d - d%10000 }

// After reports whether all of d is later than all of other.
func (d Date) After(other Date) bool {
	switch {
	case other%10000 == 0:
		return d/10000 > other/10000
	case other%100 == 0:
		return d/100 > other/100
	default:
		return d > other
	}
}
