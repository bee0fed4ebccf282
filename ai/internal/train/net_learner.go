package train

import (
	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/floats"
	"gomoku/ai/internal/network"
	"gomoku/core"
)

// learner takes samples through a net, which it only reads, and gathers their gradients.
type learner struct {
	*net
	layerGradients [aspectsAt]floats.Vector
	lineGradients  [network.Lines]floats.Vector
	activations    [core.MaxSize * core.MaxSize]floats.Vector
}

// pass holds one sample's way through the net.
type pass struct {
	pool, hidden, policy floats.Vector
	valueLoss, orderLoss float64
	valueGradient        float32
	moveGradients        [core.MaxSize * core.MaxSize]float32
}

// layer adds to out the product of in with the matrix that starts at the given place.
func (n *learner) layer(out, in *floats.Vector, at int) {
	for j := range out {
		out[j] += n.parameters[at+j].value.Dot(in)
	}
}

// unlayer takes the gradient of a layer's output back to its weights and its input.
func (n *learner) unlayer(ofOut, in, ofIn *floats.Vector, at int) {
	for j, gradient := range ofOut {
		if gradient != 0 {
			n.layerGradients[at+j].AddScaled(in, gradient)
			ofIn.AddScaled(&n.parameters[at+j].value, gradient)
		}
	}
}

func (n *learner) forward(s *netSample, p *pass) {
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
		p.orderLoss = choiceLoss(p.moveGradients[:s.moves], s.shares)
	}
}

// learn adds a sample's gradients.
func (n *learner) learn(s *netSample) {
	var p pass
	var ofPolicy, ofHidden, ofPool, ofPoint floats.Vector
	n.forward(s, &p)
	for i := range s.moves {
		ofPolicy.AddScaled(&n.activations[i], orderWeight*p.moveGradients[i])
	}
	n.layerGradients[policyBiasAt].AddScaled(&ofPolicy, 1)
	n.unlayer(&ofPolicy, &p.hidden, &ofHidden, policyAt)
	n.layerGradients[valueAt].AddScaled(&p.hidden, p.valueGradient)
	ofHidden.AddScaled(&n.parameters[valueAt].value, p.valueGradient)
	ofHidden.Gate(&p.hidden, unclipped)
	n.layerGradients[hiddenBiasAt].AddScaled(&ofHidden, 1)
	for bit := range network.SituationBits {
		n.layerGradients[situationAt+bit].AddScaled(&ofHidden, float32(s.situation>>bit&1))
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
			n.lineGradients[line].AddScaled(&gradient, 1)
		}
	}
}

func (n *learner) measure(samples []netSample) (sum losses) {
	for i := range samples {
		var p pass
		n.forward(&samples[i], &p)
		if samples[i].hasChance {
			sum.value.add(p.valueLoss, 1)
		}
		if samples[i].moves > 0 {
			sum.order.add(p.orderLoss, 1)
		}
	}
	return sum
}
