//go:build linux

package realwindow

import (
	"image"
	"path/filepath"
	"testing"

	"gomoku/core"
	"gomoku/replay/puzzle"
)

func TestAPuzzleIsSolvedByClicksAndTheGameWaits(t *testing.T) {
	d := newDesktop(t)
	d.writeSettings(`{"game": {"two_players": true}}`)
	a := d.launch()
	a.click(a.pixelOf(a.point("h8")))
	waiting := a.awaitStored("a move", moves(1))

	var progress puzzle.Progress
	freestyle := puzzle.Filter{Variants: []core.Variant{core.Freestyle}}
	first, _ := progress.Next(freestyle)
	a.xdotool("key", "ctrl+u")
	a.awaitBoard("the first puzzle", first.Position.Board)
	_, solution := puzzle.Start(first).Solution()
	position := first.Position
	for i, move := range solution {
		a.must(position.Play(move))
		if i%2 == 0 {
			a.click(a.pixelOf(move))
		} else {
			a.awaitBoard("the answer", position.Board)
		}
	}
	store := puzzle.NewStore(filepath.Join(d.home, ".local", "share", "gomoku"))
	a.await("the stored solution", func() bool {
		progress, _ = store.Load(t.Context())
		return progress.History(first.ID).Solved == 1
	})
	if start := (puzzle.Progress{}).Rating(); progress.Rating() <= start {
		t.Errorf("the rating went from %d to %d", start, progress.Rating())
	}

	var next image.Rectangle
	a.await("the button Next to stand out", func() bool {
		foot := a.side()
		foot.Min.Y = a.wood.Max.Y - 40
		next = solid(a.screen(), foot, 20, isBlue)
		return next.Dx() > 50 && next.Dy() < 60
	})
	a.click(next.Min.Add(next.Max).Div(2))
	second, _ := progress.Next(freestyle)
	a.awaitBoard("the second puzzle", second.Position.Board)

	a.xdotool("key", "Escape")
	a.awaitBoard("the game", waiting.Board)
	a.click(a.pixelOf(a.point("h9")))
	a.awaitStored("the next move", moves(2))
}
