//go:build linux

package realwindow

import (
	"image"
	"image/color"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/review"
)

// The banner's fills in the light theme.
var (
	prompt     = color.RGBA{0xe3, 0xeb, 0xfa, 0xff}
	retryRight = color.RGBA{0xdf, 0xf2, 0xe3, 0xff}
	badNews    = color.RGBA{0xfc, 0xef, 0xd0, 0xff}
)

func TestLoseReviewAndRetryAMistake(t *testing.T) {
	d := newDesktop(t)
	d.writeSettings(`{"game": {"level": 5}, "pause_ms": 0}`)
	a := d.launch()
	lost := a.loseOnTheEdge()

	a.awaitBannerFill("the result", prompt)
	a.xdotool("key", "F5")
	var record *game.Record
	a.await("the stored review", func() bool { record, _ = a.stored(); return record.Review != nil })
	mistakes := review.Mistakes(record.Review, core.SeatA)
	if len(record.Review.Moves) != lost.Moves || len(mistakes) == 0 {
		t.Fatalf("the review is %+v", record.Review)
	}
	a.await("a turning point", func() bool { return a.stones() != lost.Board })

	a.xdotool("key", "F6")
	a.awaitBannerFill("the first mistake", prompt)
	positions, err := review.Positions(record, record.End, record.Review.Variant)
	a.must(err)
	mistake, solved := record.Review.Moves[mistakes[0]], positions[mistakes[0]].Board

	a.click(a.pixelOf(mistake.Action.Point))
	a.awaitBannerFill("the same mistake refused", badNews)
	a.click(a.pixelOf(mistake.Better))
	a.awaitBannerFill("the better move accepted", retryRight)
	a.await("the try and its answer on the board", func() bool {
		seen, added := a.stones(), 0
		for p := range seen.Points() {
			if seen.At(p) != core.Empty && solved.Free(p) && p != mistake.Action.Point {
				added++
			}
		}
		return added > 0 && seen.At(mistake.Better) != core.White
	})
	if after, state := a.stored(); state.Board != lost.Board || after.Len() != record.Len() {
		t.Fatal("the retry changed the game")
	}
}

// loseOnTheEdge plays scattered stones that never make a line.
func (a *app) loseOnTheEdge() (state game.State) {
	a.t.Helper()
	for i := 0; !state.Result.Over(); i++ {
		p, before := core.Point{X: i % 5 * 3, Y: i / 5 * 2}, state.Moves
		if before == 0 || state.Board.Free(p) {
			a.click(a.pixelOf(p))
			state = a.awaitStored("the answer to "+p.String(), moves(before+2))
		}
	}
	return state
}

// banner is empty unless it has that fill.
func (a *app) banner(picture *image.RGBA, fill color.RGBA) image.Rectangle {
	return solid(picture, a.side(), 30, func(c color.RGBA) bool { return c == fill })
}

func (a *app) awaitBannerFill(what string, fill color.RGBA) {
	a.t.Helper()
	a.await(what, func() bool { return a.banner(a.screen(), fill).Dx() > 200 })
}
