package session

import (
	"gomoku/core"
	"gomoku/core/game"
)

// playOrDraw gives play an action, and then a draw if that leaves nobody a line to win by.
func playOrDraw(state game.State, action core.Action, play func(core.Action) error) error {
	if err := play(action); err != nil {
		return err
	}
	_ = state.Apply(action) // play has judged it
	if state.Result.Over() || !state.IsDead() {
		return nil
	}
	return play(core.Action{Kind: core.AgreeDraw})
}

// withDeadDraw returns the dead draw that follows a node, or else the node.
func withDeadDraw(record *game.Record, node game.NodeID) game.NodeID {
	next, goesOn := record.Next(node)
	if !goesOn {
		return node
	}
	if state, err := record.StateAt(next); err == nil && state.IsDeadDraw() && record.Action(next).EndsGame() {
		return next
	}
	return node
}
