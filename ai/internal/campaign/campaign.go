// Package campaign improves the weights in rounds of self-play, training and a gating match.
//
// Its folder is its whole state. Each file there is appended to by whole lines or
// replaced at once, and each stage skips what the files show to be done.
package campaign

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"gomoku/ai/internal/eval"
)

// Campaign says how to run the rounds. Any setting may change between runs.
type Campaign struct {
	Folder string
	// Start are the weights for a new folder. Nil is the default ones, and suits any old folder.
	Start *eval.Models
	// Rounds is how many the folder should hold. 0 is no end.
	Rounds int
	// Games are played in each round, and the last rounds that hold Window games are learnt from.
	Games, Window int
	Epochs        int
	GatePairs     int
	Nodes         int64
	Seed          uint64
	Concurrency   int
	// Out gets a line for each round, and Log the progress.
	Out, Log io.Writer
}

// Why a folder cannot be used.
var (
	ErrBusy         = errors.New("another campaign is running there")
	ErrOtherWeights = errors.New("its campaign did not come by these weights; leave them out, or take a new folder")
)

// The files of a folder, beside its rounds.
const (
	lockFile    = "lock"
	startFile   = "start.bin"
	bestFile    = "best.bin"
	historyFile = "rounds.txt"
)

// standing is where the finished rounds have led.
type standing struct {
	best    *eval.Models
	lineage []uint32 // the checksums of all weights that have been best
	history []string // a line for each round
}

// Run plays rounds until there are enough, or ctx ends.
func (c *Campaign) Run(ctx context.Context) error {
	if err := os.MkdirAll(c.Folder, 0o755); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(c.Folder, lockFile))
	held, err := lock.TryLock()
	if err != nil {
		return err
	} else if !held {
		return fmt.Errorf("%s: %w", c.Folder, ErrBusy)
	}
	defer lock.Close()
	s, err := c.resume()
	if err != nil {
		return err
	}
	for {
		if err := c.publish(s); err != nil || c.Rounds > 0 && len(s.history) >= c.Rounds {
			return err
		}
		r := c.next(s)
		g, err := r.play(ctx)
		if err != nil {
			return err
		}
		if err := s.add(r, g); err != nil {
			return err
		}
		fmt.Fprint(c.Out, s.history[r.number-1])
	}
}

func (c *Campaign) resume() (*standing, error) {
	start, err := c.startingWeights()
	if err != nil {
		return nil, err
	}
	s := &standing{best: start, lineage: []uint32{start.Weights().Checksum()}}
	for {
		r := c.next(s)
		g, err := r.loadGate()
		if err != nil {
			return nil, err
		}
		if !g.Finished {
			break
		}
		if err := s.add(r, g); err != nil {
			return nil, err
		}
	}
	if c.Start != nil && !slices.Contains(s.lineage, c.Start.Weights().Checksum()) {
		return nil, fmt.Errorf("%s: %w", c.Folder, ErrOtherWeights)
	}
	return s, nil
}

func (c *Campaign) startingWeights() (*eval.Models, error) {
	path := filepath.Join(c.Folder, startFile)
	start, err := eval.Load(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return start, err
	}
	if start = c.Start; start == nil {
		start = eval.Default()
	}
	return start, start.Weights().Save(path)
}

func (c *Campaign) next(s *standing) round {
	return round{Campaign: c, number: len(s.history) + 1, best: s.best}
}

func (s *standing) add(r round, g gate) (err error) {
	s.history = append(s.history, fmt.Sprintf("Round %d: %v\n", r.number, g))
	if g.Passed {
		s.lineage = append(s.lineage, g.Candidate)
		s.best, err = eval.Load(r.path(candidateFile))
	}
	return err
}

// publish writes the files that are for people. Nothing is read back from them.
func (c *Campaign) publish(s *standing) error {
	return errors.Join(
		s.best.Weights().Save(filepath.Join(c.Folder, bestFile)),
		atomic.WriteFile(filepath.Join(c.Folder, historyFile), strings.NewReader(strings.Join(s.history, ""))),
	)
}
