package campaign

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/train"
)

// The files of a round, in the order in which they come.
const (
	gamesFile     = "games.txt"
	candidateFile = "candidate.bin"
	gateFile      = "gate.json"
)

type round struct {
	*Campaign
	number int
	best   *eval.Models
}

func (r round) path(file string) string {
	return filepath.Join(r.Folder, fmt.Sprintf("round-%03d", r.number), file)
}

func (r round) logf(format string, args ...any) {
	fmt.Fprintf(r.Log, "%s round %d: %s\n", time.Now().Format(time.DateTime), r.number, fmt.Sprintf(format, args...))
}

// seed depends on the weights, so that a campaign which goes on from them alone does not repeat the openings that they know.
func (r round) seed() uint64 {
	return rand.NewPCG(r.Seed, uint64(r.best.Weights().Checksum())<<32|uint64(r.number)).Uint64()
}

func (r round) play(ctx context.Context) (gate, error) {
	candidate, err := eval.Load(r.path(candidateFile))
	if errors.Is(err, fs.ErrNotExist) {
		if err = r.selfPlay(ctx); err == nil {
			candidate, err = r.train(ctx)
		}
	}
	if err != nil {
		return gate{}, err
	}
	return r.playGate(ctx, candidate)
}

func (r round) selfPlay(ctx context.Context) error {
	const logEvery = 250
	if err := os.MkdirAll(r.path(""), 0o755); err != nil {
		return err
	}
	r.logf("self-play with weights %08x", r.best.Weights().Checksum())
	session := train.Session{Models: r.best, Rules: train.MixedRules, Nodes: r.Nodes, Seed: r.seed(), Concurrency: r.Concurrency}
	return session.Fill(ctx, r.path(gamesFile), r.Games, func(done int) {
		if done%logEvery == 0 {
			r.logf("%d of %d games", done, r.Games)
		}
	})
}

func (r round) train(ctx context.Context) (*eval.Models, error) {
	paths, games, err := r.window()
	if err != nil {
		return nil, err
	}
	r.logf("training on %d games", games)
	weights, err := train.Fit(ctx, paths, train.Options{
		Start: r.best.Weights(), Epochs: r.Epochs, Seed: r.seed(), Progress: func(report train.Report) { r.logf("%v", report) },
	})
	if err != nil {
		return nil, err
	}
	return eval.NewModels(weights), weights.Save(r.path(candidateFile))
}

// window lists the latest rounds' games, those of failed rounds too. Old ones may have been deleted.
func (r round) window() (paths []string, games int, err error) {
	for ; r.number > 0 && games < r.Window; r.number-- {
		err := train.ReadFile(r.path(gamesFile), func(train.Game, int64) { games++ })
		if err == nil {
			paths = append(paths, r.path(gamesFile))
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, 0, err
		}
	}
	return paths, games, nil
}
