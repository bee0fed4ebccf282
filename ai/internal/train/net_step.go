package train

import (
	"math"

	"gomoku/ai/internal/floats"
	"gomoku/ai/internal/network"
	"gomoku/ai/internal/parallel"
)

// team trains a net with a learner for each shard.
type team struct {
	*net
	learners [shards]*learner
}

func newTeam(n *net) *team {
	t := &team{net: n}
	for i := range t.learners {
		t.learners[i] = &learner{net: n}
	}
	return t
}

// inShards visits 0 to count-1, dealt out in short runs, since neighbours cost alike.
func inShards(count int, visit func(i int)) {
	const run = 16
	parallel.Each(shards, func(shard int) {
		for from := shard * run; from < count; from += shards * run {
			for i := from; i < min(from+run, count); i++ {
				visit(i)
			}
		}
	})
}

func (t *team) measure(samples []netSample, sum *losses) {
	var parts [shards]losses
	parallel.Each(shards, func(shard int) { parts[shard] = t.learners[shard].measure(portion(samples, shard, shards)) })
	for _, part := range parts {
		sum.value.add(part.value.sum, part.value.count)
		sum.order.add(part.order.sum, part.order.count)
	}
}

// learn takes one step on a batch.
func (t *team) learn(batch []netSample, rate float32) {
	parallel.Each(shards, func(shard int) {
		l, samples := t.learners[shard], portion(batch, shard, shards)
		clear(l.layerGradients[:])
		clear(l.lineGradients[:])
		for i := range samples {
			l.learn(&samples[i])
		}
	})
	inShards(network.Lines, func(line int) {
		for _, l := range t.learners[1:] {
			t.learners[0].lineGradients[line].AddScaled(&l.lineGradients[line], 1)
		}
	})
	t.step(rate)
}

// gradient needs the lines' gradients to be gathered in the first learner.
func (t *team) gradient(parameter int, sum *floats.Vector) {
	if parameter < aspectsAt {
		for _, l := range t.learners {
			sum.AddScaled(&l.layerGradients[parameter], 1)
		}
		return
	}
	for _, line := range t.aspects.lines[parameter-aspectsAt] {
		sum.AddScaled(&t.learners[0].lineGradients[line], 1)
	}
}

// step moves the parameters against their gradients, by AdamW.
func (t *team) step(rate float32) {
	const forgetMean, forgetSquare = 0.9, 0.999
	// floor keeps an aspect that is seldom seen from moving as fast as a common one.
	const floor = 0.08
	t.steps++
	unbiased := rate * float32(math.Sqrt(1-math.Pow(forgetSquare, float64(t.steps)))/(1-math.Pow(forgetMean, float64(t.steps))))
	inShards(len(t.parameters), func(i int) {
		var gradients floats.Vector
		t.gradient(i, &gradients)
		p, pull := &t.parameters[i], rate*t.decay(i)
		for k, gradient := range &gradients {
			// The tiny constant keeps the means out of the subnormal numbers, which are slow.
			gradient += 1e-12
			p.mean[k] = forgetMean*p.mean[k] + (1-forgetMean)*gradient
			p.square[k] = forgetSquare*p.square[k] + (1-forgetSquare)*gradient*gradient
			p.value[k] -= pull*(p.value[k]-p.anchor[k]) + unbiased*p.mean[k]/(float32(math.Sqrt(float64(p.square[k])))+floor)
		}
	})
	t.compose()
}

// decay is greatest for the aspects that few lines share.
func (n *net) decay(parameter int) float32 {
	if parameter >= aspectsAt {
		switch n.aspects.kinds[parameter-aspectsAt] {
		case wholeLine:
			return 1
		case ourView, theirView:
			return 0.1
		case ourShape, theirShape, bothShapes, oneSlot, oneRay: // shared widely, like the other parameters
		}
	}
	return 0.01
}
