package ai

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"gomoku/ai/engine"
	"gomoku/ai/internal/classic"
	"gomoku/ai/internal/search"
)

// habits are how the adapting opponent plays at one strength.
type habits struct {
	at Strength
	// carelessness is the odds of overlooking the plainest open three.
	carelessness float64
	// instinct is the share of its moves that go by the look of the shapes, with no reading ahead.
	instinct float64
	// nodes are for each of its other moves.
	nodes float64
}

// measuredHabits are set so that each scores half against a level of its strength. See docs/strength.md.
var measuredHabits = []habits{
	{MinStrength, 150, 1, 20},
	{620, 8, 1, 20},
	{1000, 1.2, 1, 20},
	{1540, 0.09, 1, 20},
	{1870, 0.03, 0.7, 20},
	{2180, 0.01, 0.38, 20},
	{2370, 0.005, 0.16, 20},
	{2690, 0.001, 0.05, 120},
	{3020, 0.0001, 0.02, 900},
	{3280, 0.00001, 0.005, 3_200},
	{MaxStrength, 0.000001, 0, 19_000},
}

// habitsAt fills the gaps between the measured ones.
func habitsAt(s Strength) habits {
	above := 1 + slices.IndexFunc(measuredHabits[1:], func(h habits) bool { return h.at >= s })
	low, high := measuredHabits[above-1], measuredHabits[above]
	share := float64(s-low.at) / float64(high.at-low.at)
	geometric := func(from, to float64) float64 { return from * math.Pow(to/from, share) }
	return habits{s, geometric(low.carelessness, high.carelessness), low.instinct + share*(high.instinct-low.instinct), geometric(low.nodes, high.nodes)}
}

// NewAdaptingEngine returns the engine of the adapting opponent, at one strength. A strength out of range is taken as the nearest one.
func NewAdaptingEngine(strength Strength, options EngineOptions) engine.Engine {
	const noise = 30 // for variety only: more would look like random stones
	const mostHashBytes = 1 << 20
	h := habitsAt(strength.clamped())
	random := rand.New(rand.NewPCG(options.Seed, uint64(h.at)))
	reader := search.New(search.Options{HashBytes: min(int(h.nodes)*hashBytesPerNode, mostHashBytes), Noise: noise, Seed: random.Uint64(), Models: options.Models})
	return &adaptingEngine{h, classic.NewTable(random), reader, random}
}

// adaptingEngine always plays the best move that it sees. It is weak by what it does not see.
type adaptingEngine struct {
	habits
	shapes, reader engine.Engine
	random         *rand.Rand
}

func (e *adaptingEngine) Search(ctx context.Context, request engine.Request) (engine.Result, error) {
	unseen := classic.Overlooked(&request.Position, request.Played, e.carelessness, e.random)
	if len(unseen) == 0 && e.random.Float64() >= e.instinct {
		nodes := nodesUnder(request.Position.Rules, int64(e.nodes))
		request.Limits.Nodes = min(cmp.Or(request.Limits.Nodes, nodes), nodes)
		return e.reader.Search(ctx, request)
	}
	elsewhere := request
	elsewhere.Barred = slices.Concat(request.Barred, unseen)
	result, err := e.shapes.Search(ctx, elsewhere)
	if errors.Is(err, engine.ErrNoMove) {
		return e.shapes.Search(ctx, request)
	}
	return result, err
}
