package train

import (
	"context"
	"slices"

	"gomoku/ai/internal/eval"
)

const (
	// netBatchSize is large, since a step visits every aspect.
	netBatchSize = 2048
	learningRate = 0.012
	// refiningRate is for a network that has been trained before.
	refiningRate = learningRate / 2
	// keptSteps is how finely the part of a change that is kept is chosen.
	keptSteps = 4
)

var roleNames = [eval.RoleCount]string{eval.Plain: "network", eval.RenjuBlack: "Renju Black's network", eval.RenjuWhite: "Renju White's network"}

// course is what one role's network learns from.
type course struct {
	*fitter
	sampler[netSample]
	name              string
	training, heldOut []place
}

// courses need the tables to be final.
func (f *fitter) courses() (all [eval.RoleCount]course) {
	models := eval.NewModels(new(*f.weights))
	for role := range eval.RoleCount {
		all[role] = course{f, netSampler(models, role), roleNames[role], gamesOf(role, f.corpus.training), gamesOf(role, f.corpus.heldOut)}
	}
	return all
}

// fitNetworks starts Renju's from the plain one, which has had more games.
func (f *fitter) fitNetworks(ctx context.Context) error {
	plain := randomNet(f.random)
	for role, c := range f.courses() {
		n, rate := plain, float32(learningRate)
		if eval.Role(role) != eval.Plain {
			n, rate = plain.clone(), refiningRate
		}
		if err := c.teach(ctx, n, rate); err != nil {
			return err
		}
		n.export(&f.weights[role].Network)
	}
	return nil
}

// refineNetworks goes on from the present networks. Those know far more games than
// a round may hold, so only as much of the change is kept as the held-out games bear out.
func (f *fitter) refineNetworks(ctx context.Context) error {
	for role, c := range f.courses() {
		if !c.enough() {
			continue
		}
		trained := importNet(&f.weights[role].Network)
		if err := c.teach(ctx, trained, refiningRate); err != nil {
			return err
		}
		var best losses
		for step := range keptSteps + 1 {
			kept := float32(step) / keptSteps
			n := trained.partWay(kept)
			got, err := c.examine(ctx, n)
			if err != nil {
				return err
			}
			f.Progress(Report{Part: c.name, Kept: kept, Value: got.value.mean(), Order: got.order.mean()})
			if step == 0 || got.total() < best.total() {
				best = got
				n.export(&f.weights[role].Network)
			}
		}
	}
	return nil
}

func (c course) enough() bool { return len(c.training) > 0 && len(c.heldOut) > 0 }

// teach lets the rate fall to 0 over the epochs.
func (c course) teach(ctx context.Context, n *net, rate float32) error {
	if !c.enough() {
		return nil
	}
	team := newTeam(n)
	for epoch := range c.Epochs {
		positions := 0
		err := c.stream(ctx, c.training, c.random, func(part chunk[netSample]) {
			done := 0
			for batch := range slices.Chunk(part.samples, netBatchSize) {
				passed := float32(epoch) + part.from + (part.to-part.from)*float32(done)/float32(len(part.samples))
				team.learn(batch, rate*(1-passed/float32(c.Epochs)))
				done += len(batch)
			}
			positions += done
		})
		if err != nil {
			return err
		}
		got, err := c.examine(ctx, n)
		if err != nil {
			return err
		}
		c.Progress(Report{Part: c.name, Epoch: epoch + 1, Epochs: c.Epochs, Positions: positions, Value: got.value.mean(), Order: got.order.mean()})
	}
	return nil
}

func (c course) examine(ctx context.Context, n *net) (sum losses, err error) {
	team := newTeam(n)
	err = c.stream(ctx, c.heldOut, nil, func(part chunk[netSample]) { team.measure(part.samples, &sum) })
	return sum, err
}
