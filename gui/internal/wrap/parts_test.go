package wrap

import (
	"slices"
	"strings"
	"testing"
)

func TestPartsEndAfterALineOrAWord(t *testing.T) {
	for text, want := range map[string][]string{
		"":                      {""},
		"short":                 {"short"},
		"one two three four":    {"one two ", "three four"},
		"a\nb\nc":               {"a\n", "b\n", "c"},
		strings.Repeat("五", 23): {strings.Repeat("五", 10), strings.Repeat("五", 10), "五五五"},
	} {
		if got := Parts(text, 10); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
