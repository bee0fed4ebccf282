package gomocup

import (
	"errors"
	"slices"
	"strings"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/opening"
)

// swap2Actions lead to a board of no stones, three or five.
func swap2Actions(board brainBoard) []core.Action {
	actions := placing(board.points())
	if len(actions) > 3 {
		return slices.Insert(actions, 3, core.Action{Kind: core.Defer})
	}
	return actions
}

// answerSwap2 is for SWAP2BOARD. It acts until the turn goes to the opponent.
func (b *brain) answerSwap2(o order, given brainBoard) error {
	if !slices.Contains([]int{0, 3, 5}, len(given.turns)) {
		return errors.New("SWAP2BOARD takes no stones, three or five")
	}
	turn, err := b.openingAfter(opening.Swap2, swap2Actions(given)...)
	if err != nil {
		return err
	}
	if err := turn.act(o.ctx, b.Opener, b.openingTime(o), opening.Place, opening.Choose); err != nil {
		return err
	}
	board := given.inTurn(turn.stones, turn.holds())
	if turn.state.Actor() == turn.seat {
		return b.answer(o, board, 1)
	}
	b.board = board
	b.concludeSwap2(o, turn.laid())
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

// swap2Lay is Yixin-Board's first step: the engine lays three stones.
func (b *brain) swap2Lay(o order) error {
	turn, err := b.takeStep(o, opening.Swap2, nil, opening.Place)
	if err == nil {
		b.sayLaid("SWAP2", turn)
	}
	return err
}

// swap2Choose answers the three stones that YXBOARD has set.
func (b *brain) swap2Choose(o order) error {
	if err := needStones(o, b.board, 3); err != nil {
		return err
	}
	turn, err := b.takeStep(o, opening.Swap2, swap2Actions(b.board), opening.Choose, opening.Place)
	switch {
	case err != nil:
		return err
	case len(turn.laid()) == 0:
		b.say("MESSAGE SWAP2 SWAP1 " + yesOrNo(turn.holds() == core.Black))
	default:
		// If the opponent takes White its move may come as a bare TURN. Otherwise a BOARD comes.
		b.board = b.board.inTurn(turn.stones, core.Black)
		b.sayLaid("SWAP2", turn)
	}
	return nil
}

// swap2ChooseLast answers five stones. YES takes Black here too, although the engine held it already.
func (b *brain) swap2ChooseLast(o order) error {
	if err := needStones(o, b.board, 5); err != nil {
		return err
	}
	turn, err := b.takeStep(o, opening.Swap2, swap2Actions(b.board), opening.Choose)
	if err == nil {
		b.say("MESSAGE SWAP2 SWAP2 " + yesOrNo(turn.holds() == core.Black))
	}
	return err
}
