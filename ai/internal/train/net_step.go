package train

import (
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
			t.learners[0].lineGradients[line].AddRows(l.lineGradients[:], []uint16{uint16(line)})
		}
	})
	t.step(rate)
}

// step moves the parameters against their gradients, by AdamW. It needs the lines' gradients to be gathered in the first learner.
func (t *team) step(rate float32) {
	// warmUp spares the first steps, whose means know little, from silencing whole channels.
	const warmUp = 50
	t.steps++
	rate *= min(1, float32(t.steps)/warmUp)
	ofLayers, ofAspects := floats.PaceAt(t.steps, rate/2), floats.PaceAt(t.steps, rate)
	ofLayers.Pull = rate * leastDecay
	for i := range t.layers {
		var gradient floats.Vector
		for _, l := range t.learners {
			gradient.AddScaled(&l.layerGradients[i], 1)
		}
		t.layers[i].Descend(&gradient, &t.layerMoments[i], &ofLayers)
	}
	inShards(len(t.aspects), func(i int) {
		var gradient floats.Pair
		gradient.AddRows(t.learners[0].lineGradients[:], t.table.lines[i])
		pace := ofAspects
		pace.Pull = rate * t.table.kinds[i].decay()
		for half := range gradient {
			t.aspects[i][half].Descend(&gradient[half], &t.aspectMoments[i][half], &pace)
		}
	})
	t.compose()
}

const leastDecay = 0.01

// decay is greatest for the aspects that few lines share.
func (k aspectKind) decay() float32 {
	switch k {
	case wholeLine:
		return 0.5
	case ourView, theirView, wholeRing:
		return 0.05
	default:
		return leastDecay
	}
}
