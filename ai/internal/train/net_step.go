package train

import (
	"math"

	"gomoku/ai/internal/floats"
	"gomoku/ai/internal/network"
)

// step moves the parameters against their gradients, by AdamW, and clears those.
func (n *net) step(rate float32) {
	const forgetMean, forgetSquare = 0.9, 0.999
	// floor keeps an aspect that is seldom seen from moving as fast as a common one.
	const floor = 0.08
	for line, ids := range &n.aspects.of {
		for _, id := range ids {
			n.parameters[aspectsAt+id].gradient.AddScaled(&n.gradients[line], 1)
		}
		n.gradients[line] = floats.Vector{}
	}
	n.steps++
	unbiased := rate * float32(math.Sqrt(1-math.Pow(forgetSquare, float64(n.steps)))/(1-math.Pow(forgetMean, float64(n.steps))))
	for i := range n.parameters {
		p, keep := &n.parameters[i], 1-rate*n.decay(i)
		for k, gradient := range &p.gradient {
			// The tiny constant keeps the means out of the subnormal numbers, which are slow.
			gradient += 1e-12
			p.mean[k] = forgetMean*p.mean[k] + (1-forgetMean)*gradient
			p.square[k] = forgetSquare*p.square[k] + (1-forgetSquare)*gradient*gradient
			p.value[k] = keep*p.value[k] - unbiased*p.mean[k]/(float32(math.Sqrt(float64(p.square[k])))+floor)
		}
		p.gradient = floats.Vector{}
	}
	n.compose()
}

// decay is greatest for the aspects that few lines share.
func (n *net) decay(parameter int) float32 {
	if parameter >= aspectsAt {
		switch n.aspects.kinds[parameter-aspectsAt] {
		case wholeLine:
			return 1
		case ourView, theirView:
			return 0.1
		}
	}
	return 0.01
}

func rounded(x, one float32, limit float64) int16 {
	return int16(min(max(math.Round(float64(x*one)), -limit), limit))
}

func (n *net) export(w *network.Weights) {
	vector := func(to *network.Vector, from *floats.Vector, one float32, limit float64) {
		for k, x := range from {
			to[k] = rounded(x, one, limit)
		}
	}
	matrix := func(to *network.Matrix, at int, one float32) {
		for j := range network.Width {
			for i, x := range n.parameters[at+j].value {
				to[i/2][j][i%2] = rounded(x, one, math.MaxInt16)
			}
		}
	}
	for line := range w.Embeddings {
		vector(&w.Embeddings[line], &n.embeddings[line], network.ActivationOne, network.MaxEmbedding)
	}
	for bit := range w.Situation {
		vector(&w.Situation[bit], &n.parameters[situationAt+bit].value, network.HiddenOne, math.MaxInt16)
	}
	vector(&w.HiddenBias, &n.parameters[hiddenBiasAt].value, network.HiddenOne, math.MaxInt16)
	vector(&w.PolicyBias, &n.parameters[policyBiasAt].value, network.HiddenOne, math.MaxInt16)
	vector(&w.Value, &n.parameters[valueAt].value, network.ValueOne, math.MaxInt16)
	matrix(&w.Hidden, hiddenAt, poolScale*network.MatrixOne*network.HiddenOne/network.PooledOne)
	matrix(&w.Policy, policyAt, network.MatrixOne)
}
