package replay_test

import (
	"path/filepath"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
	"gomoku/replay/review"
)

func TestAKeptReviewBringsTheRuleThatWasChosenForIt(t *testing.T) {
	dir := t.TempDir()
	path, autosave := filepath.Join(dir, "unknown.gomoku"), replay.NewAutosave(dir)
	defer autosave.Close()
	record := game.New(game.Setup{Rules: core.Gomoku(15), First: core.Black}.Under(core.Unjudged))
	record.End = record.Add(game.Root, core.PlaceAt(record.Rules.Centre()))
	if err := replay.Save(path, record); err != nil {
		t.Fatal(err)
	}
	if err := record.Judge(core.Renju); err != nil {
		t.Fatal(err)
	}
	made, err := review.Game(t.Context(), record, record.End, review.Options{Nodes: 1000})
	if err != nil {
		t.Fatal(err)
	}
	if err := autosave.KeepReview(path, made); err != nil {
		t.Fatal(err)
	}
	kept, err := replay.Open(path)
	if err != nil || kept.Rules.Variant != core.Renju || kept.Review == nil {
		t.Errorf("got %+v, %v", kept, err)
	}
}
