package campaign

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gofrs/flock"

	"gomoku/ai/arena"
	"gomoku/ai/internal/eval"
)

func small(t *testing.T) *Campaign {
	return &Campaign{Folder: t.TempDir(), Rounds: 1, Games: 12, Window: 12, Epochs: 1, GatePairs: 6, Nodes: 60, Concurrency: 2, Out: io.Discard, Log: io.Discard}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

// stopper cancels when a line of the log holds its text.
type stopper struct {
	text   string
	cancel context.CancelFunc
}

func (s stopper) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte(s.text)) {
		s.cancel()
	}
	return len(line), nil
}

func TestAStoppedCampaignEndsAsAnUnbrokenOne(t *testing.T) {
	whole, broken := round{Campaign: small(t), number: 1}, round{Campaign: small(t), number: 1}
	must(t, whole.Run(t.Context()))
	broken.Concurrency = 1
	stopAt := func(text string) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		broken.Log = stopper{text, cancel}
		if err := broken.Run(ctx); !errors.Is(err, context.Canceled) {
			t.Fatalf("at %q: %v", text, err)
		}
	}
	stopAt("self-play")
	games := read(t, whole.path(gamesFile))
	must(t, os.WriteFile(broken.path(gamesFile), games[:len(games)/2], 0o600))
	stopAt("epoch 1")
	broken.Log = io.Discard
	must(t, broken.Run(t.Context()))
	for _, file := range []string{gamesFile, candidateFile, gateFile, "../" + bestFile, "../" + historyFile} {
		if !bytes.Equal(read(t, broken.path(file)), read(t, whole.path(file))) {
			t.Errorf("%s differs", file)
		}
	}
}

func TestOnlyAWinnerPassesTheGate(t *testing.T) {
	blank, good := eval.NewModels(new(eval.Weights)), eval.Default()
	for verdict, weights := range map[string][2]*eval.Models{"passed": {blank, good}, "failed": {good, blank}} {
		r := round{Campaign: small(t), number: 1, best: weights[0]}
		r.Start = r.best
		must(t, os.MkdirAll(r.path(""), 0o755))
		must(t, weights[1].Weights().Save(r.path(candidateFile)))
		must(t, r.Run(t.Context()))
		best, err := eval.Load(filepath.Join(r.Folder, bestFile))
		must(t, err)
		history := string(read(t, filepath.Join(r.Folder, historyFile)))
		if *best.Weights() != *good.Weights() || !strings.HasPrefix(history, "Round 1: "+verdict) {
			t.Errorf("the best weights are %08x after %q", best.Weights().Checksum(), history)
		}
		// The folder's best weights may be named on resuming, but not those that it turned down.
		r.Start = weights[1]
		if err := r.Run(t.Context()); errors.Is(err, ErrOtherWeights) != (verdict == "failed") {
			t.Errorf("resuming with the %s weights: %v", verdict, err)
		}
	}
}

func TestAGateGoesOnFromItsTally(t *testing.T) {
	r := round{Campaign: small(t), number: 1, best: eval.Default()}
	blank := eval.NewModels(new(eval.Weights))
	must(t, os.MkdirAll(r.path(""), 0o755))
	var tallies []arena.Tally
	for _, pairs := range []int{1, 3, 0} {
		if pairs == 0 { // afresh
			must(t, os.Remove(r.path(gateFile)))
			pairs = 3
		}
		r.GatePairs = pairs
		g, err := r.playGate(t.Context(), blank)
		must(t, err)
		tallies = append(tallies, g.Total)
	}
	if tallies[1] != tallies[2] || tallies[1].Games() != 6 {
		t.Errorf("got %#v", tallies)
	}
}

func TestAFolderServesOneCampaignAtATime(t *testing.T) {
	c := small(t)
	lock := flock.New(filepath.Join(c.Folder, lockFile))
	must(t, lock.Lock())
	defer lock.Close()
	if err := c.Run(t.Context()); !errors.Is(err, ErrBusy) {
		t.Error(err)
	}
}
