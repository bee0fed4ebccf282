package gomocup

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
)

// answerSwap2 acts until the turn goes to the opponent.
func (b *brain) answerSwap2(o order, given brainBoard) error {
	rules, err := b.rulesForMove()
	if err != nil {
		return err
	}
	if b.Opener == nil {
		return errors.New("this engine does not play Swap2")
	}
	state, stones, err := swap2State(rules, given)
	if err != nil {
		return err
	}
	// The opening takes half of the time at most, as a move may have to follow.
	limits := b.info.limits(time.Since(o.arrived))
	share := cmp.Or(limits.Aim, limits.Time, untoldTurn) / 2
	hurried, cancel := context.WithTimeout(o.ctx, 2*share)
	defer cancel()
	seat := state.Actor()
	for state.Opening.Active() && state.Actor() == seat {
		action, err := b.Opener.Act(hurried, session.Turn{State: state, Think: share, Limit: share})
		// An opener that was stopped may still have given a legal action, which is better than none.
		if refusal := state.Apply(action); refusal != nil {
			return cmp.Or(err, refusal)
		}
		if action.PutsStone() {
			stones = append(stones, action.Point)
		}
	}
	board := brainBoard{size: given.size}
	for i, p := range stones {
		board.turns = append(board.turns, brainTurn{p, (i%2 == 0) == (state.ColorOf(seat) == core.Black)})
	}
	if state.Actor() == seat {
		return b.answer(o, board, 1)
	}
	b.board = board
	b.concludeSwap2(o, stones[len(given.turns):])
	return nil
}

func (b *brain) concludeSwap2(o order, added []core.Point) {
	if len(added) == 0 {
		b.conclude(o, "SWAP")
		return
	}
	var reply []string
	for _, p := range added {
		reply = append(reply, b.board.spell(p))
	}
	b.report(o, engine.Result{Move: added[0], Line: added})
	b.conclude(o, strings.Join(reply, " "))
}

func swap2State(rules core.Rules, given brainBoard) (state game.State, stones []core.Point, err error) {
	if !slices.Contains([]int{0, 3, 5}, len(given.turns)) {
		return state, nil, errors.New("SWAP2BOARD takes no stones, three or five")
	}
	state = game.NewState(game.Setup{Rules: rules, Opening: opening.Swap2, First: core.Black})
	for i, t := range given.turns {
		if i == 3 {
			err = state.Apply(core.Action{Kind: core.Defer})
		}
		if err = cmp.Or(err, state.Apply(core.PlaceAt(t.point))); err != nil {
			return state, nil, err
		}
		stones = append(stones, t.point)
	}
	return state, stones, nil
}
