package tune

import (
	"context"
	"errors"
	"path/filepath"
	"testing"

	"gomoku/ai/internal/search"
)

func TestTuningFindsTheBestValueAndResumes(t *testing.T) {
	defaults := search.DefaultParams()
	knob := defaults.Knobs()[0]
	best := *knob.Value + 2*knob.Step
	miss := func(p search.Params) int { return max(*p.Knobs()[0].Value-best, best-*p.Knobs()[0].Value) }
	stopAt, errStopped := -1, errors.New("stopped")
	tuner := Tuner{Pairs: 320, Concurrency: 1, Progress: func(int) {}, Play: func(_ context.Context, number int, sides [2]search.Params) (int, error) {
		if number == stopAt {
			return 0, errStopped
		}
		return 2 * min(max(miss(sides[1])-miss(sides[0]), -1), 1), nil
	}}
	tuner.Path = filepath.Join(t.TempDir(), "whole.json")
	want, err := tuner.Run(t.Context())
	if err != nil || miss(want) > knob.Step/10 {
		t.Fatalf("missed by %d: %v", miss(want), err)
	}
	tuner.Path, tuner.Concurrency, stopAt = filepath.Join(t.TempDir(), "stopped.json"), 3, 40
	if _, err := tuner.Run(t.Context()); !errors.Is(err, errStopped) {
		t.Fatal(err)
	}
	stopAt = 0 // which must not be played again
	if got, err := tuner.Run(t.Context()); err != nil || got != want {
		t.Errorf("got %+v, not %+v: %v", got, want, err)
	}
}
