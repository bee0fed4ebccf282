//go:build unported

package gui

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestAShortWindowLeavesTheListsTheirRoom(t *testing.T) {
	const menuBar, fourRowsAndAGraph = 36, 230
	r := newRig(t, twoPlayers)
	r.playOut("h8 h9")
	r.perform(r.commands.coach.review)
	r.await("the review", func() bool { return r.coach.line.whole })
	r.frame.Resize(fyne.NewSize(980, 720))
	roomy := r.screen.cards[0].Size().Height

	r.frame.Resize(fyne.NewSize(800, 600-menuBar))
	if height := r.screen.review.card.Size().Height; height < fourRowsAndAGraph {
		t.Fatalf("the review has a height of %v", height)
	}
	r.frame.Resize(fyne.NewSize(980, 720))
	equal(t, "a card's height in a tall window again", r.screen.cards[0].Size().Height, roomy)
}
