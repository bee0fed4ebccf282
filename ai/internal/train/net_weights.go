package train

import (
	"math"

	"gomoku/ai/internal/floats"
	"gomoku/ai/internal/network"
)

// eachNumber pairs each number of the layers and of the given embeddings with its place in w, and the integer that stands for 1 there.
func (n *net) eachNumber(embeddings *[network.Lines]floats.Vector, w *network.Weights, visit func(x *float32, stored *int16, one float32, limit float64)) {
	vector := func(stored *network.Vector, v *floats.Vector, one float32, limit float64) {
		for k := range v {
			visit(&v[k], &stored[k], one, limit)
		}
	}
	matrix := func(stored *network.Matrix, at int, one float32) {
		for j := range network.Width {
			for i := range network.Width {
				visit(&n.parameters[at+j].value[i], &stored[i/2][j][i%2], one, math.MaxInt16)
			}
		}
	}
	for line := range w.Embeddings {
		vector(&w.Embeddings[line], &embeddings[line], network.ActivationOne, network.MaxEmbedding)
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

func (n *net) export(w *network.Weights) {
	n.eachNumber(&n.embeddings, w, func(x *float32, stored *int16, one float32, limit float64) {
		*stored = int16(min(max(math.Round(float64(*x*one)), -limit), limit))
	})
}

// importNet anchors a net at w. A file does not hold the aspects, so those start at zero and learn what to add.
func importNet(w *network.Weights) *net {
	n := newNet()
	n.eachNumber(&n.bases, w, func(x *float32, stored *int16, one float32, _ float64) { *x = float32(*stored) / one })
	for i := range n.parameters {
		n.parameters[i].anchor = n.parameters[i].value
	}
	n.compose()
	return n
}
