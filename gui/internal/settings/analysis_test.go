package settings

import (
	"reflect"
	"testing"
)

// The sample is frozen.
func TestTheChoicesOfAnalysisOpen(t *testing.T) {
	want := Default()
	want.AnalysisLines, want.HideResults = 7, true
	if got, _, err := read("testdata/v2-analysis.json"); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, %v", got, err)
	}
}
