package gui

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
	"gomoku/replay"
)

// fillIn replaces the text of a dialog's field, and presses Enter there.
func (r *rig) fillIn(place int, text string) {
	field := inDialog[*panel.Field](r)[place]
	field.SetText("")
	test.Type(field, text)
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
}

func TestALibrarysGameIsAmendedInItsOwnFileWithUndo(t *testing.T) {
	const dateField = 4
	r := newRig(t, twoPlayers)
	r.playOut("a1 a2 b1 b2 c1 c2 d1 d2 e1")
	r.await("the game's file", func() bool { return r.doc().Autosave.Path() != "" })
	path := r.doc().Autosave.Path()
	storedAs := func(date string) {
		t.Helper()
		r.await("the date "+date, func() bool { return r.timeline().Snapshot.Record.Info.Date == date })
		equal(t, "flushing", r.doc().Session.Flush(func([]*game.Record) {}).Wait(), nil)
		if record, err := replay.Open(path); err != nil || record.Info.Date != date || record.Count() != 9 {
			t.Fatalf("stored as %+v: %v", record, err)
		}
	}
	r.changes(func() { r.menu("Start again") })
	r.relaunch(path)
	r.awaitMoves(9)
	r.menu("Details…")
	r.fillIn(dateField, "2026-02-30")
	r.awaitDialog("That is not a date")
	r.fillIn(dateField, "2026/3/14")
	storedAs("2026-03-14")
	r.menu("Undo")
	storedAs("")
	equal(t, "the file in play", r.doc().Autosave.Path(), path)
}

func TestAPausedGamesClocksAreSet(t *testing.T) {
	r := newRig(t, twoPlayers, func(s *settings.Settings) { s.Game.Clock.Main = 600_000 })
	r.playOut("h8")
	r.changes(func() { r.menu("Pause") })
	r.menu("Set the clocks…")
	r.fillIn(0, "5:75")
	r.awaitDialog("Write a time")
	r.changes(func() { r.fillIn(0, "2:30") })
	equal(t, "Black's time", r.timeline().Left(core.SeatA), 150*time.Second)
	r.changes(func() { r.menu("Undo") })
	equal(t, "Black's time after Undo", r.timeline().Left(core.SeatA), 10*time.Minute)
}
