package learn_test

import (
	"os"
	"slices"
	"testing"

	"gomoku/gui/internal/apptest"
	"gomoku/replay/teaching"
)

// The file's claims are false: the first problem is a win, and the second is none.
const setFile = `{"format": "gomoku-set", "version": 1, "title": "Week 1", "problems": [
	{"title": "Three", "rule": "freestyle", "to_move": "black", "black": "g8 h8 i8", "white": "a1 o1", "solution": "c3"},
	{"rule": "freestyle", "to_move": "black", "black": "h8", "white": "h9", "solution": "c3"},
	{"title": "Stop it", "rule": "renju", "to_move": "white", "black": "g8 h8 i8", "white": "a1 o1"}]}`

func (r rig) awaitProblem(subject, task string) {
	r.T.Helper()
	r.Await(subject, func() bool {
		return r.Shown.Lesson != nil && r.Shown.Lesson.Subject == subject && r.Shown.Lesson.Task.Title == task
	})
}

func (r rig) try(names ...string) {
	r.T.Helper()
	for _, name := range names {
		r.tryPoint(r.Point(name))
	}
}

func TestASetIsSolvedLeftAndHandedIn(t *testing.T) {
	r := newRig(t)
	path := r.File("week.gomoku-set", setFile)
	r.App.Dispatch(func() { r.App.Files.OpenFromOutside(path) })
	r.awaitProblem("1. Three", "Win by threats")
	r.try("c3")
	r.Click("Try again")
	r.try("j8")
	r.try(map[bool]string{true: "f8", false: "k8"}[r.Shown.Board.Board.Free(r.Point("f8"))])
	r.BannerHas("Solved!", "Solved at try 2")
	r.Click("Next")
	r.awaitProblem("Problem 2", "This position makes no puzzle")
	r.try("c3")
	r.Click("Next")
	r.awaitProblem("3. Stop it", "Stop the attack")
	r.Click("Hint")

	apptest.Equal(t, "removing the file", os.Remove(path), nil)
	r.Relaunch("")
	r.Menu("Go on with my teacher's set")
	r.awaitProblem("3. Stop it", "Stop the attack")
	r.try("f8")
	apptest.Equal(t, "the score", r.Shown.Lesson.Card.Figure, "2 / 3")
	r.BannerHas("Solved!", "Solved with a hint")

	r.Click("Hand in")
	r.Answer("Save as…")
	r.AwaitDialog("Type a name.").Field.Text = " 小明 "
	r.Answer("Save as…")
	r.AnswerFile(r.Path("mine.gomoku-results"))
	r.AwaitBanner("Saved")
	results, err := teaching.ReadResults(r.Path("mine.gomoku-results"))
	apptest.Equal(t, "reading the results", err, nil)
	var grades []teaching.Grade
	for _, mark := range results.Marks {
		grades = append(grades, mark.Grade())
	}
	if results.Pupil != "小明" || !slices.Equal(grades, []teaching.Grade{teaching.AfterMistakes, teaching.Untried, teaching.AfterHint}) {
		t.Errorf("%+v", results)
	}
	apptest.Equal(t, "the rating", r.storedProgress().Rating(), 600)
}

func TestEveryCorrectAnswerSolvesATeachersProblem(t *testing.T) {
	r := newRig(t)
	r.Relaunch(r.File("week.txt", setFile))
	r.awaitProblem("1. Three", "Win by threats")
	r.pickLearnRow("3. Stop it")
	r.awaitProblem("3. Stop it", "Stop the attack")
	for _, answer := range []string{"f8", "j8"} {
		r.try(answer)
		r.BannerHas("Solved!", "Solved at once")
		r.Click("Try again")
	}
}

func TestABadSetSaysWhy(t *testing.T) {
	r := newRig(t)
	for want, text := range map[string]string{"not a set of problems": "h8 i9", "has no problems": `{"format": "gomoku-set", "version": 1}`, "damaged": setFile[:90]} {
		r.App.Dispatch(func() { r.App.Files.Open(r.File("a.gomoku-set", text)) })
		r.AwaitDialog(want)
		r.Cancel()
	}
}
