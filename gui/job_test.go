package gui

import (
	"context"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

func TestALongJobShowsProgressAndIsCancelled(t *testing.T) {
	r := newRig(t, twoPlayers)
	cancelled := make(chan struct{})
	r.app.Jobs.Start("Working…", func(ctx context.Context, progress func(float64)) func() {
		progress(0.25)
		<-ctx.Done()
		close(cancelled)
		return func() { t.Error("a cancelled job's result was used") }
	})
	r.awaitDialog("Working…")
	equal(t, "progress", inDialog[*widget.ProgressBar](r)[0].Value, 0.25)
	r.click("Cancel")
	<-cancelled
	r.playOut("h8")
	equal(t, "covered", r.dialogs.Covered(), false)
}

func TestAJobThatEndsUnderAnotherDialogWaitsForIt(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8")
	finish, used := make(chan struct{}), false
	r.app.Jobs.Start("Working…", func(context.Context, func(float64)) func() {
		<-finish
		return func() { used = true }
	})
	r.awaitDialog("Working…")
	r.app.AskToQuit()
	r.awaitDialog("Quit in the middle")
	close(finish)
	r.await("the job's end", func() bool { return !r.app.Jobs.Running() })
	r.press(fyne.KeyEscape)
	equal(t, "used, with no dialog left", used && !r.dialogs.Covered(), true)
}
