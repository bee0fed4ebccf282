// Package network is a small neural network that corrects eval's tables, kept
// up to date as stones are placed and taken back.
//
// Each empty point looks up a vector for each of its four lines, by the four
// points on either side. The clipped sum of those is the point's activation.
// The activations of the whole board, added up, feed one hidden layer. That
// gives the value, and the weights with which an activation ranks its move.
package network

//go:generate go run ../asmgen -set network -out kernels_amd64.s -stubs kernels_stubs_amd64.go -pkg network

// Width is the length of every vector.
const Width = 32

// Vector is an activation, an embedding or a layer's output.
type Vector [Width]int16

// Matrix holds at [i/2][j][i%2] the weight from input i to output j, since
// the processor multiplies pairs.
type Matrix [Width / 2][Width][2]int16

// The integers that stand for 1.
const (
	ActivationOne = 128
	// PooledOne applies to the sum of all activations, which is halved to fit 15 bits.
	PooledOne = ActivationOne / 2
	HiddenOne = 256
	// MatrixOne is a weight that passes its input on unchanged.
	MatrixOne = 1 << matrixShift
	ValueOne  = 1024

	matrixShift = 10
)

const (
	// Ceiling clips an activation. With it, 255 points cannot overflow the pool.
	Ceiling = 2 * ActivationOne
	// MaxEmbedding bounds an embedding, so that four stay under a cover.
	MaxEmbedding = 15 * ActivationOne
	// cover is taken from the sums of a point that cannot be played, to silence it.
	cover = 1 << 14
)

// SituationBits is the length of a situation: flags that the caller knows and the lines do not show.
const SituationBits = 10

// Weights are the fitted numbers for one side to move.
type Weights struct {
	Embeddings [Lines]Vector
	Hidden     Matrix
	HiddenBias Vector
	Situation  [SituationBits]Vector // added to the hidden layer for each flag that is set
	Policy     Matrix
	PolicyBias Vector
	Value      Vector
}

// Network is Weights laid out for the search. It never changes.
type Network struct {
	embeddings [Windows]Vector // first, so that each fills one cache line
	biases     [1 << SituationBits]Vector
	hidden     Matrix
	policy     Matrix
	policyBias Vector
	value      Vector
}

// New lays weights out.
func New(w *Weights) *Network {
	n := &Network{hidden: w.Hidden, policy: w.Policy, policyBias: w.PolicyBias, value: w.Value}
	for window := range Window(Windows) {
		n.embeddings[window] = w.Embeddings[window.Line()]
	}
	for situation := range n.biases {
		n.biases[situation] = w.HiddenBias
		for bit := range SituationBits {
			for i, weight := range w.Situation[bit] {
				n.biases[situation][i] += weight * int16(situation>>bit&1)
			}
		}
	}
	return n
}
