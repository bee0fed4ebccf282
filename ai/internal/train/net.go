package train

import (
	"math"
	"math/rand/v2"
	"slices"

	"gomoku/ai/internal/floats"
	"gomoku/ai/internal/network"
)

const (
	// orderWeight is what the loss of the move order counts beside that of the value.
	orderWeight = 0.2
	ceiling     = float32(network.Ceiling) / network.SumOne
	// These bring the sum of all activations, and that of the regions' squares, near to 1.
	poolScale, squareScale = 1.0 / 8, 1.0 / 128
	// unclipped is the ceiling of the hidden layers.
	unclipped = math.MaxFloat32
)

// The places of a net's layers. A matrix has a vector for each input.
const (
	fromPoolAt    = 0
	fromSquaresAt = fromPoolAt + network.Width
	secondAt      = fromSquaresAt + network.Width
	policyAt      = secondAt + network.Width
	valueAt       = policyAt + network.Width
	situationAt   = valueAt + 1
	firstBiasAt   = situationAt + network.SituationBits
	secondBiasAt  = firstBiasAt + 1
	policyBiasAt  = secondBiasAt + 1
	layerVectors  = policyBiasAt + 1
)

// net is a network in training.
type net struct {
	layers        [layerVectors]floats.Vector
	layerMoments  [layerVectors]floats.Moments
	aspects       []floats.Pair
	aspectMoments [][2]floats.Moments
	steps         int
	// embeddings are the sums of each line's base and aspects. The bases are earlier weights, and stay.
	embeddings, bases [network.Lines]floats.Pair
	table             *aspectTable
}

func newNet() *net {
	count := len(aspects().kinds)
	return &net{aspects: make([]floats.Pair, count), aspectMoments: make([][2]floats.Moments, count), table: aspects()}
}

func randomNet(random *rand.Rand) *net {
	scatter := func(vectors []floats.Vector, spread float64) {
		for i := range vectors {
			for k := range network.Width {
				vectors[i][k] = float32(spread * random.NormFloat64())
			}
		}
	}
	n := newNet()
	scatter(n.layers[:secondAt], 0.1)
	scatter(n.layers[secondAt:policyAt], 0.05)
	scatter(n.layers[policyAt:situationAt], 0.02)
	for k := range network.Width {
		n.layers[secondAt+k][k]++
	}
	for i, kind := range n.table.kinds {
		if kind <= oneSlot {
			scatter(n.aspects[i][:], 0.06)
		}
	}
	n.compose()
	return n
}

func (n *net) clone() *net {
	twin := *n
	twin.aspects, twin.aspectMoments = slices.Clone(n.aspects), slices.Clone(n.aspectMoments)
	return &twin
}

// partWay returns the net that lies that far from the anchors towards this one.
func (n *net) partWay(share float32) *net {
	blend := func(v *floats.Vector, m *floats.Moments) {
		var between floats.Vector
		between.AddScaled(&m.Anchor, 1-share)
		between.AddScaled(v, share)
		*v = between
	}
	twin := n.clone()
	for i := range twin.layers {
		blend(&twin.layers[i], &twin.layerMoments[i])
	}
	for i := range twin.aspects {
		blend(&twin.aspects[i][0], &twin.aspectMoments[i][0])
		blend(&twin.aspects[i][1], &twin.aspectMoments[i][1])
	}
	twin.compose()
	return twin
}

func (n *net) compose() {
	inShards(network.Lines, func(line int) {
		n.embeddings[line] = n.bases[line]
		n.embeddings[line].AddRows(n.aspects, n.table.of[line])
	})
}
