package record

import (
	"testing"
	"time"
)

func TestDatesAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"2026/3/14": "2026-03-14", "２０２６年3月14日": "2026-03-14", "20260314": "2026-03-14", "2026.3": "2026-03", "2026": "2026",
		"2026-02-30": "", "3/4/2026": "", "soon": "", "-": "",
	} {
		if got, valid := parseDate(typed); got != want || valid != (want != "") {
			t.Errorf("%q gives %q, %v", typed, got, valid)
		}
	}
}

func TestTimesAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]time.Duration{
		"5": 5 * time.Minute, "5：30": 330 * time.Second, "1:30:00": 90 * time.Minute, "0:09.5": 9500 * time.Millisecond,
		"": 0, "0:00": 0, "5:60": 0, "-1": 0, "25:00:00": 0, "1:1:1:1": 0, "NaN": 0,
	} {
		if got, valid := parseLeft(typed); valid != (want > 0) || valid && got != want {
			t.Errorf("%q gives %v, %v", typed, got, valid)
		}
	}
}
