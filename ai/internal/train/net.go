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
	orderWeight = 0.1
	ceiling     = float32(network.Ceiling) / network.ActivationOne
	// poolScale brings the sum of all activations near to 1.
	poolScale = 1.0 / 8
	// unclipped is the ceiling of the hidden layer.
	unclipped = math.MaxFloat32
)

// The places of a net's parameters. The lines' aspects come last.
const (
	hiddenAt     = 0 // a vector for each output
	policyAt     = hiddenAt + network.Width
	situationAt  = policyAt + network.Width
	hiddenBiasAt = situationAt + network.SituationBits
	policyBiasAt = hiddenBiasAt + 1
	valueAt      = policyBiasAt + 1
	aspectsAt    = valueAt + 1
)

// parameter is a fitted vector, with Adam's running means. It decays towards its anchor.
type parameter struct{ value, anchor, mean, square floats.Vector }

// net is a network in training.
type net struct {
	parameters []parameter
	steps      int
	// embeddings are the sums of each line's base and aspects. The bases are earlier weights, and stay.
	embeddings, bases [network.Lines]floats.Vector
	aspects           *aspectTable
}

func newNet() *net {
	return &net{parameters: make([]parameter, aspectsAt+len(aspects().kinds)), aspects: aspects()}
}

func randomNet(random *rand.Rand) *net {
	n := newNet()
	for i := range n.parameters {
		var spread float64
		switch {
		case i < policyAt:
			spread = 0.15
		case i <= valueAt:
			spread = 0.02
		case n.aspects.kinds[i-aspectsAt] <= oneSlot:
			spread = 0.06
		}
		for k := range network.Width {
			n.parameters[i].value[k] = float32(spread * random.NormFloat64())
		}
	}
	n.compose()
	return n
}

func (n *net) clone() *net {
	twin := *n
	twin.parameters = slices.Clone(n.parameters)
	return &twin
}

// partWay returns the net that lies that far from the anchors towards this one.
func (n *net) partWay(share float32) *net {
	twin := n.clone()
	for i := range twin.parameters {
		p := &twin.parameters[i]
		p.value = floats.Vector{}
		p.value.AddScaled(&p.anchor, 1-share)
		p.value.AddScaled(&n.parameters[i].value, share)
	}
	twin.compose()
	return twin
}

func (n *net) compose() {
	inShards(network.Lines, func(line int) {
		n.embeddings[line] = n.bases[line]
		for _, id := range n.aspects.of[line] {
			n.embeddings[line].AddScaled(&n.parameters[aspectsAt+id].value, 1)
		}
	})
}
