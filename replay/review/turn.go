package review

import (
	"gomoku/core"
	"gomoku/core/game"
)

// turn is a move to be judged.
type turn struct {
	before    core.Position
	action    core.Action
	seat      core.Seat
	inOpening bool
}

func (t *turn) onTakenPoint() bool {
	return t.action.PutsStone() && !t.before.Board.Free(t.action.Point)
}

func (t *turn) unjudged() game.Judgement {
	return game.Judgement{Action: t.action, Seat: t.seat, Color: t.before.ToMove}
}

// turnsOf lists a line's moves, and the position before the first.
func turnsOf(record *game.Record, end game.NodeID, assume core.Variant) (start core.Position, turns []turn, err error) {
	steps, _, err := record.Line(end)
	if err != nil {
		return start, nil, err
	}
	rules := judgedBy(record.Rules, assume)
	if err := rules.Validate(); err != nil {
		return start, nil, err
	}
	var ended core.Result // an unjudged record may go on after the assumed rule has ended it
	before := func(node game.NodeID) (core.Position, bool) {
		state, _ := record.StateAt(node) // Line has judged the way
		pos := state.Position
		if pos.Rules = rules; ended.Over() {
			pos.Result = ended
		}
		return pos, state.Opening.Active()
	}
	for _, step := range steps {
		if !step.Action.IsMove() {
			continue
		}
		t := turn{action: step.Action, seat: step.Seat}
		t.before, t.inOpening = before(record.Parent(step.Node))
		turns, ended = append(turns, t), after(t.before, t.action).Result
		if len(record.Note(step.Node).Setup) > 0 {
			ended = core.Result{} // a study may clear the five away
		}
	}
	if len(turns) > 0 {
		return turns[0].before, turns, nil
	}
	start, _ = before(game.Root)
	return start, nil, nil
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
