//go:build unported

package gui

import (
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/replay/puzzle"
)

// blackToMove sets stones on 15×15.
func (r *rig) blackToMove(black, white string) core.Position {
	position := core.NewPosition(core.Gomoku(15), core.Black)
	for color, names := range map[core.Color]string{core.Black: black, core.White: white} {
		for name := range strings.FieldsSeq(names) {
			position.Board.Set(r.point(name), color)
		}
	}
	return position
}

func (r *rig) storedProgress() puzzle.Progress {
	r.t.Helper()
	r.await("the progress file", func() bool { return r.progress.pending == 0 })
	stored, err := puzzle.NewStore(r.dataDir).Load(r.t.Context())
	if err != nil {
		r.t.Fatal(err)
	}
	return stored
}

func TestOnlyNewProvenWinsBecomePuzzles(t *testing.T) {
	r := newRig(t)
	three, four := r.blackToMove("g8 h8 i8", "a1 a3 a5"), r.blackToMove("f8 g8 h8 i8", "e8 a1 a3 a5")
	r.addMissedWins(three, r.blackToMove("h8", "a1"), three, four)
	r.await("two puzzles", func() bool { return len(r.progress.Own()) == 2 })
	own := r.storedProgress().Own()
	equal(t, "the first", own[0].Position, three)
	equal(t, "the second", own[1].Position, four)
	equal(t, "the notice", r.notice.Title, "")
}
