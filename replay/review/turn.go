package review

import (
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// turn is a move to be judged.
type turn struct {
	before core.Position
	action core.Action
	seat   core.Seat
	terms  terms
}

func (t *turn) onTakenPoint() bool {
	return t.action.PutsStone() && !t.before.Board.Free(t.action.Point)
}

func (t *turn) unjudged() game.Judgement {
	return game.Judgement{Action: t.action, Seat: t.seat, Color: t.before.ToMove}
}

// course is a line of a record, ready to be judged.
type course struct {
	// start is the position before the first move.
	start   core.Position
	turns   []turn
	choices []choiceTurn
	end     game.State
}

func courseOf(record *game.Record, end game.NodeID, assume core.Variant) (c course, err error) {
	steps, last, err := record.Line(end)
	if err != nil {
		return c, err
	}
	rules := judgedBy(record.Rules, assume)
	if err := rules.Validate(); err != nil {
		return c, err
	}
	var ended core.Result // an unjudged record may go on after the assumed rule has ended it
	before := func(node game.NodeID) (core.Position, terms) {
		state, _ := record.StateAt(node) // Line has judged the way
		pos := state.Position
		if pos.Rules = rules; ended.Over() {
			pos.Result = ended
		}
		return pos, termsOf(state.Opening, steps)
	}
	c.start, _ = before(game.Root)
	for i, step := range steps {
		pos, terms := before(record.Parent(step.Node))
		if !step.Action.IsMove() {
			if len(terms.ahead) > 0 && !step.Action.EndsGame() {
				c.choices = append(c.choices, choiceTurn{step, i, pos, terms})
			}
			continue
		}
		c.turns, ended = append(c.turns, turn{pos, step.Action, step.Seat, terms}), after(pos, step.Action).Result
		if len(record.Note(step.Node).Setup) > 0 {
			ended = core.Result{} // a study may clear the five away
		}
	}
	if c.end = last; len(c.turns) > 0 {
		c.start = c.turns[0].before
	}
	return c, nil
}

// termsOf completes an opening's state with what the whole line declares and offers.
func termsOf(state opening.State, steps []game.Step) terms {
	if !state.Active() {
		return terms{}
	}
	t := terms{ahead: state.Ahead(), fifths: state.Count()}
	for _, step := range steps {
		switch step.Action.Kind {
		case core.Declare:
			t.fifths = step.Action.Count
		case core.Offer:
			t.offers = append(t.offers, step.Action.Point)
		default:
		}
	}
	return t
}

// judgedBy replaces an unknown rule.
func judgedBy(rules core.Rules, assume core.Variant) core.Rules {
	if rules.Variant == core.Unjudged {
		if rules.Variant = assume; assume == core.Unjudged {
			rules.Variant = core.Freestyle
		}
	}
	return rules
}

// after makes a move that the record allowed, even if the assumed rule does
// not: any side may pass, and a forbidden move loses.
func after(pos core.Position, action core.Action) core.Position {
	mover := pos.ToMove
	switch {
	case pos.Result.Over():
	case !action.PutsStone():
		if pos.Pass() != nil {
			pos.ToMove = mover.Other()
		}
	case !pos.Board.Free(action.Point): // a lenient record may hold that
		pos.ToMove = mover.Other()
	case pos.Play(action.Point) != nil:
		pos.Board.Set(action.Point, mover)
		pos.ToMove, pos.Result = mover.Other(), core.Result{Ending: core.ByFoul, Winner: mover.Other()}
	}
	return pos
}
