package replay_test

import (
	"path/filepath"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
)

func TestAStudyIsSavedAsItIsShown(t *testing.T) {
	record, err := replay.Open("testdata/version1-study.gomoku")
	if err != nil {
		t.Fatal(err)
	}
	record.Cut(record.End)
	record.Turn(core.RotateRight)
	path := filepath.Join(t.TempDir(), "turned.gomoku")
	if err := replay.Save(path, record); err != nil {
		t.Fatal(err)
	}
	if record, err = replay.Open(path); err != nil {
		t.Fatal(err)
	}
	stone, move := record.Note(game.Root).Setup[0].Point, record.Action(record.End)
	if !record.Study || record.Len() != 2 || stone.String() != "a15" || move.String() != "a14" {
		t.Errorf("study %v, %d nodes, a stone on %v, the move %v", record.Study, record.Len(), stone, move)
	}
}
