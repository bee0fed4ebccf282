package train

import (
	"math"

	"gomoku/ai/internal/floats"
	"gomoku/ai/internal/network"
)

// eachNumber pairs each number of the layers and of the given embeddings with its place in w, and the integer that stands for 1 there.
func (n *net) eachNumber(embeddings *[network.Lines]floats.Pair, w *network.Weights, visit func(x *float32, stored *int16, one float32, limit float64)) {
	vector := func(stored *network.Vector, at int, one float32) {
		for k := range stored {
			visit(&n.layers[at][k], &stored[k], one, math.MaxInt16)
		}
	}
	matrix := func(stored *network.Matrix, at int, inputOne float32) {
		for i := range network.Width {
			for j := range network.Width {
				visit(&n.layers[at+i][j], &stored[i/2][j][i%2], network.MatrixOne*network.HiddenOne/inputOne, math.MaxInt16)
			}
		}
	}
	for line := range w.Embeddings {
		for k := range 2 * network.Width {
			visit(&embeddings[line][k%2][k/2], &w.Embeddings[line][k%2][k/2], network.SumOne, network.MaxEmbedding)
		}
	}
	for bit := range w.Situation {
		vector(&w.Situation[bit], situationAt+bit, network.HiddenOne)
	}
	vector(&w.FirstBias, firstBiasAt, network.HiddenOne)
	vector(&w.SecondBias, secondBiasAt, network.HiddenOne)
	vector(&w.PolicyBias, policyBiasAt, network.HiddenOne)
	vector(&w.Value, valueAt, network.ValueOne)
	matrix(&w.First[0], fromPoolAt, network.ActivationOne/poolScale)
	matrix(&w.First[1], fromSquaresAt, network.SquareOne/squareScale)
	matrix(&w.Second[0], secondAt, network.HiddenOne)
	matrix(&w.Policy[0], policyAt, network.HiddenOne)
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
	for i, v := range &n.layers {
		n.layerMoments[i].Anchor = v
	}
	n.compose()
	return n
}
