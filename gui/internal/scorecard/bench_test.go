package scorecard

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"gomoku/core/game"
	"gomoku/gui/internal/apptest"
	"gomoku/replay"
	"gomoku/replay/review"
)

// BenchmarkTenThousandGames is all that opening the progress page does before it draws, with every game reviewed and counted.
func BenchmarkTenThousandGames(b *testing.B) {
	r := apptest.New(b)
	record := apptest.Tree(b, "h8 h7 j10 g8 f9 g7 k6 g6 g5 f7 e7 f5 i9 e4 k11 d3")
	record.Players[1].Level = 3
	record.Review, _ = review.Game(b.Context(), record, record.End, review.Options{Nodes: 500})
	games := r.Path("data/games")
	apptest.Equal(b, "making the folder", os.MkdirAll(games, 0o700), nil)
	for i := range 10_000 {
		record.Started = time.Unix(1e9+int64(i)*3600, 0)
		data, _ := replay.Bytes(record)
		apptest.Equal(b, "writing", os.WriteFile(filepath.Join(games, fmt.Sprint(i, replay.Extension)), data, 0o600), nil)
	}
	open := func() {
		entries, _ := r.App.Library.List(b.Context(), nil)
		reviews := ReviewsOf(entries, game.FirstProfile)
		r.App.Profiles.CatchUp(entries)
		Playing(&r.App.Profiles.Current().History, english)
		reviews.Accuracy(english)
		reviews.Habits()
		apptest.Equal(b, "games", len(reviews), r.App.Profiles.Current().History.Rated())
	}
	open()
	for b.Loop() {
		open()
	}
}
