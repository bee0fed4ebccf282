package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/core/game"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/panel"
	"gomoku/replay/puzzle"
	"gomoku/replay/review"
)

func (r *rig) showProgress() (figures string) {
	r.t.Helper()
	r.app.Perform(command.Progress)
	r.await("the page", func() bool { return len(inDialog[*panel.TrendChart](r)) > 0 })
	return r.progressFigures()
}

func (r *rig) progressFigures() string {
	var figures []string
	for _, chart := range inDialog[*panel.TrendChart](r) {
		figures = append(figures, chart.Trend.Title+":"+chart.Trend.Figure)
	}
	return strings.Join(figures, " ")
}

func TestTheEmptyProgressPageInvites(t *testing.T) {
	r := newRig(t)
	equal(t, "figures", r.showProgress(), "Playing rating: Puzzle rating: Accuracy:")
	r.click("Take a lesson")
	r.await("the course", func() bool { return r.shown.Lesson != nil })
	r.wantDialogs(0)
}

func TestAHabitLeadsToItsLessonAndItsPuzzles(t *testing.T) {
	r := newRig(t)
	record := apptest.Tree(t, "h8 i9 g8 j10 f8 e8 i8 k11 j8") // White leaves the four
	record.Players[1], record.Players[0] = game.Player{}, game.Player{Level: 3}
	var err error
	record.Review, err = review.Game(t.Context(), record, record.End, review.Options{Nodes: 500})
	equal(t, "reviewing", err, nil)
	r.keep("2020-01-10", game.Player{}, game.Player{Level: 3}, blackWins)
	r.store("data/games/reviewed.gomoku", record)
	figures := r.showProgress()
	equal(t, figures, strings.HasPrefix(figures, "Playing rating:1") && strings.HasSuffix(figures, "%"), true)
	first := review.WeakOpening
	for weakness := review.LeavesFours; weakness <= review.WeakOpening; weakness++ {
		if r.app.Words.Habit(weakness) == inDialog[*panel.Share](r)[0].Name {
			first = weakness
		}
	}
	practice := puzzle.PracticeFor(first)
	for button, want := range map[string]string{"Lesson": r.app.Words.Lesson(practice.Lesson), "Puzzles": r.app.Words.PuzzleTheme(practice.Theme)} {
		r.clickInDialog(button, 1)
		r.await(want, func() bool { return r.shown.Lesson != nil })
		for _, row := range r.shown.Lesson.Rows {
			equal(t, row.Title+" is chosen", row.Chosen, strings.HasSuffix(row.Title, want))
		}
		r.press(fyne.KeyEscape)
		r.showProgress()
	}
	inDialog[*panel.Check](r)[0].SetChecked(true)
	r.await("no rating", func() bool { return strings.HasPrefix(r.progressFigures(), "Accuracy:") })
}

func TestASecondProfileIsAddedAndPlaysTheFirst(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.keep("2020-01-10", game.Player{}, game.Player{Level: 3}, blackWins)
	r.menu("Add a profile…")
	fields := inDialog[*panel.Field](r)
	fields[0].SetText("Ann")
	r.press(fyne.KeyReturn)
	r.awaitDialog("Type a name.")
	fields[1].SetText(" Ben ")
	r.press(fyne.KeyReturn)
	r.await("the chip", func() bool { return r.screen.Top.Profile.Title() == "Ben" })
	r.menu("Ann")
	r.menu("New game…")
	for _, list := range inDialog[*panel.Select](r) {
		if list.Selected == "Guest" {
			list.SetSelected("Ben")
		}
	}
	r.acceptAndChange()
	r.playOut(blackWins)
	r.menu("Ben")
	r.wantLibrary("Ann/Ben: You lost")
	inDialog[*panel.Check](r)[0].SetChecked(true)
	equal(t, "everyone's", r.listed(), "Ann/Ben: You lost, Ann/Level 3: Black won")
	r.key(fyne.KeyEnd, fyne.KeyDelete)
	equal(t, "status", r.listSays("Only Ann can delete that game."), true)
}
