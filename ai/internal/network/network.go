// Package network is a small neural network that corrects eval's tables, kept
// up to date as stones are placed and taken back.
//
// Each empty point adds up an embedding for each of its views: its four lines, and
// the ring of points a knight's move away. The product of that sum's clipped halves
// is its activation. The activations are summed over the board, and squared over
// regions, so that threats count for more when they are near each other. Two layers
// turn those into the value, and into the weights with which an activation ranks its move.
package network

//go:generate go run ../asmgen -set network -out kernels_amd64.s -stubs kernels_stubs_amd64.go -pkg network

// Width is the length of every vector. A point has twice as many sums.
const Width = 32

// Vector is an activation or a layer's output.
type Vector [Width]int16

// Embedding is what a view adds to a point's sums.
type Embedding [2]Vector

// Matrix holds at [i/2][j][i%2] the weight from input i to output j, since
// the processor multiplies pairs.
type Matrix [Width / 2][Width][2]int16

// The integers that stand for 1.
const (
	// SumOne makes the product of two sums, less 15 bits, an activation.
	SumOne        = 1448
	ActivationOne = 64
	// SquareOne applies to the square of a region's activations.
	SquareOne = 2
	HiddenOne = 256
	// MatrixOne is a weight that passes its input on unchanged.
	MatrixOne = 1 << matrixShift
	ValueOne  = 1024

	matrixShift = 12
)

const (
	// Ceiling clips each half of a point's sums. The second half starts at SumOne.
	Ceiling = 2 * SumOne
	// MaxEmbedding bounds an embedding, so that a point's sums fit 16 bits.
	MaxEmbedding = (1<<15 - 1 - SumOne) / Views
)

// SituationBits is the length of a situation: flags that the caller knows and the lines do not show.
const SituationBits = 10

// Weights are the fitted numbers for one side to move.
type Weights struct {
	Embeddings [Lines]Embedding
	Head
	FirstBias Vector
	Situation [SituationBits]Vector // added to the first layer for each flag that is set
}

// Head is the part of the weights that the search uses as they are stored.
type Head struct {
	First      [2]Matrix // from the board's sum, and from the regions' squares
	Second     [1]Matrix
	Policy     [1]Matrix
	SecondBias Vector
	PolicyBias Vector
	Value      Vector
}

// Network is Weights laid out for the search. It never changes.
type Network struct {
	embeddings [Windows]Embedding // first, so that each fills whole cache lines
	biases     [1 << SituationBits]Vector
	Head
}

// New lays weights out.
func New(w *Weights) *Network {
	n := &Network{Head: w.Head}
	for window := range Window(Windows) {
		n.embeddings[window] = w.Embeddings[window.Line()]
	}
	for situation := range n.biases {
		n.biases[situation] = w.FirstBias
		for bit := range SituationBits {
			for i, weight := range w.Situation[bit] {
				n.biases[situation][i] += weight * int16(situation>>bit&1)
			}
		}
	}
	return n
}
