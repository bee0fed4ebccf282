package review_test

import (
	"testing"

	"gomoku/core"
	"gomoku/core/game"
)

func TestAMoveOnATakenPointIsUnratedAndEndsNothing(t *testing.T) {
	record := newGame(t, core.Gomoku(15), "h8 h9")
	for _, name := range []string{"h9", "i9"} {
		record.End = record.Add(record.End, core.PlaceAt(point(name)))
	}
	record.Tolerate()
	moves := reviewed(t, record).Moves
	if !moves[2].Unrated || moves[2].Reason == game.ReasonFoul || moves[3].Unrated {
		t.Errorf("got %+v", moves[2:])
	}
}
