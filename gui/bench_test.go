package gui

import (
	"testing"

	"fyne.io/fyne/v2/test"

	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/settings"
)

// longGame plays 200 moves on 19×19 with move numbers on, and returns the snapshot after each.
func longGame(b *testing.B) (*rig, []*session.Snapshot) {
	r := newRig(b, twoPlayers, func(s *settings.Settings) { s.Game.Size, s.MoveNumbers = 19, true })
	var snapshots []*session.Snapshot
	for len(snapshots) < 200 {
		state := &r.timeline().State
		for p := range state.Board.Points() {
			// Pairs of columns that shift with each row never make five.
			if state.Board.Free(p) && ((p.X/2+p.Y)%2 == 0) == (state.ToMove == core.Black) {
				r.changes(func() { r.screen.Board.OnTapped(p) })
				break
			}
		}
		snapshots = append(snapshots, r.timeline().Snapshot)
	}
	test.LaidOutObjects(r.frame.Content())
	return r, snapshots
}

// BenchmarkMove times what the UI thread does for one new move, painting aside.
func BenchmarkMove(b *testing.B) {
	r, snapshots := longGame(b)
	for i := 0; b.Loop(); i++ {
		r.app.Dispatch(func() { r.timeline().Follow(snapshots[100+i%100]) })
	}
}

// BenchmarkSliderJump times a jump across 200 stones, painting aside.
func BenchmarkSliderJump(b *testing.B) {
	r, _ := longGame(b)
	for i := 0; b.Loop(); i++ {
		r.screen.Record.Slider.OnPicked(i % 2 * 200)
	}
}
