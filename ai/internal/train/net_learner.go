package train

import (
	"iter"

	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/floats"
	"gomoku/ai/internal/network"
	"gomoku/core"
)

const (
	mostPoints = core.MaxSize * core.MaxSize
	mostBlocks = network.MaxBlocks * network.MaxBlocks
)

// learner takes samples through a net, which it only reads, and gathers their gradients.
type learner struct {
	lineGradients  [network.Lines]floats.Pair
	layerGradients [layerVectors]floats.Vector
	// These are the last sample's. Going back replaces sums and blocks with their gradients.
	sums            [mostPoints]floats.Pair
	activations     [mostPoints]floats.Vector
	blocks, regions [mostBlocks]floats.Vector
	moveGradients   [mostPoints]float32
	*net
}

// pass holds one sample's way through the layers.
type pass struct {
	pool, squares, first, second, policy floats.Vector
	valueLoss, orderLoss                 float64
	valueGradient                        float32
}

// layer adds to out the product of in with the matrix that starts at the given place.
func (n *learner) layer(out, in *floats.Vector, at int) {
	for i, x := range in {
		if x != 0 {
			out.AddScaled(&n.layers[at+i], x)
		}
	}
}

// unlayer takes the gradient of a layer's output back to its weights, and adds that of its input to ofIn.
// An input of 0 has been clipped, and gets none.
func (n *learner) unlayer(ofOut, in, ofIn *floats.Vector, at int) {
	for i, x := range in {
		if x != 0 {
			n.layerGradients[at+i].AddScaled(ofOut, x)
			ofIn[i] += n.layers[at+i].Dot(ofOut)
		}
	}
}

// regions yields each region's number and its blocks.
func regions(side int) iter.Seq2[int, [4]int] {
	return func(yield func(int, [4]int) bool) {
		for at := range side * (side - 1) {
			if at%side < side-1 && !yield(at, [4]int{at, at + 1, at + side, at + side + 1}) {
				return
			}
		}
	}
}

var startingSums = func() (sums floats.Pair) {
	for i := range sums[1] {
		sums[1][i] = 1
	}
	return sums
}()

func (n *learner) pool(s *netSample, p *pass) {
	blocks := n.blocks[:s.side*s.side]
	clear(blocks)
	for i := range s.points {
		point, sums := &s.points[i], &n.sums[i]
		*sums = startingSums
		sums.AddRows(n.embeddings[:], point.lines[:point.count])
		sums.Multiply(&n.activations[i], ceiling)
		blocks[point.block].AddScaled(&n.activations[i], 1)
	}
	for i := range blocks {
		p.pool.AddScaled(&blocks[i], poolScale)
	}
	var squares floats.Vector
	for at, four := range regions(s.side) {
		region := &n.regions[at]
		*region = floats.Vector{}
		for _, block := range four {
			region.AddScaled(&blocks[block], 1)
		}
		squares.AddProduct(region, region)
	}
	p.squares.AddScaled(&squares, squareScale)
}

func (n *learner) forward(s *netSample, p *pass) {
	n.pool(s, p)
	p.first, p.second = n.layers[firstBiasAt], n.layers[secondBiasAt]
	for bit := range network.SituationBits {
		p.first.AddScaled(&n.layers[situationAt+bit], float32(s.situation>>bit&1))
	}
	n.layer(&p.first, &p.pool, fromPoolAt)
	n.layer(&p.first, &p.squares, fromSquaresAt)
	p.first.Clip(unclipped)
	n.layer(&p.second, &p.first, secondAt)
	p.second.Clip(unclipped)
	if s.hasChance {
		p.valueLoss, p.valueGradient = crossEntropy(s.logit+p.second.Dot(&n.layers[valueAt]), s.chance)
	}
	if s.moves > 0 {
		p.policy = n.layers[policyBiasAt]
		n.layer(&p.policy, &p.second, policyAt)
		for i := range s.moves {
			n.moveGradients[i] = float32(s.points[i].rank)/eval.OddsRank + p.policy.Dot(&n.activations[i])
		}
		p.orderLoss = choiceLoss(n.moveGradients[:s.moves], s.shares)
	}
}

// learn adds a sample's gradients.
func (n *learner) learn(s *netSample) {
	var p pass
	var ofPolicy, ofSecond, ofFirst, ofPool, ofSquares floats.Vector
	n.forward(s, &p)
	for i := range s.moves {
		ofPolicy.AddScaled(&n.activations[i], orderWeight*n.moveGradients[i])
	}
	n.layerGradients[policyBiasAt].AddScaled(&ofPolicy, 1)
	n.unlayer(&ofPolicy, &p.second, &ofSecond, policyAt)
	n.layerGradients[valueAt].AddScaled(&p.second, p.valueGradient)
	ofSecond.AddScaled(&n.layers[valueAt], p.valueGradient)
	ofSecond.Gate(&p.second, unclipped)
	n.layerGradients[secondBiasAt].AddScaled(&ofSecond, 1)
	n.unlayer(&ofSecond, &p.first, &ofFirst, secondAt)
	n.layerGradients[firstBiasAt].AddScaled(&ofFirst, 1)
	for bit := range network.SituationBits {
		n.layerGradients[situationAt+bit].AddScaled(&ofFirst, float32(s.situation>>bit&1))
	}
	n.unlayer(&ofFirst, &p.pool, &ofPool, fromPoolAt)
	n.unlayer(&ofFirst, &p.squares, &ofSquares, fromSquaresAt)
	n.unpool(s, &ofPool, &ofSquares)
	for i := range s.points {
		point := &s.points[i]
		gradient := n.blocks[point.block]
		if i < int(s.moves) {
			gradient.AddScaled(&p.policy, orderWeight*n.moveGradients[i])
		}
		n.sums[i].Unmultiply(&gradient, ceiling)
		n.sums[i].AddToRows(n.lineGradients[:], point.lines[:point.count])
	}
}

// unpool takes the gradients of the first layer's inputs back to the blocks.
func (n *learner) unpool(s *netSample, ofPool, ofSquares *floats.Vector) {
	blocks := n.blocks[:s.side*s.side]
	clear(blocks)
	for i := range blocks {
		blocks[i].AddScaled(ofPool, poolScale)
	}
	for at, four := range regions(s.side) {
		var ofRegion floats.Vector
		ofRegion.AddProduct(ofSquares, &n.regions[at])
		for _, block := range four {
			blocks[block].AddScaled(&ofRegion, 2*squareScale)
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
