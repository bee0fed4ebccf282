package train

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"

	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/parallel"
	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

const (
	holdOutOneIn = 20
	// chunkGames is how many games are in memory at once. A batch then has about one position of each.
	chunkGames = 2048
	// shards is how many ways work is split. It is fixed, since it decides the order of sums.
	shards = 4
)

// corpus knows where each game lies in its file, and no more of it.
type corpus struct {
	files             []*os.File
	training, heldOut []place
}

type place struct {
	file   *os.File
	offset int64
	length int32
	renju  bool
}

func openCorpus(ctx context.Context, paths []string) (*corpus, error) {
	c := new(corpus)
	for _, path := range paths {
		if err := errors.Join(ctx.Err(), c.add(path)); err != nil {
			c.close()
			return nil, err
		}
	}
	return c, nil
}

func (c *corpus) add(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	c.files = append(c.files, file)
	number, offset := 0, int64(0)
	return ReadFile(path, func(game Game, end int64) {
		// A game's line alone decides, so that later rounds never learn what earlier ones held out.
		// The choice drifts, so as not to fall in step with the mix of rules.
		list := &c.training
		if number%holdOutOneIn == number/holdOutOneIn%holdOutOneIn {
			list = &c.heldOut
		}
		*list = append(*list, place{file, offset, int32(end - offset), game.Rules.Variant == core.Renju})
		number, offset = number+1, end
	})
}

func (c *corpus) close() {
	for _, file := range c.files {
		_ = file.Close() // only read
	}
}

func (p place) read() (Game, error) {
	line := make([]byte, p.length)
	if _, err := p.file.ReadAt(line, p.offset); err != nil {
		return Game{}, fmt.Errorf("%s: %w", p.file.Name(), err)
	}
	return parseGame(string(line))
}

// gamesOf returns the games in which role plays.
func gamesOf(role eval.Role, games []place) []place {
	return slices.DeleteFunc(slices.Clone(games), func(p place) bool { return p.renju != (role != eval.Plain) })
}

// sampler turns lessons into samples of type S.
type sampler[S any] struct {
	models *eval.Models
	// newConverter is called for each goroutine. A converter may pass over a lesson.
	newConverter func() func(lesson) (S, bool)
}

// chunk is the samples of some games, which are the stretch from and to of all, between 0 and 1.
type chunk[S any] struct {
	samples  []S
	from, to float32
}

// stream hands the games' samples to use, a chunk at a time. Unless random is nil, it shuffles the games and each chunk.
func (s sampler[S]) stream(ctx context.Context, games []place, random *rand.Rand, use func(chunk[S])) error {
	if random != nil {
		shuffle(games, random)
	}
	count := (len(games) + chunkGames - 1) / chunkGames
	for i := range count {
		var parts [shards][]S
		var errs [shards]error
		parallel.Each(shards, func(shard int) {
			parts[shard], errs[shard] = s.samples(portion(portion(games, i, count), shard, shards))
		})
		if err := errors.Join(append(errs[:], ctx.Err())...); err != nil {
			return err
		}
		samples := slices.Concat(parts[:]...)
		if random != nil {
			shuffle(samples, random)
		}
		use(chunk[S]{samples, float32(i) / float32(count), float32(i+1) / float32(count)})
	}
	return nil
}

func (s sampler[S]) samples(games []place) (samples []S, err error) {
	board, convert := new(pattern.Board), s.newConverter()
	for _, p := range games {
		game, err := p.read()
		if err != nil {
			return nil, err
		}
		for l := range game.lessons(board, s.models.For(game.Rules)) {
			if sample, ok := convert(l); ok {
				samples = append(samples, sample)
			}
		}
	}
	return samples, nil
}

func shuffle[T any](all []T, random *rand.Rand) {
	random.Shuffle(len(all), func(i, k int) { all[i], all[k] = all[k], all[i] })
}

// portion returns one of count nearly equal parts.
func portion[T any](all []T, i, count int) []T {
	return all[len(all)*i/count : len(all)*(i+1)/count]
}
