package ai

import (
	"strings"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
)

func TestOnlyAProvenLossIsResigned(t *testing.T) {
	const fourThree, doubleThree = "h8 g8 i8 a1 j8 a15 k9 o1 k10 o15 k8", "i8 a1 j8 a15 k9 o1 k10 o15 k8"
	for _, c := range []struct {
		name, moves  string
		player       session.Player
		may, resigns bool
	}{
		{"a four-three", fourThree, NewPlayer(6, 1), true, true},
		{"a double three", doubleThree, NewPlayer(6, 1), true, true},
		{"at full strength", fourThree, NewPlayer(MaxLevel, 1), true, true},
		{"adapting, and strong", fourThree, NewAdaptingPlayer(Level(7).Strength(), 1), true, true},
		{"adapting, and weak", fourThree, NewAdaptingPlayer(FirstStrength, 1), true, false},
		{"level 5", fourThree, NewPlayer(5, 1), true, false},
		{"without leave", fourThree, NewPlayer(8, 1), false, false},
		{"before the fifth stone", "h8 a1 i8 a15 j8 o1 k8", NewPlayer(8, 1), true, false},
		{"a three that can be blocked", "h8 h9 i8 i9 j8", NewPlayer(8, 1), true, false},
		{"with a faster win of its own", "i8 b2 j8 c2 k9 d2 k10 o15 k8", NewPlayer(8, 1), true, false},
	} {
		moves := strings.Fields(c.moves)
		turn := turnAfter(t, core.Freestyle, opening.None, moves...)
		last, _ := core.ParseAction(moves[len(moves)-1])
		turn.Line, turn.Think, turn.MayResign = []game.Step{{Action: last}}, time.Millisecond, c.may
		action, err := c.player.Act(t.Context(), turn)
		if resigned := action == (core.Action{Kind: core.Resign, Seat: core.SeatB}); err != nil || resigned != c.resigns {
			t.Errorf("%s: %v, %v", c.name, action, err)
		}
	}
}
