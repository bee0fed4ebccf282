// Package opener takes a computer's turns during an opening rule. It lays even
// positions where the opponent will choose a colour, and good ones where not.
package opener

import (
	"context"
	"math/rand/v2"
	"slices"

	"gomoku/ai/engine"
	"gomoku/ai/internal/book"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// Opener decides by the book, and otherwise with an engine that searches.
type Opener struct {
	Engine engine.Engine
	Random *rand.Rand
	// Exacting turns the book on. Without it the openings are more varied, and less even.
	Exacting bool

	// fifths are found once for all the offers of one position.
	fifthsOf core.Position
	fifths   []core.Point
}

// even is the difference between two scores that counts as none: 2 points of winning chance.
const even engine.Score = 40

// Act returns an action for the state's actor. Its searches share limits.
func (o *Opener) Act(ctx context.Context, state *game.State, limits engine.Limits) core.Action {
	j, pos := judge{ctx, o.Engine, &book.Book{}, limits}, &state.Position
	if o.Exacting {
		j.book = book.BuiltIn()
	}
	switch stage := state.Opening.Stage(); stage.Task {
	case opening.Choose:
		return o.choose(j, state)
	case opening.Declare:
		return core.Action{Kind: core.Declare, Count: j.outlook(pos, min(mostNamed, state.Opening.MaxCount(state.Rules))).fairest()}
	case opening.Offer:
		return core.Action{Kind: core.Offer, Point: o.offer(j, state)}
	case opening.Pick:
		ranked := j.rank(pos, state.Opening.Offers(), strength)
		return core.Action{Kind: core.Pick, Point: ranked[len(ranked)-1].point}
	default:
		return core.PlaceAt(o.place(j, state))
	}
}

// PlaysFreely reports whether the opening asks only for a good move, anywhere.
func PlaysFreely(state *game.State) bool {
	ahead := state.Opening.Ahead()
	return len(ahead) == 0 || ahead[0] == opening.Stage{Task: opening.Place} && !comes(ahead, opening.Choose) && !comes(ahead, opening.Offer)
}

func comes(ahead []opening.Stage, task opening.Task) bool {
	return slices.ContainsFunc(ahead, func(s opening.Stage) bool { return s.Task == task })
}

func (o *Opener) choose(j judge, state *game.State) core.Action {
	stage, count, pos := state.Opening.Stage(), state.Opening.Count(), &state.Position
	var forBlack engine.Score
	switch {
	case lostForBlack(pos):
		forBlack = -engine.MaxEstimate
	case count > 0:
		forBlack = j.outlook(pos, count).with(count)
	case stage.CanDefer && state.Opening.Rule() == opening.Taraguchi10:
		// The other way, a fifth move and then a swap, is worth an even game, and the tenth score is the less certain.
		scores := j.outlook(pos, taraguchiFifths)
		if scores.with(taraguchiFifths) > book.EvenMargin {
			return core.Action{Kind: core.Defer}
		}
		forBlack = scores.with(1)
	default:
		if forBlack = j.value(pos); state.ToMove == core.White {
			forBlack = -forBlack
		}
		// Two more stones, found without the book, would be less even than these three.
		if stage.CanDefer && !o.Exacting && abs(forBlack) <= even && o.Random.IntN(3) == 0 {
			return core.Action{Kind: core.Defer}
		}
	}
	if holdsBlack := state.ColorOf(state.Actor()) == core.Black; holdsBlack == (forBlack > 0) {
		return core.Action{Kind: core.Keep}
	}
	return core.Action{Kind: core.Swap}
}

func (o *Opener) offer(j judge, state *game.State) core.Point {
	if state.Position != o.fifthsOf || len(state.Opening.Offers()) == 0 {
		o.fifthsOf, o.fifths = state.Position, pointsOf(j.best(&state.Position, state.Opening.Count()))
		if j.ctx.Err() != nil {
			o.fifthsOf = core.Position{}
		}
	}
	for _, p := range o.fifths {
		if state.Allows(core.Action{Kind: core.Offer, Point: p}) == nil {
			return p
		}
	}
	// A large count can use up the moves that the search thought worth a look.
	return o.candidates(state, 2)[0]
}
