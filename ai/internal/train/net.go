package train

import (
	"math"
	"math/rand/v2"
	"slices"

	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/floats"
	"gomoku/ai/internal/network"
	"gomoku/core"
)

const (
	learningRate = 0.012
	// orderWeight is what the loss of the move order counts beside that of the value.
	orderWeight = 0.05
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

// parameter is a fitted vector, with Adam's running means.
type parameter struct{ value, gradient, mean, square floats.Vector }

// net is a network in training.
type net struct {
	parameters []parameter
	steps      int
	// embeddings are the sums of each line's aspects.
	embeddings, gradients [network.Lines]floats.Vector
	activations           [core.MaxSize * core.MaxSize]floats.Vector
	aspects               *aspectTable
}

func newNet(random *rand.Rand) *net {
	n := &net{parameters: make([]parameter, aspectsAt+len(aspects().kinds)), aspects: aspects()}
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

func (n *net) compose() {
	for line, ids := range &n.aspects.of {
		n.embeddings[line] = floats.Vector{}
		for _, id := range ids {
			n.embeddings[line].AddScaled(&n.parameters[aspectsAt+id].value, 1)
		}
	}
}

// pass holds one sample's way through the net.
type pass struct {
	pool, hidden, policy floats.Vector
	valueLoss, orderLoss float64
	valueGradient        float32
	moveGradients        [core.MaxSize * core.MaxSize]float32
}

// layer adds to out the product of in with the matrix that starts at the given place.
func (n *net) layer(out, in *floats.Vector, at int) {
	for j := range out {
		out[j] += n.parameters[at+j].value.Dot(in)
	}
}

// unlayer takes the gradient of a layer's output back to its weights and its input.
func (n *net) unlayer(ofOut, in, ofIn *floats.Vector, at int) {
	for j, gradient := range ofOut {
		if gradient != 0 {
			n.parameters[at+j].gradient.AddScaled(in, gradient)
			ofIn.AddScaled(&n.parameters[at+j].value, gradient)
		}
	}
}

func (n *net) forward(s *netSample, p *pass) {
	for i := range s.points {
		lines, a := &s.points[i].lines, &n.activations[i]
		*a = n.embeddings[lines[0]]
		for _, line := range lines[1:] {
			a.AddScaled(&n.embeddings[line], 1)
		}
		a.Clip(ceiling)
		p.pool.AddScaled(a, poolScale)
	}
	p.hidden = n.parameters[hiddenBiasAt].value
	for bit := range network.SituationBits {
		p.hidden.AddScaled(&n.parameters[situationAt+bit].value, float32(s.situation>>bit&1))
	}
	n.layer(&p.hidden, &p.pool, hiddenAt)
	p.hidden.Clip(unclipped)
	if s.hasChance {
		p.valueLoss, p.valueGradient = crossEntropy(s.logit+p.hidden.Dot(&n.parameters[valueAt].value), s.chance)
	}
	if s.moves > 0 {
		p.policy = n.parameters[policyBiasAt].value
		n.layer(&p.policy, &p.hidden, policyAt)
		for i := range s.moves {
			p.moveGradients[i] = float32(s.points[i].rank)/eval.OddsRank + p.policy.Dot(&n.activations[i])
		}
		p.orderLoss = firstIsBest(p.moveGradients[:s.moves])
	}
}

// learn adds a sample's gradients.
func (n *net) learn(s *netSample) {
	var p pass
	var ofPolicy, ofHidden, ofPool, ofPoint floats.Vector
	n.forward(s, &p)
	for i := range s.moves {
		ofPolicy.AddScaled(&n.activations[i], orderWeight*p.moveGradients[i])
	}
	n.parameters[policyBiasAt].gradient.AddScaled(&ofPolicy, 1)
	n.unlayer(&ofPolicy, &p.hidden, &ofHidden, policyAt)
	n.parameters[valueAt].gradient.AddScaled(&p.hidden, p.valueGradient)
	ofHidden.AddScaled(&n.parameters[valueAt].value, p.valueGradient)
	ofHidden.Gate(&p.hidden, unclipped)
	n.parameters[hiddenBiasAt].gradient.AddScaled(&ofHidden, 1)
	for bit := range network.SituationBits {
		n.parameters[situationAt+bit].gradient.AddScaled(&ofHidden, float32(s.situation>>bit&1))
	}
	n.unlayer(&ofHidden, &p.pool, &ofPool, hiddenAt)
	ofPoint.AddScaled(&ofPool, poolScale)
	for i := range s.points {
		gradient := ofPoint
		if i < int(s.moves) {
			gradient.AddScaled(&p.policy, orderWeight*p.moveGradients[i])
		}
		gradient.Gate(&n.activations[i], ceiling)
		for _, line := range s.points[i].lines {
			n.gradients[line].AddScaled(&gradient, 1)
		}
	}
}

func (n *net) meanLosses(all []netSample) (value, order float64) {
	var values, orders float64
	for i := range all {
		var p pass
		n.forward(&all[i], &p)
		if value += p.valueLoss; all[i].hasChance {
			values++
		}
		if order += p.orderLoss; all[i].moves > 0 {
			orders++
		}
	}
	return value / values, order / orders
}
